"""`peacs caption` on folders, with an output file."""

import csv
import io
import json
import os
import shutil

import pytest
from support import launch_two, python, sound, write_audio, write_folder

import peacs
from peacs.library.results_file import ResultsFile

NAMES = ["-dash.wav", "=1+1.wav", "a, b: c.WAV", 'line\nbreak".wav', "sub/=1+1.wav", "犬/é.Flac"]


@pytest.fixture
def caption(cli, tiny_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: cli("caption", "--model", tiny_folder, "--dtype", "float32", *arguments)


@pytest.fixture
def read_files(monkeypatch):
    files, read = [], peacs.PeacsFeatureExtractor.read
    monkeypatch.setattr(
        peacs.PeacsFeatureExtractor, "read", lambda self, file, *a: files.append(file) or read(self, file, *a)
    )
    return files


def rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return [*map(json.loads, file)] if str(path).endswith("jsonl") else list(csv.DictReader(file, strict=True))


def test_a_folder_with_awkward_names_and_one_bad_file(caption, tmp_path):
    for name in NAMES:
        write_audio(tmp_path / name, sound(0.05), container="wav")
    for name in ("._resource.wav", "notes.txt", "bad.mp3"):
        (tmp_path / name).write_text("not audio")
    (tmp_path / "sub" / "loop").symlink_to(tmp_path)
    status, out, err = caption(".", "./sub", "-o", "out.csv", "--alternatives", 2)
    assert (status, out) == (1, "")
    assert "bad.mp3: not audio" in err
    result = {os.path.normpath(row["file"]): row for row in rows("out.csv")}
    assert len(rows("out.csv")) == 7
    assert {name: row["status"] for name, row in result.items()} == dict.fromkeys(NAMES, "ok") | {"bad.mp3": "error"}
    row = result[NAMES[0]]
    assert (row["duration"], row["alternatives"].count("|")) == ("0.05", 1)
    assert 0 < float(row["confidence"]) < 1
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_list_on_standard_input_and_names_that_stay_text(caption, monkeypatch):
    for name in NAMES[:2]:
        write_audio(name, sound(0.05))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"-dash.wav\r\n\r\n=1+1.wav\r\n")))
    assert [row["file"] for row in csv.DictReader(io.StringIO(caption("-", "--format", "csv")[1]))] == [
        "./-dash.wav",
        "./=1+1.wav",
    ]


@pytest.mark.parametrize("output", ["out.csv", "out.jsonl"])
def test_a_run_cut_at_any_byte_goes_on_to_the_same_file(caption, tmp_path, output):
    files = [str(write_audio(tmp_path / "data" / name, sound(0.05), container="wav")) for name in NAMES[2:]]
    caption("data", "-o", output)
    whole, table = (tmp_path / output).read_bytes(), rows(output)
    stamps = {os.path.abspath(row["file"]): row["stamp"] for row in table}
    for size in range(len(whole) + 1):
        (tmp_path / output).write_bytes(whole[:size])
        done = ResultsFile(tmp_path / output, output[4:], table[0]["model"]).resume(stamps)
        assert done == set(files[: len(done)])
        assert rows(output) == table[: len(done)]
    (tmp_path / output).write_bytes(whole[: len(whole) * 2 // 3])
    caption("data", "-o", output)
    assert [(row["file"], row["caption"]) for row in rows(output)] == [(row["file"], row["caption"]) for row in table]


def test_only_changed_and_failed_files_are_done_again_and_corrections_stay(caption, tmp_path, read_files):
    data = write_folder(tmp_path / "data", 4)
    (data / "1.wav").write_text("broken")
    assert caption("data", "-o", "out.csv")[0] == 1
    table = rows("out.csv")
    table[0]["caption"] = "corrected by its owner"
    with open("out.csv", "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, table[0], lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        file.write(",".join(table[0]) + "\n\n")
        writer.writerows(table)
    for name in ("1.wav", "2.wav"):
        write_audio(data / name, sound(0.3))
    read_files.clear()
    assert caption(data, "-o", "out.csv")[0] == 0
    assert sorted(map(os.path.basename, read_files)) == ["1.wav", "2.wav"]
    assert [row["duration"] for row in rows("out.csv")] == ["0.2", "0.2", "0.3", "0.3"]
    assert rows("out.csv")[0]["caption"] == "corrected by its owner"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "file,caption\nx.wav,mine\n"),
        ("a.csv", "mine"),
        ("a.jsonl", '{"file": "x"}'),
        ("a.txt", "x.wav\tmine"),
    ],
)
def test_another_file_is_never_overwritten(caption, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    status, _, err = caption(write_folder(tmp_path / "data", 1), "-o", name)
    assert (status, (tmp_path / name).read_text()) == (2, content)
    assert "left alone" in err


def test_results_of_two_models_or_settings_are_not_mixed(caption, tiny, tmp_path):
    call = (write_folder(tmp_path / "data", 1), "-o", "out.csv")
    caption(*call)
    before = (tmp_path / "out.csv").read_bytes()
    tiny[0].prefix_map.weight.data *= 1.01
    for part in tiny:
        part.save_pretrained("other")
    for change in (("--model", "other"), ("--style", "clotho")):
        assert "another model or other settings" in caption(*call, *change)[2]
    assert (tmp_path / "out.csv").read_bytes() == before


def test_ctrl_c_keeps_the_finished_rows(caption, tmp_path, monkeypatch):
    write, calls = ResultsFile.write, iter([False, False, True])

    def interrupted(self, row):
        if next(calls):
            raise KeyboardInterrupt
        write(self, row)

    monkeypatch.setattr(ResultsFile, "write", interrupted)
    assert caption(write_folder(tmp_path / "data", 5), "-o", "out.csv")[::2] == (130, "peacs: interrupted\n")
    assert len(rows("out.csv")) == 2


def test_a_full_disk_keeps_whole_rows(tiny_folder, tmp_path):
    code = "import resource as r, sys, peacs, peacs_cli; r.setrlimit(r.RLIMIT_FSIZE, (600, 600))"
    code += "; sys.exit(peacs_cli.main())"
    write_folder(tmp_path / "data", 12)
    result = python(code, "caption", "data", "-o", "out.csv", "--model", tiny_folder, cwd=tmp_path, check=False)
    assert result.returncode == 1
    assert "cannot write out.csv" in result.stderr
    assert "Traceback" not in result.stderr
    assert [len(row["model"]) for row in rows(tmp_path / "out.csv")][-2:] == [18, 18]


def test_two_processes_give_one_result(caption, tiny_folder, tmp_path):
    shutil.copy(write_folder(tmp_path / "data", 4) / "0.wav", tmp_path / "data" / "odd.wav")
    launch_two(
        "-m",
        "peacs_cli",
        "caption",
        "data",
        "-o",
        "two.csv",
        "--model",
        tiny_folder,
        "--dtype",
        "float32",
        cwd=tmp_path,
    )
    caption("data", "-o", "one.csv")
    one, two = ([(row["file"], row["caption"]) for row in rows(name)] for name in ("one.csv", "two.csv"))
    assert sorted(two) == one != two  # the second process's share comes after the first's
