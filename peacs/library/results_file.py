"""The file that results are appended to, and that a later run continues."""

import codecs
import csv
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .formats import COLUMNS, FORMATS, Row


class ResultsFile:
    def __init__(self, path: Path, format_name: str, model: str) -> None:
        self.path, self._model, self._is_csv, self._format = path, model, format_name == "csv", FORMATS[format_name]
        self._header = self._format.header.encode()
        # Without the mark, Excel reads UTF-8 names in the system's code page.
        self._mark = codecs.BOM_UTF8 if self._is_csv else b""

    @contextmanager
    def claimed(self) -> Iterator[None]:
        if not self.path.parent.is_dir():
            raise FileNotFoundError(f"cannot write {self.path}: there is no folder {self.path.parent}")
        name = hashlib.sha256(os.fsencode(self.path.resolve())).hexdigest()[:16]
        try:
            lock = FileLock(Path(tempfile.gettempdir(), f"peacs-{name}.lock")).acquire(blocking=False)
        except Timeout:
            raise FileExistsError(f"another run is writing to {self.path}") from None
        with lock:
            yield

    def resume(self, stamps: Mapping[str, str]) -> set[str]:
        """Of the files whose absolute paths and `stamps` are given, those that are done.

        Rows of those that failed or have changed are removed, and so is a last row that was cut short. Every other
        row stays to the byte, with whatever its owner has corrected in it.
        """
        done: set[str] = set()
        if not self.path.exists() or not self.path.is_file():
            self._append(self._mark + self._header)
            return done
        kept = []
        for _, row in self._rows():
            path = os.path.abspath(row["file"])
            kept.append(path not in stamps or (row["status"] != "error" and row["stamp"] == stamps[path]))
            done.update([path] if kept[-1] and path in stamps else [])
        target = self.path.resolve()
        partial = target.with_name(f".{target.name}.partial")
        try:
            with open(partial, "wb") as file:
                file.write(self._mark + self._header)
                file.writelines(record for (record, _), keep in zip(self._rows(), kept, strict=True) if keep)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(target, partial)
            os.replace(partial, target)
        finally:
            partial.unlink(missing_ok=True)
        return done

    def write(self, row: Row) -> None:
        self._append(self._format.line(row).encode(errors="surrogateescape"))

    def _append(self, data: bytes) -> None:
        """All of it or, on a full disk, none."""
        size = self.path.stat().st_size if self.path.exists() else 0
        try:
            with open(self.path, "ab") as file:
                file.write(data)
        except OSError:
            with suppress(OSError):
                os.truncate(self.path, size)
            raise

    def _rows(self) -> Iterator[tuple[bytes, Row]]:
        records = self._records()
        header = next(records, b"") if self._is_csv else b""
        if not (
            self._header.startswith(header) or self._mark.startswith(header) or header.strip() == self._header.strip()
        ):
            raise self._not_ours()
        for number, record in enumerate(records):
            row, is_closed = self._parsed(record), record.endswith(b"\n") and not self._is_open(record)
            if row and row["model"] == self._model:
                yield record if is_closed else record.rstrip(b"\r") + (b"\r\n" if self._is_csv else b"\n"), row
            elif row and (is_closed or not self._model.startswith(row["model"])):
                raise FileExistsError(
                    f"{self.path} holds results of another model or other settings ({row['model']}, not "
                    f"{self._model}): choose another output file"
                )
            elif is_closed or not (self._is_csv or number or self._is_cut_json(record)):
                raise self._not_ours()

    def _records(self) -> Iterator[bytes]:
        """Lines, joined where a quoted cell holds a line break."""
        record = b""
        with open(self.path, "rb") as file:
            for number, line in enumerate(file):
                record += line if number else line.removeprefix(codecs.BOM_UTF8)
                if not self._is_open(record):
                    yield from [record] if record.strip(b", \r\n") else []
                    record = b""
        if record.count(self._model.encode()) > 1:  # a stray quote has swallowed whole rows
            raise self._not_ours()
        yield from [record] if record else []

    def _is_open(self, record: bytes) -> bool:
        return self._is_csv and record.count(b'"') % 2 == 1

    def _is_cut_json(self, record: bytes) -> bool:
        start = b'{"file": "'
        return bool(self._format.parse) and start.startswith(record[: len(start)]) and not record.endswith(b"}")

    def _parsed(self, record: bytes) -> Row | None:
        with suppress(ValueError, TypeError, csv.Error):
            row = self._format.parse(record.decode(errors="surrogateescape")) if self._format.parse else {}
            return row if set(COLUMNS) <= set(row) else None
        return None

    def _not_ours(self) -> FileExistsError:
        cause = (
            "its columns are not as this command writes them"
            if self._format.parse
            else "this format cannot be continued"
        )
        return FileExistsError(f"{self.path} exists and {cause}, so it is left alone: choose another output file")
