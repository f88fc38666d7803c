"""Where a run stands, and its checkpoint: one file, replaced whole or not at all."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch

from ..folders import staged_folder

FORMAT_VERSION = 1
RUN_FOLDER = "training"
CHECKPOINT = "checkpoint.pt"


@dataclass
class Progress:
    """Order, augmentation, dropout and the learning rate all follow from the seed and these numbers."""

    stage: int = 0
    step: int = 0  # within the stage
    best: float | None = None  # lower is better
    stale: int = 0  # validations since the best
    loss_sum: float = 0.0  # since the last validation
    tokens: int = 0
    examples: int = 0
    history: list[dict[str, Any]] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)

    def next_stage(self) -> "Progress":
        return Progress(self.stage + 1, history=self.history, unreadable=self.unreadable)


def save_checkpoint(output_dir: Path, progress: Progress, **tensors: Any) -> None:
    with staged_folder(output_dir / RUN_FOLDER) as staging:
        torch.save({"version": FORMAT_VERSION, "progress": asdict(progress), **tensors}, staging / CHECKPOINT)


def load_checkpoint(output_dir: Path) -> dict[str, Any] | None:
    path = output_dir / RUN_FOLDER / CHECKPOINT
    if not path.exists():
        return None
    checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    if checkpoint["version"] > FORMAT_VERSION:
        raise ValueError(f"{path} was written by a newer release: upgrade to resume it")
    return checkpoint | {"progress": Progress(**checkpoint["progress"])}
