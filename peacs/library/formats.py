"""A result row in each output format."""

import csv
import io
import json
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ..spreadsheet import as_path, as_text

Row = dict[str, Any]

# `stamp` is the audio file's size and time, and `model` identifies weights and settings: a later run reads them back.
COLUMNS = ("file", "caption", "confidence", "duration", "status", "message", "alternatives", "stamp", "model")


@dataclass(frozen=True)
class Format:
    line: Callable[[Row], str]
    header: str = ""
    parse: Callable[[str], Row] | None = None  # for formats that hold enough to continue from


def printable(text: str) -> str:
    """A file's name may hold line breaks, or sequences that command a terminal."""
    return "".join(c.encode("unicode_escape").decode() if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)


def _cells(cells: Iterable[Any]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()


def _csv(row: Row) -> str:
    cells = row | {"file": as_path(row["file"]), "alternatives": " | ".join(row["alternatives"])}
    return _cells(as_text(cells[key]) if isinstance(cells[key], str) else cells[key] for key in COLUMNS)


def _parse_csv(record: str) -> Row:
    [cells] = csv.reader(io.StringIO(record, newline=""), strict=True)
    return dict(zip(COLUMNS, cells, strict=True))


def _text(row: Row) -> str:
    cells = (row["file"], row["caption"], *row["alternatives"])
    return "" if row["status"] == "error" else "\t".join(map(printable, cells)) + "\n"


def _dcase(row: Row) -> str:
    return "" if row["status"] == "error" else _cells([os.path.basename(row["file"]), as_text(row["caption"])])


FORMATS = {
    "text": Format(_text),
    "csv": Format(_csv, _cells(COLUMNS), _parse_csv),
    "jsonl": Format(lambda row: json.dumps({key: row[key] for key in COLUMNS}) + "\n", parse=json.loads),
    "dcase": Format(_dcase, _cells(["file_name", "caption_predicted"])),
}
