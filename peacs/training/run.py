"""A whole run: its processes, its data, and its stages in order."""

import logging
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar

import torch
from accelerate import Accelerator
from accelerate.utils import InitProcessGroupKwargs, broadcast_object_list
from accelerate.utils.memory import should_reduce_batch_size
from safetensors.torch import load_file
from transformers.utils import SAFE_WEIGHTS_NAME

from modeling_peacs.precision import fast_float

from ..data.sources import Source
from ..data.splits import Selection, make_splits
from .loop import StageRun
from .models import starting_model
from .output_folder import OutputFolder
from .recipe import Recipe
from .reporting import run_log
from .state import Progress

logger = logging.getLogger(__name__)

T = TypeVar("T")
MAX_WORKERS = 8
PATIENCE_WITH_OTHER_PROCESSES = timedelta(hours=2)


def train(
    recipe: Recipe, train: Sequence[Source], validation: Sequence[Source], output_dir: Path, resume: bool = False
) -> Progress:
    """Afterwards `output_dir` is a Hub folder that holds the best model."""
    stage_sources = {name: _sources_of(recipe, name, train) for name in recipe.stages}
    for source in train:
        if not any(source in sources for sources in stage_sources.values()):
            raise ValueError(f"no stage of this recipe trains on {source}: leave it out, or set --corpora")
    accelerator = _start_processes(recipe, output_dir)
    recipe = _share_cores(recipe)
    folder = OutputFolder(output_dir)
    with ExitStack() as stack:
        _on_main(accelerator, stack.enter_context, folder.claimed(resume))
        stack.enter_context(run_log(folder.run_folder, accelerator.is_main_process))
        logger.info(
            f"{accelerator.num_processes} process(es) on {accelerator.device.type}, "
            f"mixed precision: {accelerator.mixed_precision}"
        )
        training, validating = make_splits(train, validation, recipe.hold_out, needs_audio=not recipe.teacher)
        _on_main(accelerator, folder.settle, recipe, [*training, *validating])
        accelerator.init_trackers("tracker")
        try:
            progress = _run_stages(recipe, stage_sources, training, validating, accelerator, folder)
        except (RuntimeError, MemoryError) as error:
            if isinstance(error, MemoryError) or should_reduce_batch_size(error):
                more = 2 * recipe.gradient_accumulation
                raise MemoryError(
                    f"out of memory: add --resume --gradient-accumulation {more}, which keeps the batch size "
                    "and the loss, or start again with a smaller --batch-size"
                ) from error
            raise
        logger.info(f"done: the model is in {output_dir}; {len(progress.unreadable)} unreadable clip(s) were skipped")
        accelerator.end_training()
    return progress


def _run_stages(
    recipe: Recipe,
    stage_sources: dict[str, list[Source]],
    training: list[Selection],
    validating: list[Selection],
    accelerator: Accelerator,
    folder: OutputFolder,
) -> Progress:
    checkpoint = _on_main(accelerator, folder.checkpoint)
    progress = checkpoint["progress"] if checkpoint else Progress()
    for name in list(recipe.stages)[progress.stage :]:
        torch.manual_seed(recipe.seed)
        with accelerator.local_main_process_first():
            model, processor = starting_model(recipe, training, recipe.stage(name))
        if progress.stage:  # from a tagger, only the encoder carries over
            model.load_state_dict(_on_main(accelerator, folder.stage_start, progress.stage), strict=False)
        selections = [selection for selection in training if selection.source in stage_sources[name]]
        stage = StageRun(recipe, progress, model, processor, selections, validating, accelerator, folder.path)
        if checkpoint and progress.step:
            stage.restore(checkpoint)
            logger.info(f"{name}: resumed after step {progress.step}")
        stage.run()
        progress, checkpoint = progress.next_stage(), None
        is_last = progress.stage == len(recipe.stages)
        if is_last and recipe.beam_choices and validating and model.can_generate():
            stage.choose_beams(_on_main(accelerator, load_file, stage.model_dir / SAFE_WEIGHTS_NAME))
        _on_main(accelerator, folder.close_stage, progress, None if is_last else stage.model_dir)
        accelerator.free_memory()
    return progress


def _sources_of(recipe: Recipe, name: str, sources: Sequence[Source]) -> list[Source]:
    kinds = recipe.stage(name).corpora
    for kind in kinds or []:
        if kind not in (source.kind for source in sources):
            raise ValueError(f"the stage {name!r} trains on {', '.join(kinds or [])}: add {kind}:PATH to --train")
    return [source for source in sources if kinds is None or source.kind in kinds]


def _start_processes(recipe: Recipe, output_dir: Path) -> Accelerator:
    # Without cpu=True, processes that have no GPU never connect, and each believes that it is alone.
    cpu = not torch.accelerator.is_available() or os.environ.get("ACCELERATE_USE_CPU", "").lower() in ("1", "true")
    precision: str = recipe.mixed_precision
    if precision == "auto":
        device = torch.device("cpu") if cpu else torch.accelerator.current_accelerator()
        precision = {torch.bfloat16: "bf16", torch.float16: "fp16"}.get(fast_float(device or torch.device("cpu")), "no")
    several = int(os.environ.get("WORLD_SIZE", 1)) > 1
    backend = "gloo" if cpu else "nccl"
    accelerator = Accelerator(
        cpu=cpu,
        mixed_precision=precision,
        gradient_accumulation_steps=1,  # the loop accumulates, whatever the launcher was told
        log_with=list(recipe.report_to) or None,
        project_dir=OutputFolder(output_dir).run_folder,
        kwargs_handlers=[InitProcessGroupKwargs(backend, timeout=PATIENCE_WITH_OTHER_PROCESSES)] if several else [],
    )
    if len(accelerator.log_with) < len(recipe.report_to):
        raise ValueError(f"report_to: not all of {', '.join(recipe.report_to)} are installed")
    return accelerator


def _share_cores(recipe: Recipe) -> Recipe:
    """`accelerate launch` allows one thread unless told otherwise, which would leave a CPU mostly idle."""
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    cores = max(1, available // int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
    if recipe.threads or torch.get_num_threads() == 1:
        torch.set_num_threads(recipe.threads or cores)
    workers = min(cores // 2, MAX_WORKERS) if recipe.workers is None else recipe.workers
    return recipe.model_copy(update={"workers": workers})


def _on_main(accelerator: Accelerator, work: Callable[..., T], *arguments: Any) -> T:
    """Only the main process touches the output folder. All get its result or its error, so machines need no shared
    disk and none is left waiting."""
    outcome: list[Any] = [None, None]
    if accelerator.is_main_process:
        try:
            outcome[0] = work(*arguments)
        except (ValueError, OSError) as error:
            outcome[1] = error
    result, failure = broadcast_object_list(outcome)
    if failure:
        raise failure
    return result
