"""Working as one of several processes under `accelerate launch`."""

import os
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import InitProcessGroupKwargs, broadcast_object_list, gather_object

from modeling_peacs.batched_reading import available_cores

T = TypeVar("T")
PATIENCE_WITH_OTHERS = timedelta(hours=2)


def place() -> tuple[int, int]:
    """This process's number, and how many there are."""
    return int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))


def on_cpu() -> bool:
    """Unless Accelerate is told so, processes that have no GPU never connect, and each believes that it is alone."""
    return not torch.accelerator.is_available() or os.environ.get("ACCELERATE_USE_CPU", "").lower() in ("1", "true")


def group_settings(cpu: bool) -> list[Any]:
    return [InitProcessGroupKwargs("gloo" if cpu else "nccl", timeout=PATIENCE_WITH_OTHERS)] if place()[1] > 1 else []


def share_cores(threads: int | None = None) -> int:
    """This process's share of the cores. `accelerate launch` allows one thread, which leaves a CPU mostly idle."""
    cores = max(1, available_cores() // int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
    if threads or torch.get_num_threads() == 1:
        torch.set_num_threads(threads or cores)
    return cores


def join(device: str | None) -> str | None:
    """Connect to the other processes, if there are any, and give this one's device."""
    if place()[1] == 1:
        return device
    cpu = device == "cpu" or on_cpu()
    share_cores()
    state = PartialState(cpu, **group_settings(cpu)[0].to_kwargs())
    return "cpu" if cpu else str(state.device)


def gathered(items: list[T]) -> list[T]:
    """Those of all processes."""
    return gather_object(items)


def on_main(work: Callable[..., T], *arguments: Any) -> T:
    """Only the main process touches the output. All get its result or its error, so machines need no shared disk for
    it and none is left waiting."""
    if place()[1] == 1:
        return work(*arguments)
    outcome: list[Any] = [None, None]
    if place()[0] == 0:
        try:
            outcome[0] = work(*arguments)
        except (ValueError, OSError) as error:
            outcome[1] = error
    result, failure = broadcast_object_list(outcome)
    if failure:
        raise failure
    return result
