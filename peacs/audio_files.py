"""Finding recordings in folders."""

import os
import re
from collections.abc import Iterator

_AUDIO_NAME = re.compile(
    r"\.(wave?|bwf|rf64|w64|aif[fc]?|caf|au|flac|mp[234]|og[ga]|opus|m4[abv]|aac|ac3|wma|wv"
    r"|ape|amr|mk[av]|mov|webm|avi)$",
    re.IGNORECASE,
)


def find_audio(folder: str, visited: set[str] | None = None) -> Iterator[str]:
    """Audio files below `folder` in name order. Links are followed, but each folder is entered once.

    A folder that cannot be listed is yielded itself, so that it fails like an unreadable file and is not overlooked.
    """
    visited = set() if visited is None else visited
    real = os.path.realpath(folder)
    if real in visited:
        return
    visited.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder
        return
    for entry in entries:
        if entry.name.startswith("._"):  # macOS keeps a file's metadata under its name with this prefix
            continue
        if os.path.isdir(entry.path):
            yield from find_audio(entry.path, visited)
        elif _AUDIO_NAME.search(entry.name):
            yield entry.path
