import html
import json

import numpy as np
import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, needs_data, sound, write_audio

import peacs
from peacs.timeline import WRITERS, Timeline
from peacs.timeline.segments import Segment


@st.composite
def timelines(draw):
    times = np.cumsum(draw(st.lists(st.integers(1, 300), min_size=2, max_size=9))) / 10
    words = st.lists(
        st.sampled_from(["a", "helicopter", "<i>", "&amp;", "-->", "{\\an8}", "]", "\n\n", "x" * 50]), max_size=30
    )
    segments = [Segment(a, b, " ".join(["dog", *draw(words)])) for a, b in zip(times[::2], times[1::2], strict=False)]
    return Timeline("a.wav", times[-1], segments)


@given(timelines(), st.sampled_from([".srt", ".vtt"]))
def test_an_independent_parser_reads_subtitles_that_keep_the_house_rules(timeline, suffix):
    cues = pysubs2.SSAFile.from_string(WRITERS[suffix](timeline), keep_html_tags=True)
    assert len(cues) >= len(timeline.segments)
    for cue, following in zip(cues, [*(cue.start for cue in cues[1:]), 1000 * timeline.duration + 1], strict=True):
        assert "<" not in cue.text and ">" not in cue.text
        lines = html.unescape(cue.text).split("\\N") if suffix == ".vtt" else cue.text.split("\\N")
        assert len(lines) <= 2 and max(map(len, lines)) <= 42
        assert lines[0].startswith("[") and lines[-1].endswith("]")
        assert cue.start < cue.end <= min(cue.start + 7000, following)
    assert sum(cue.text.count("helicopter") for cue in cues) >= sum(
        s.caption.count("helicopter") for s in timeline.segments
    )


def test_silence_is_left_out(tiny_folder):
    pipe = peacs.load_pipeline(tiny_folder)
    wave = np.concatenate([np.zeros(48_000 * 3), sound(6), np.zeros(48_000 * 12), sound(1.5), np.zeros(48_000)])
    [result] = pipe((wave, 48_000), return_timestamps=True, chunk_length_s=4)
    times = [time for chunk in result["chunks"] for time in chunk["timestamp"]]
    assert [time for time in times if times.count(time) == 1] == [3, 9, 21, 22.5]
    assert pipe((0 * wave, 48_000), return_timestamps=True) == [{"generated_text": "silence", "chunks": []}]
    assert pipe((sound(0.05), 48_000), return_timestamps=True)[0]["chunks"][0]["timestamp"] == (0, 0.05)


@needs_data
def test_real_scenes_in_every_format(captioner, cli, tmp_path):
    scenes = [("crying_baby", 2), ("rain", 3), ("chainsaw", 2)]
    files = [file for name, count in scenes for file in sorted(DATA.glob(f"esc10/{name}/1-*"))[:count]]
    wave = np.concatenate([block for file in files for block in captioner.feature_extractor.read(file).blocks()])
    path = write_audio(tmp_path / "<b>.wav", wave)
    outputs = [part for suffix in WRITERS for part in ("-o", tmp_path / f"out{suffix}")]
    assert cli("timeline", path, *outputs) == (0, "", "")
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert all(min(abs(row["start"] - boundary) for row in rows) < 1 for boundary in (0, 10, 25))
    assert len(rows) <= 5
    assert "baby" in rows[0]["caption"]
    assert pysubs2.load(str(tmp_path / "out.srt"))[0].text.startswith(f"[{rows[0]['caption'][:9]}")
    assert "<b>" not in (tmp_path / "out.html").read_text()
    assert cli("timeline", path, *outputs[:2])[0] == 2


@pytest.mark.parametrize(("arguments", "status"), [(["-o", "a.txt"], 2), (["--chunk-length-s", 0], 2), ([], 1)])
def test_wrong_calls_and_missing_files(cli, tiny_folder, arguments, status):
    assert cli("timeline", "gone.wav", "--model", tiny_folder, *arguments)[:2] == (status, "")
