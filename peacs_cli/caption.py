"""Caption audio files, or all that are in a folder."""

import argparse
import os
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from .model_options import add_pipeline, caption_settings, pipeline_from, positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for a list on standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="run again to continue a CSV or JSONL file")
    parser.add_argument(
        "--format", choices=["text", "csv", "jsonl", "dcase"], help="by default, from the output's name"
    )
    parser.add_argument("--alternatives", type=positive, default=0, metavar="N", help="give up to N other captions too")
    add_pipeline(parser)


def run(arguments: argparse.Namespace) -> int:
    from peacs import processes
    from peacs.library.captioning import caption_files, model_identity, stamp
    from peacs.library.results_file import ResultsFile

    suffix = arguments.output.suffix.lower()[1:] if arguments.output else ""
    format_name = arguments.format or (suffix if suffix in ("csv", "jsonl") else "text")
    arguments.device = processes.join(arguments.device)
    files = processes.on_main(_files, arguments.paths, format_name)
    captioner = pipeline_from(arguments)
    model = model_identity(captioner, caption_settings(arguments) | {"alternatives": arguments.alternatives})
    is_main, total = processes.place()[0] == 0, len(files)
    with ExitStack() as stack:
        if arguments.output:
            results = ResultsFile(arguments.output, format_name, model)
            processes.on_main(stack.enter_context, results.claimed())
            done = processes.on_main(lambda: results.resume({os.path.abspath(file): stamp(file) for file in files}))
            files = [file for file in files if os.path.abspath(file) not in done]
        rows = caption_files(captioner, files, model, arguments.alternatives)
        if not is_main:
            deque(rows, maxlen=0)  # the main process writes them
            return 0
        write = results.write if arguments.output else _printer(format_name, bare=arguments.paths == files[:1])
        return _write_all(rows, write, total - len(files), total, arguments.output)


def _files(paths: list[str], format_name: str) -> list[str]:
    from peacs.library.captioning import list_files

    if "-" in paths:
        listed = sys.stdin.buffer.read().removeprefix(b"\xef\xbb\xbf")
        names = listed.split(b"\0") if b"\0" in listed else listed.splitlines()
        paths = [*(path for path in paths if path != "-"), *(os.fsdecode(name) for name in names if name.strip())]
    files = list_files(paths)
    if not files:
        raise ValueError(f"found no audio files in {', '.join(paths) or 'standard input'}")
    [(name, count)] = Counter(map(os.path.basename, files)).most_common(1)
    if format_name == "dcase" and count > 1:
        raise ValueError(f"a DCASE file names clips without their folders, and {count} of these are called {name}")
    return files


def _printer(format_name: str, bare: bool) -> Callable[[dict[str, Any]], None]:
    """As text, the caption of one named file stands alone."""
    from tqdm import tqdm

    from peacs.library.formats import FORMATS

    form = FORMATS[format_name]

    def show(text: str) -> None:
        with tqdm.external_write_mode():
            sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
            sys.stdout.buffer.flush()

    show(form.header)
    return lambda row: show(form.line(row).partition("\t")[2] if bare and format_name == "text" else form.line(row))


def _write_all(
    rows: Iterable[dict[str, Any]], write: Callable[[dict[str, Any]], None], done: int, total: int, output: Path | None
) -> int:
    from tqdm import tqdm

    from peacs.library.formats import printable

    statuses: Counter[str] = Counter()
    for row in tqdm(rows, total=total, initial=done, unit=" files", delay=1, smoothing=0, disable=None):
        try:
            write(row)
        except OSError as error:
            if not output:
                raise
            print(f"peacs: cannot write {output} ({error.strerror}); the finished rows are kept", file=sys.stderr)
            return 1
        statuses[row["status"]] += 1
        if row["message"]:
            tqdm.write(printable(f"peacs: {row['file']}: {row['message']}"), file=sys.stderr)
    if output:
        counts = [f"{count} {status}" for status, count in statuses.items()] + [f"{done} done before"] * bool(done)
        print(f"{output}: {', '.join(counts)}", file=sys.stderr)
    return int(statuses["error"] > 0)
