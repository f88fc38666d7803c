import numpy as np
import pytest
from support import DATA, SAMPLE, needs_data, sound

import peacs
from modeling_peacs.reranking import Reranker


@pytest.fixture(scope="module")
def pipe(tiny_folder):
    return peacs.load_pipeline(tiny_folder, dtype="float32")


def test_shapes_of_results(pipe):
    [result] = one = pipe((sound(), 48_000))
    assert list(result) == ["generated_text"]
    assert pipe([sound()], sampling_rate=48_000) == [one]
    assert list(pipe(map(dict, [{"array": sound(), "sampling_rate": 48_000}] * 2))) == [one, one]
    assert pipe([]) == list(pipe(iter([]))) == []


def test_alternatives_stay_with_their_clip(pipe):
    clips = [(sound(hertz=hertz), 48_000) for hertz in (0, 100, 9000)]
    together = pipe(clips, batch_size=2, generate_kwargs={"num_return_sequences": 2})
    assert together == [pipe(clip, num_return_sequences=2) for clip in clips]
    assert [len(results) for results in together] == [2, 2, 2]
    assert together[0] != together[1]


def test_an_iterator_is_read_lazily(pipe):
    clips = iter([(sound(0.1), 48_000)] * 100)
    next(pipe(clips, batch_size=2))
    assert len(list(clips)) > 90


def test_a_bad_input_raises_or_is_reported_in_its_place(pipe):
    clips = [SAMPLE, "gone.wav", (np.zeros(800), 8000)]
    with pytest.raises(FileNotFoundError, match=r"gone\.wav: no such file"):
        pipe(clips)
    results = [result for [result] in pipe(clips, on_error="report", return_details=True)]
    assert [result["status"] for result in results] == ["ok", "error", "silent"]
    assert results[2]["generated_text"] == "silence"
    assert results[2]["duration"] == pytest.approx(0.1)


def test_a_misspelt_option_is_an_error(pipe):
    with pytest.raises(ValueError, match="num_beam"):
        pipe(SAMPLE, num_beam=3)


@needs_data
@pytest.mark.parametrize(
    ("folder", "words"),
    [
        ("dog", ("dog", "bark")),
        ("rooster", ("rooster", "crow")),
        ("crying_baby", ("baby", "infant", "cry", "crie")),
        ("sneezing", ("sneez",)),
        ("clock_tick", ("clock", "tick")),
        ("sea_waves", ("wave", "ocean", "surf", "splash")),
    ],
)
def test_the_bundled_model_names_real_sounds(captioner, folder, words):
    captions = [result["generated_text"] for [result] in captioner(sorted(DATA.glob(f"esc10/{folder}/1-*"))[:4])]
    assert sum(any(word.startswith(words) for word in caption.split()) for caption in captions) >= 3, captions


@needs_data
def test_captions_do_not_depend_on_run_batch_or_order(captioner):
    paths = sorted(DATA.glob("clotho/validation/*"))[:3] + sorted(DATA.glob("audiocaps/val/*"))[:4]
    alone = [captioner(path) for path in paths]
    assert captioner(paths) == alone
    assert captioner(paths[::-1], batch_size=3) == alone[::-1]


def test_reranking_prefers_the_caption_that_fits(captioner):
    embedding = captioner.model.encode_audio(**captioner.processor(audio=SAMPLE))[0]
    reranker = Reranker(captioner.model.config.clap_id, captioner.device)
    assert reranker.order(embedding, ["a dog is barking", "rain is falling", "a bell is ringing"])[0] == 2


def test_reranking_reorders_the_beams(pipe, parts):
    clips = [(sound(hertz=hertz), 48_000) for hertz in (0, 100, 9000)]
    beams, reranked = (pipe(clips, num_return_sequences=8, rerank=clap) for clap in (False, str(parts / "clap")))
    assert beams != reranked
    assert [sorted(map(str, results)) for results in beams] == [sorted(map(str, results)) for results in reranked]
    assert pipe(clips, rerank=str(parts / "clap")) == [results[:1] for results in reranked]
    with pytest.raises(ValueError, match="the name of its CLAP"):
        pipe(clips, rerank=True)
