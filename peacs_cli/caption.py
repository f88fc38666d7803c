"""Caption audio files."""

import argparse
import os
import sys

from .model_options import add_pipeline, pipeline_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH")
    parser.add_argument("--format", choices=["text", "csv", "jsonl", "dcase"], default="text")
    add_pipeline(parser)


def run(arguments: argparse.Namespace) -> int:
    from peacs.library.formats import FORMATS

    paths, form, failed = arguments.paths, FORMATS[arguments.format], False
    if arguments.format == "dcase" and len({*map(os.path.basename, paths)}) < len(paths):
        raise ValueError("a DCASE file names clips without their folders, and two of these have the same name")
    results = pipeline_from(arguments)(iter(paths), on_error="report", return_details=True)
    sys.stdout.write(form.header)
    for path, [result] in zip(paths, results, strict=True):
        line = form.line({"file": path, "caption": result.pop("generated_text"), **result})
        sys.stdout.write(line.removeprefix(f"{path}\t") if len(paths) == 1 else line)
        if "error" in result:
            failed = True
            print(f"peacs: {result['error']}", file=sys.stderr)
    return int(failed)
