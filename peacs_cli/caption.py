"""Caption audio files."""

import argparse
import sys

from .model_options import add_pipeline, pipeline_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH")
    add_pipeline(parser)


def run(arguments: argparse.Namespace) -> int:
    failed = False
    results = pipeline_from(arguments)(iter(arguments.paths), on_error="report")
    for path, [result] in zip(arguments.paths, results, strict=True):
        if "error" in result:
            failed = True
            print(f"peacs: {result['error']}", file=sys.stderr)
        else:
            print(f"{path}\t" * (len(arguments.paths) > 1) + result["generated_text"])
    return int(failed)
