"""Writing a folder so that an interruption never leaves half of it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def staged_folder(target: Path) -> Iterator[Path]:
    """A folder to fill. On success each of its files replaces its namesake in `target`, and config.json comes last,
    so a folder that has a config.json is whole."""
    target.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=".partial-", dir=target))
    try:
        yield staging
        for file in sorted(staging.iterdir(), key=lambda path: path.name == "config.json"):
            with open(file, "r+b") as handle:
                os.fsync(handle.fileno())
            os.replace(file, target / file.name)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def remove_partial(target: Path) -> None:
    """Clear away what killed writers left. The caller must be the only writer."""
    for path in target.glob(".partial-*"):
        shutil.rmtree(path, ignore_errors=True)


def require_unused(folder: Path, remedy: str) -> None:
    if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
        raise FileExistsError(f"{folder} is already in use: {remedy}")
