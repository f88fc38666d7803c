import shutil
from collections import Counter

import pytest
from corpora import KINDS
from support import DATA, needs_data, write_folder

from peacs.data import streams
from peacs.data.sources import Source
from peacs.data.splits import make_splits


def sources(*texts, split="train"):
    return [Source.parse(str(text), split) for text in texts]


@pytest.mark.parametrize("held", [7, 100_000])
def test_every_pair_comes_once_an_epoch_in_an_order_set_by_the_seed(corpora, monkeypatch, held):
    monkeypatch.setattr(streams, "SHUFFLED_PAIRS", held)
    training, _ = make_splits(sources(*(f"{kind}:{corpora / kind}" for kind in KINDS)), [])
    one, same, other = (list(streams.epoch_batches(training, 4, seed)) for seed in "aab")
    expected = Counter((clip.path, caption) for part in training for clip in part for caption in clip.captions)
    assert Counter((example.clip.path, example.caption) for batch in one for example in batch) == expected
    assert sorted(map(len, one)) == [2] + [4] * 7
    assert one == same != other


def test_missing_clips_are_reported_and_some_are_held_out(tmp_path, caplog):
    (write_folder(tmp_path, 21) / "4.wav").unlink()
    [training], [validation] = make_splits(sources(tmp_path), [], hold_out=0.1)
    assert (training.clips, validation.clips) == (18, 2)
    assert not {clip.name for clip in training} & {clip.name for clip in validation}
    assert "1 missing audio, such as 4.wav" in caplog.text


def test_equal_content_is_overlap_and_an_equal_name_is_not(tmp_path, caplog):
    train, held = write_folder(tmp_path / "a", 3), write_folder(tmp_path / "b", 3, seed=1)
    shutil.copy(train / "0.wav", held / "2.wav")
    _, [validation] = make_splits(sources(train), sources(held))
    assert [clip.name for clip in validation] == ["0.wav", "1.wav"]
    assert "in training as 0.wav: 2.wav" in caplog.text


@needs_data
def test_the_one_clip_that_official_clotho_has_twice(tmp_path):
    for file in DATA.glob("clotho/*.csv"):
        shutil.copy(file, tmp_path)
    for split in ("validation", "evaluation"):
        (tmp_path / split).mkdir()
        for clip in Source("clotho", str(tmp_path), split):
            (tmp_path / split / clip.name).write_text(split + clip.name)
    held = sources(f"clotho:{tmp_path}:validation", f"clotho:{tmp_path}:evaluation")
    _, validation = make_splits(sources(f"clotho:{tmp_path}"), held, needs_audio=False)
    assert [part.without for part in validation] == [{"City Ambience w_ Car Passing_1-2.wav"}, set()]
