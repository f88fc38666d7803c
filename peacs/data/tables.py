"""CSV and JSONL files as people save them, as rows with tidy column names."""

import csv
import json
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

SEPARATORS = ",;\t|"
MAX_TITLE_LINES = 30

Row = dict[str, Any]


def read_table(
    path: Path, required: Sequence[Collection[str]], encoding: str = "utf-8-sig"
) -> Iterator[tuple[int, Row]]:
    """Each row with its line number. Every item of `required` lists the names that one needed column may have."""
    try:
        with open(path, encoding=encoding, newline="") as file:
            is_json = path.suffix.lower() in (".jsonl", ".ndjson", ".json")
            yield from (_json_rows if is_json else _csv_rows)(file, path, required)
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8 text: save it as UTF-8 (in a spreadsheet, 'CSV UTF-8')") from error


def _column_name(text: str) -> str:
    return re.sub(r"^caption(?=\d)", "caption_", re.sub(r"[\s-]+", "_", text.strip().lower()))


def _describe(required: Sequence[Collection[str]]) -> str:
    return " and ".join(f"one of ({', '.join(names)})" for names in required)


def _json_rows(file: TextIO, path: Path, required: Sequence[Collection[str]]) -> Iterator[tuple[int, Row]]:
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            value = json.loads(line)
        except json.JSONDecodeError as error:
            raise ValueError(f"{path}, line {number}: not one JSON object on one line ({error.msg})") from error
        row = {_column_name(key): item for key, item in value.items()} if isinstance(value, dict) else {}
        if any(row.keys().isdisjoint(names) for names in required):
            raise ValueError(f"{path}, line {number}: expected an object with {_describe(required)}")
        yield number, row


def _csv_rows(file: TextIO, path: Path, required: Sequence[Collection[str]]) -> Iterator[tuple[int, Row]]:
    head = list(islice(file, MAX_TITLE_LINES))
    header_line, separator, columns = _find_header(head, path, required)
    needed = 1 + max(min(columns.index(name) for name in names if name in columns) for names in required)
    spaced = f"{separator} " in head[header_line - 1]
    lines = chain(head[header_line:], file)
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=spaced)
    number = header_line + 1
    try:
        for cells in reader:
            is_header = _column_name("".join(cells[:1])) == columns[0] and [*map(_column_name, cells)] == columns
            if "".join(cells).strip() and not is_header:
                if len(cells) < needed or "".join(cells[len(columns) :]).strip():
                    raise csv.Error(
                        f"{len(cells)} cells under {len(columns)} columns; "
                        f"text that holds {separator!r} or a line break must be in double quotes"
                    )
                yield number, dict(zip(columns, cells, strict=False))
            number = header_line + reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"{path}, line {number}: {error}") from error


def _find_header(lines: list[str], path: Path, required: Sequence[Collection[str]]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            columns = [_column_name(cell.strip().strip('"')) for cell in line.split(separator)]
            if all(set(columns).intersection(names) for names in required):
                while not columns[-1]:
                    columns.pop()
                for name in columns:
                    if name and columns.count(name) > 1:
                        raise ValueError(f"{path}, line {number}: the column {name!r} appears twice")
                return number, separator, columns
    raise ValueError(f"{path}: found no header row with {_describe(required)}")
