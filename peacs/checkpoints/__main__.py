"""`python -m peacs.checkpoints DIR NAME`: bundle a trained folder's own weights as package data."""

import argparse
import shutil
from pathlib import Path

from safetensors.torch import load_file, save_file

from . import BUNDLE_ROOT, BUNDLED, WEIGHTS


def bundle(trained: Path, target: Path) -> None:
    """Keep the settings, and in float16 every weight but CLAP's."""
    target.mkdir(exist_ok=True)
    for file in trained.glob("*.json"):
        shutil.copyfile(file, target / file.name)
    weights = {
        key: value.half() for key, value in load_file(trained / WEIGHTS).items() if not key.startswith("encoder.")
    }
    save_file(weights, target / WEIGHTS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trained", type=Path)
    parser.add_argument("name", choices=BUNDLED)
    arguments = parser.parse_args()
    bundle(arguments.trained, BUNDLE_ROOT / arguments.name)
