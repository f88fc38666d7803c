"""Reading inputs on threads, a batch at a time."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from threading import Thread
from typing import Any

import torch

MAX_THREADS = 8


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batched(items: Iterable[Any], size: int) -> Iterator[list[Any]]:
    iterator = iter(items)
    return iter(lambda: list(islice(iterator, size)), [])


def read_batches(
    read: Callable[[Any], Any], items: Iterable[Any], size: int, threads: int, device: torch.device
) -> Iterator[list[Any]]:
    """`read` of each item, in order. The next batch is read while the model runs only if there are cores to spare:
    a reader that takes a core from one of the model's threads stalls all of them."""
    spare = available_cores() - (torch.get_num_threads() if device.type == "cpu" else 1)
    pool = ThreadPoolExecutor(
        threads or min(max(spare, torch.get_num_threads()), MAX_THREADS),
        initializer=_compute_alone,
        initargs=(torch.get_num_threads(),),
    )
    waiting: Iterable[Any] = ()
    try:
        for batch in batched(items, size):
            started = pool.map(read, batch) if len(batch) > 1 else map(read, batch)
            ready, waiting = (waiting, started) if spare > 0 else (started, ())
            if results := list(ready):
                yield results
        if results := list(waiting):
            yield results
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _compute_alone(usual_threads: int) -> None:
    """Keep this thread's tensor operations on this thread: readers that each start a team fight over the cores."""
    torch.get_num_threads()  # a thread takes the usual number at its first call, which must not come later
    torch.set_num_threads(1)
    # That also changed the number for threads yet to start, which only another thread can put back.
    restorer = Thread(target=torch.set_num_threads, args=(usual_threads,))
    restorer.start()
    restorer.join()
