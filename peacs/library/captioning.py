"""Captioning a list of files, in one process or shared among several."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from ..audio_files import find_audio
from ..processes import gathered, place
from .formats import Row

FILES_A_ROUND = 64  # for each process, between two meetings


def list_files(paths: Iterable[str]) -> list[str]:
    """Folders are searched for audio, any other path is taken as it is, and nothing comes twice."""
    files: dict[str, str] = {}
    visited: set[str] = set()
    for path in paths:
        for file in find_audio(path, visited) if os.path.isdir(path) else [path]:
            files.setdefault(os.path.abspath(file), file)
    return list(files.values())


def stamp(path: str) -> str:
    """Changes when the file does. The letters keep a spreadsheet from rounding it."""
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"s{status.st_size}t{status.st_mtime_ns}"


def model_identity(captioner: Any, settings: Any) -> str:
    """Of the weights, by a sample of each, and of all `settings` that change a caption."""
    decoding = captioner.model.generation_config.to_diff_dict() | {"transformers_version": None}
    identity = hashlib.sha256(repr((sorted(decoding.items()), settings)).encode())
    for tensor in captioner.model.state_dict().values():
        values = tensor.flatten()
        identity.update(values[:: len(values) // 256 + 1].float().cpu().numpy().tobytes())
    return f"{captioner.model.config.model_type}-{identity.hexdigest()[:12]}"


def caption_files(captioner: Any, files: Sequence[str], model: str, alternatives: int = 0) -> Iterator[Row]:
    """Each file's row. Every process must read this to its end, and each gets all rows."""
    rank, processes = place()
    rows = _rows(captioner, files[rank::processes], model, alternatives)
    if processes == 1:
        yield from rows
    else:
        for _ in range(0, len(files), FILES_A_ROUND * processes):
            yield from gathered(list(islice(rows, FILES_A_ROUND)))


def _rows(captioner: Any, files: Sequence[str], model: str, alternatives: int) -> Iterator[Row]:
    stamps: dict[str, str] = {}

    def stamped() -> Iterator[str]:
        for file in files:  # before it is read: a file that changes meanwhile is done again next time
            stamps[file] = stamp(file)
            yield file

    results = captioner(stamped(), decodings=with_alternatives(alternatives), return_details=True, on_error="report")
    for file, (best, *others) in zip(files, results, strict=True):
        yield {
            "file": file,
            "caption": best["generated_text"],
            "confidence": round(best["confidence"], 3) if "confidence" in best else None,
            "duration": round(best["duration"], 3) if "duration" in best else None,
            "status": best["status"],
            "message": best.get("error", "").removeprefix(f"{file}: ") or best.get("warning", ""),
            "alternatives": distinct_captions([best, *others])[1 : alternatives + 1],
            "stamp": stamps.pop(file),
            "model": model,
        }


def with_alternatives(count: int) -> list[dict[str, Any]]:
    """The pipeline's `decodings`. A second search gives the alternatives, so the first caption stays as it is."""
    return [{}, {"num_beams": count + 1, "num_return_sequences": count + 1}] if count else [{}]


def distinct_captions(results: Sequence[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys(result["generated_text"] for result in results))
