"""What a run tells its user: a plain log, Accelerate's trackers and a picture of the loss."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from accelerate import Accelerator
from matplotlib.figure import Figure
from tqdm.contrib.logging import logging_redirect_tqdm

logger = logging.getLogger("peacs")


@contextmanager
def run_log(folder: Path, is_main: bool) -> Iterator[None]:
    """The main process logs to stderr and to log.txt; the others would only repeat it."""
    handler = logging.FileHandler(folder / "log.txt", encoding="utf-8") if is_main else logging.NullHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    level = logger.level
    logger.setLevel(logging.INFO if is_main else logging.ERROR)
    console = logging.StreamHandler()
    logger.addHandler(handler)
    logger.addHandler(console)
    try:
        with logging_redirect_tqdm([logger]):
            yield
    finally:
        logger.removeHandler(handler)
        logger.removeHandler(console)
        logger.setLevel(level)
        handler.close()


def report_epoch(
    history: list[dict[str, Any]], samples: dict[str, str], folder: Path, accelerator: Accelerator
) -> None:
    """Of the last entry of `history`."""
    entry = history[-1]
    figures = {key: value for key, value in entry.items() if isinstance(value, float)}
    summary = ", ".join(f"{key} {value:.4f}" for key, value in figures.items())
    logger.info(
        f"{entry['stage']}, epoch {entry['epoch']}, step {entry['step']}, {entry['examples']} examples: {summary}"
    )
    lines = [f"{name}: {caption}" for name, caption in samples.items()]
    for line in lines:
        logger.info(f"  {line}")
    accelerator.log(figures | ({"captions": "\n\n".join(lines)} if lines else {}), step=entry["step"])
    if accelerator.is_main_process:
        _plot_losses(history, folder / "loss.png")


def _plot_losses(history: list[dict[str, Any]], path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for stage in dict.fromkeys(entry["stage"] for entry in history):
        for key, line in (("training_loss", "--"), ("validation_loss", "-")):
            points = [(entry["step"], entry[key]) for entry in history if entry["stage"] == stage and key in entry]
            if points:
                axes.plot(*zip(*points, strict=True), line, marker=".", label=f"{stage}: {key.replace('_', ' ')}")
    axes.set(xlabel="step", ylabel="loss")
    axes.legend()
    figure.savefig(path)
