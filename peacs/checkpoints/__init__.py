"""The bundled weights, and joining them with the Hub's CLAP into a folder that transformers can load."""

import hashlib
import shutil
from pathlib import Path

from filelock import FileLock
from huggingface_hub import cached_assets_path
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from modeling_peacs.pretrained_parts import CLAP_ID

from ..folders import remove_partial, staged_folder
from .downloads import pinned_file

DEFAULT_MODEL = "peacs-compact"
BUNDLED = (DEFAULT_MODEL,)
BUNDLE_ROOT = Path(__file__).parent
WEIGHTS = "model.safetensors"


def assembled_folder(name: str) -> Path:
    """The complete model in the Hugging Face cache. The first call downloads CLAP; later ones need no network."""
    files = sorted((BUNDLE_ROOT / name).iterdir())
    content = hashlib.sha256()
    for file in files:
        content.update(file.read_bytes())
    folder = cached_assets_path("peacs", "models", f"{name}-{content.hexdigest()[:16]}")
    if not _is_whole(folder, files):
        with FileLock(folder / ".lock"):
            if not _is_whole(folder, files):
                remove_partial(folder)
                _assemble(name, files, folder)
    return folder


def _is_whole(folder: Path, files: list[Path]) -> bool:
    return all((folder / file.name).exists() for file in files)


def _assemble(name: str, files: list[Path], folder: Path) -> None:
    weights = load_file(BUNDLE_ROOT / name / WEIGHTS)
    with safe_open(pinned_file(CLAP_ID, WEIGHTS), "pt") as clap:
        weights |= {f"encoder.{key}": clap.get_tensor(key) for key in clap.keys() if key.startswith("audio_")}  # noqa: SIM118
    with staged_folder(folder) as staging:
        for file in files:
            shutil.copyfile(file, staging / file.name)
        weights = {key: value.float() if value.is_floating_point() else value for key, value in weights.items()}
        save_file(weights, staging / WEIGHTS, metadata={"format": "pt"})
