import platform

import pytest
from support import python

RESIDENT_MEGABYTES = """
import os, torch
from peacs.training.heap import keep_freed_memory
def resident():
    print(int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGESIZE") >> 20, flush=True)
keep_freed_memory()
resident()
torch.ones(200 << 20, dtype=torch.uint8)
resident()
if os.fork() == 0:
    resident()
    os._exit(0)
os.wait()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_freed_memory_is_kept_but_not_handed_to_a_worker(tmp_path):
    before, freed, in_worker = map(int, python(RESIDENT_MEGABYTES, cwd=tmp_path).stdout.split())
    assert freed > before + 150
    assert in_worker < before + 50
