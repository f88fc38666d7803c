"""Against the published scores of CoNeTTE and against pycocoevalcap."""

import csv
import shutil
from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, needs_data

from peacs.evaluation.files import read_predictions, read_references
from peacs.metrics import Score, score
from peacs.metrics.learned import with_fluency_penalty
from peacs.metrics.ptb import tokenize
from peacs.metrics.scoring import spider

needs_coco = pytest.mark.skipif(not find_spec("pycocoevalcap"), reason="needs the metrics extra")
needs_java = pytest.mark.skipif(not shutil.which("java"), reason="needs Java")
CONETTE = DATA / "conette" / "clotho_evaluation.csv"
PUBLISHED = {"bleu_1": 0.6051047, "bleu_2": 0.4019569, "bleu_3": 0.2716315, "bleu_4": 0.1788489}
PUBLISHED |= {"meteor": 0.1919939, "rouge_l": 0.3965673, "cider_d": 0.4817801}


def published(column):
    with open(CONETTE, encoding="utf-8") as file:
        return np.array([float(row[column]) for row in csv.DictReader(file)])


@needs_data
@pytest.mark.parametrize("name", [pytest.param(n, marks=[needs_coco, needs_java] * (n == "meteor")) for n in PUBLISHED])
def test_published_scores(name):
    references = read_references(DATA / "clotho" / "clotho_captions_evaluation.csv")
    predictions = read_predictions(CONETTE, references)
    result = score(list(predictions.values()), [references[clip] for clip in predictions], [name]).computed[name]
    assert result.corpus == pytest.approx(PUBLISHED[name], abs=1e-6)
    assert result.combine(result.statistics.sum(0)) == pytest.approx(PUBLISHED[name], abs=1e-6)
    if not name.startswith("bleu"):
        np.testing.assert_allclose(result.per_clip, published(name), atol=1e-6)


@needs_data
def test_published_composites():
    errors = published("fluency_error_prob")
    combined = spider(Score.mean(published("cider_d")), Score.mean(published("spice")))
    results = {
        "spider": (combined, 0.3096680),
        "spider_fl": (with_fluency_penalty(combined, errors), 0.3086656),
        "fense": (with_fluency_penalty(Score.mean(published("sbert_sim")), errors), 0.5172500),
    }
    for name, (result, expected) in results.items():
        assert result.corpus == pytest.approx(expected, abs=1e-6)
        np.testing.assert_allclose(result.per_clip, published(name), atol=1e-6)


@needs_data
@needs_coco
@needs_java
def test_tokens_equal_the_java_tokenizers_on_every_caption():
    from pycocoevalcap.tokenizer.ptbtokenizer import PTBTokenizer

    files = [*DATA.glob("clotho/*captions*.csv"), *DATA.glob("audiocaps/*.csv")]
    rows = [row for file in files for row in csv.DictReader(file.read_text("utf-8").splitlines())]
    captions = [text for row in rows for column, text in row.items() if column.startswith("caption")]
    assert len(captions) == 5 * 5929 + 49838 + 2475 + 4875
    theirs = PTBTokenizer().tokenize({"all": [{"caption": text} for text in captions]})["all"]
    assert [" ".join(tokenize(text)) for text in captions] == theirs


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("A dog barks,\rthen it cannot.", "a dog barks then it can not"),
        (
            "The man's high-pitched voice isn't (very) loud!",
            "the man 's high-pitched voice is n't -lrb- very -rrb- loud",
        ),
        ("A p.a. at 5:30 -- 1,000 birds' calls and/or wind, etc.", "a p.a. at 5:30 1,000 birds calls and/or wind etc."),
    ],
)
def test_tokens(text, tokens):
    assert tokenize(text) == tokens.split()


words = st.sampled_from(["a", "dog", "barks", "and", "wind", "blows"])
clips = st.tuples(
    st.lists(words, max_size=9).map(" ".join),
    st.lists(st.lists(words, min_size=1, max_size=9).map(" ".join), min_size=1, max_size=4),
)


@needs_coco
@given(st.lists(clips, min_size=2, max_size=8))
def test_scores_equal_pycocoevalcaps_on_any_corpus(corpus):
    from pycocoevalcap.bleu.bleu import Bleu
    from pycocoevalcap.cider.cider import Cider
    from pycocoevalcap.rouge.rouge import Rouge

    predictions, references = zip(*corpus, strict=True)
    given = dict(enumerate(references)), {n: [text] for n, text in enumerate(predictions)}
    expected = {"cider_d": Cider().compute_score(*given), "rouge_l": Rouge().compute_score(*given)}
    expected |= {f"bleu_{n}": pair for n, pair in enumerate(zip(*Bleu().compute_score(*given), strict=True), 1)}
    for name, result in score(predictions, references, list(expected)).computed.items():
        np.testing.assert_allclose([result.corpus, *result.per_clip], np.r_[*expected[name]], atol=1e-9)
