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

COLUMNS = ("file", "caption", "duration", "status", "error")


@dataclass(frozen=True)
class Format:
    line: Callable[[Row], str]
    header: str = ""


def _cells(cells: Iterable[Any]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()


def _csv(row: Row) -> str:
    cells = row | {"file": as_path(row["file"])} | {key: as_text(row.get(key) or "") for key in ("caption", "error")}
    return _cells(cells.get(column) for column in COLUMNS)


def _dcase(row: Row) -> str:
    return "" if row["status"] == "error" else _cells([os.path.basename(row["file"]), as_text(row["caption"])])


FORMATS = {
    "text": Format(lambda row: "" if row["status"] == "error" else f"{row['file']}\t{row['caption']}\n"),
    "csv": Format(_csv, _cells(COLUMNS)),
    "jsonl": Format(lambda row: json.dumps(row) + "\n"),
    "dcase": Format(_dcase, _cells(["file_name", "caption_predicted"])),
}
