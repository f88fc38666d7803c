"""Write a model as a self-contained folder that transformers loads without this package."""

import argparse

from .model_options import add_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder")
    add_model(parser)


def run(arguments: argparse.Namespace) -> int:
    from peacs import export

    export(arguments.folder, arguments.model)
    print(arguments.folder)
    return 0
