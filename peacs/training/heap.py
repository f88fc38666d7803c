"""Keeping the memory that one step frees for the next step."""

import ctypes
import os
import platform
from functools import cache

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4  # mallopt(3)


@cache
def keep_freed_memory() -> None:
    """For the rest of the process. glibc would give back a gigabyte after each step, and fault it in again."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_TRIM_THRESHOLD, -1)
        libc.mallopt(M_MMAP_MAX, 0)
        os.register_at_fork(before=lambda: libc.malloc_trim(0))  # or workers would hold a second copy of it
