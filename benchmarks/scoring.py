"""Tokenisation, BLEU, ROUGE-L and CIDEr-D beside pycocoevalcap, at one and at ten times a corpus's size."""

import argparse
import contextlib
import io
import time
from pathlib import Path

from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge
from pycocoevalcap.tokenizer.ptbtokenizer import PTBTokenizer

from peacs.evaluation.files import read_predictions, read_references
from peacs.metrics import score


def ours(predictions: list[str], references: list[list[str]]) -> float:
    names = ["bleu_1", "bleu_2", "bleu_3", "bleu_4", "rouge_l", "cider_d"]
    return score(predictions, references, names).computed["cider_d"].corpus


def theirs(predictions: list[str], references: list[list[str]]) -> float:
    given = [
        PTBTokenizer().tokenize({n: [{"caption": text} for text in texts] for n, texts in enumerate(side)})
        for side in (references, [[text] for text in predictions])
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        return [scorer.compute_score(*given)[0] for scorer in (Bleu(), Rouge(), Cider())][-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("predictions", type=Path)
    parser.add_argument("references", type=Path)
    arguments = parser.parse_args()
    references = read_references(arguments.references)
    predictions = read_predictions(arguments.predictions, references)
    for copies in (1, 10):
        corpus = list(predictions.values()) * copies, [references[name] for name in predictions] * copies
        seconds, values = [], []
        for scorer in (ours, theirs):
            start = time.perf_counter()
            values.append(scorer(*corpus))
            seconds.append(time.perf_counter() - start)
        print(
            f"{len(corpus[0])} clips: ours {seconds[0]:.3f} s, pycocoevalcap {seconds[1]:.2f} s, "
            f"{seconds[1] / seconds[0]:.0f}x; CIDEr-D differs by {abs(values[0] - values[1]):.0e}"
        )


if __name__ == "__main__":
    main()
