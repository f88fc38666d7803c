"""`peacs caption` on a large folder with 1% bad files, killed twice: rows, memory, and rate beside the pipeline's."""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import peacs
from peacs.audio_files import find_audio


def fill(folder: Path, clips: list[str], count: int) -> None:
    folder.mkdir()
    for number, clip in zip(range(count), cycle(clips), strict=False):
        path = folder / f"{number:05}{Path(clip).suffix}"
        path.write_text("not audio") if number % 100 == 50 else path.symlink_to(os.path.abspath(clip))


def caption(folder: Path, kill_at: int | None = None) -> tuple[float, float]:
    """Rows a second once they have begun to come, and peak gigabytes."""
    output = folder.with_suffix(".csv")
    command = [sys.executable, "-m", "peacs_cli", "caption", str(folder), "-o", str(output)]
    process, seen = subprocess.Popen(command, stderr=subprocess.DEVNULL), {}
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        rows = output.read_bytes().count(b"\n") if output.exists() else 0
        seen.setdefault(rows, time.perf_counter())
        if kill_at and rows >= kill_at:
            process.kill()
        time.sleep(0.1)
    first, last = [*seen][3], max(seen)
    return (last - first) / (seen[last] - seen[first]), ended[2].ru_maxrss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", help="a folder, whose files are repeated")
    parser.add_argument("--files", type=int, default=5000)
    arguments = parser.parse_args()
    clips, count = list(find_audio(arguments.clips)), arguments.files
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        fill(small, clips, count // 10)
        fill(large, clips, count)
        print("{} files: {:.1f} a second, {:.2f} GB".format(count // 10, *caption(small)), flush=True)
        for kill_at in (count // 50, count // 25):
            caption(large, kill_at)
        print("{} files, after two kills: {:.1f} a second, {:.2f} GB".format(count, *caption(large)))
        with open(large.with_suffix(".csv"), encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file))
        print(f"{len(rows)} rows for {len({row['file'] for row in rows})} files: {Counter(r['status'] for r in rows)}")
        captioner, files = peacs.load_pipeline(), list(find_audio(str(small)))
        captioner(files[:16])
        start = time.perf_counter()
        captioner(files, on_error="report")
        print(f"pipeline: {len(files) / (time.perf_counter() - start):.1f} a second")


if __name__ == "__main__":
    main()
