"""Tables that pair clips with captions: a manifest, or a caption file of Clotho or AudioCaps."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from .tables import Row, read_table

FILE_COLUMNS = ("file_name", "filename", "file", "path", "audio", "youtube_id")
CAPTION_COLUMNS = ("caption", "captions", "caption_1", "text", "description")


def read_captions(path: Path) -> Iterator[tuple[str, list[str]]]:
    """A clip's name and its captions for each row. AudioCaps clips are named `<youtube_id>_<start_time>`."""
    # Clotho writes compounds without hyphens, but for a few strays, which its published scores read as spaces too.
    hyphen = " " if path.name.lower().startswith("clotho_captions") else "-"
    audiocap_ids = set()
    for line, row in read_table(path, [FILE_COLUMNS, CAPTION_COLUMNS]):
        where = f"{path}, line {line}"
        if row.get("audiocap_id"):
            if row["audiocap_id"] in audiocap_ids:
                raise ValueError(f"{where}: the audiocap_id {row['audiocap_id']} appears twice")
            audiocap_ids.add(row["audiocap_id"])
        columns = [key for key in row if re.fullmatch(r"captions?(_\d+)?", key)]
        columns = columns or [next(key for key in CAPTION_COLUMNS if key in row)]
        captions = [text.replace("-", hyphen) for key in columns for text in as_captions(row[key], where)]
        yield clip_name(row, where), captions


def clip_name(row: Row, where: str) -> str:
    column = next(key for key in FILE_COLUMNS if key in row)
    name = row[column]
    if not isinstance(name, str) or not name.strip():
        raise ValueError(f"{where}: {column} must be a name, not {name!r}")
    if column == "youtube_id" and "start_time" in row:
        start = re.fullmatch(r"\s*(\d+)([.,]0+)?\s*", str(row["start_time"]))
        if not start:
            raise ValueError(f"{where}: start_time must be whole seconds, not {row['start_time']!r}")
        return f"{name.strip()}_{int(start[1])}"
    return name  # not stripped: some of Clotho's names begin with a space


def as_captions(value: Any, where: str) -> list[str]:
    """The captions in a cell, which holds none, one or a list."""
    if isinstance(value, str) and re.match(r"""\s*\[\s*["']""", value):  # a list, as pandas writes one into a CSV file
        with suppress(ValueError, SyntaxError):
            value = ast.literal_eval(value.strip())
    items = [item for item in (value if isinstance(value, list) else [value]) if item is not None]
    if not all(isinstance(item, str) for item in items):
        raise ValueError(f"{where}: a caption must be text or a list of texts, not {value!r}")
    return [" ".join(item.split()) for item in items if item.strip()]
