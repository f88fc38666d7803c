"""ESC-10, a folder for each class: write manifests to train on, or count the captions that name their sound."""

import argparse
import csv
from pathlib import Path

import peacs

# Model-labelled. For each class: a caption to train on, and the beginnings of words that name it.
CLASSES = {
    "chainsaw": ("a chainsaw is running", ("chainsaw", "saw")),
    "clock_tick": ("a clock is ticking", ("tick", "clock")),
    "crackling_fire": ("a fire is crackling", ("fire", "crackl")),
    "crying_baby": ("a baby is crying", ("baby", "infant", "cry", "crie")),
    "dog": ("a dog is barking", ("dog", "bark")),
    "helicopter": ("a helicopter is flying", ("helicopter",)),
    "rain": ("rain is falling", ("rain",)),
    "rooster": ("a rooster is crowing", ("rooster", "crowing")),
    "sea_waves": ("sea waves are breaking", ("wave", "ocean", "surf")),
    "sneezing": ("a person is sneezing", ("sneez",)),
}


def clips(root: Path, folds: str) -> list[Path]:
    return sorted(root.resolve().glob(f"*/[{folds}]-*"))


def names_its_sound(file: Path, results: list[dict[str, str]]) -> bool:
    return any(word.startswith(CLASSES[file.parent.name][1]) for word in results[0]["generated_text"].split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path)
    parser.add_argument("--manifests", type=Path, help="write train.csv (folds 1 to 3) and validation.csv (4) here")
    parser.add_argument("--models", nargs="*", default=[])
    parser.add_argument("--fold", default="5")
    arguments = parser.parse_args()
    if arguments.manifests:
        arguments.manifests.mkdir(parents=True, exist_ok=True)
        for name, folds in (("train", "123"), ("validation", "4")):
            with open(arguments.manifests / f"{name}.csv", "w", newline="") as file:
                rows = [(path, CLASSES[path.parent.name][0]) for path in clips(arguments.root, folds)]
                csv.writer(file).writerows([("file_name", "caption"), *rows])
    for model in arguments.models:
        files = clips(arguments.root, arguments.fold)
        named = sum(map(names_its_sound, files, peacs.load_pipeline(model)(files)))
        print(f"{model}: {named} of {len(files)} captions of fold {arguments.fold} name their sound")


if __name__ == "__main__":
    main()
