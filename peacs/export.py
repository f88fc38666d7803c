"""Self-contained Hub folders: weights, code, processor, decoding settings and a model card."""

import os
import shutil
from pathlib import Path
from typing import Any

from hub_card_peacs import write_card
from modeling_peacs.pretrained_parts import quiet_loading

from .checkpoints import DEFAULT_MODEL
from .folders import require_unused, staged_folder
from .loading import load_model


def export(folder: str | os.PathLike[str], model: str | os.PathLike[str] = DEFAULT_MODEL) -> None:
    """Write `model` (a bundled name, a folder or a Hub id) into a new or empty folder."""
    require_unused(Path(folder), "export into a new or empty folder")
    save_folder(Path(folder), *load_model(model))


def save_folder(folder: Path, model: Any, processor: Any, name: str = "MODEL") -> None:
    """`name` is what the card's examples load."""
    with staged_folder(folder) as staging, quiet_loading():
        model.save_pretrained(staging)
        processor.save_pretrained(staging)
        write_card(staging, model.config, name)
        for weights in staging.glob("*.safetensors"):  # written for their owner alone, whatever the umask
            shutil.copymode(staging / "config.json", weights)
