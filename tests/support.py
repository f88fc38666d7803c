"""Sounds, files and processes for the tests."""

import csv
import os
import socket
import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pytest
import torch

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "samples" / "bell.flac"
DATA = Path(os.environ.get("PEACS_TEST_DATA", ROOT.parent / "shared" / "data"))
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="needs the corpora; see CONTRIBUTING.md")
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")

# Importing any of these fails, as where the project is not installed.
WITHOUT_PROJECT = (
    "import sys; sys.modules.update(dict.fromkeys("
    "['peacs', 'peacs_cli', 'modeling_peacs', 'processing_peacs', 'hub_card_peacs', 'processing']))\n"
)
SOUNDS = {"a low tone hums": 200, "a high tone rings": 5000, "static hisses": 0}


def sound(seconds=1.0, rate=48_000, hertz=440, seed=0):
    """A tone in faint noise, or for 0 Hz loud noise."""
    noise = np.random.default_rng(seed).standard_normal(round(seconds * rate))
    tone = np.sin(2 * np.pi * hertz * np.arange(len(noise)) / rate)
    return (0.3 * tone + (0.01 if hertz else 0.1) * noise).astype(np.float32)


def write_audio(path, samples, rate=48_000, codec="pcm_f32le", container=None, options=None):
    samples = np.atleast_2d(samples).astype(np.float32)
    layout = {1: "mono", 2: "stereo", 6: "5.1", 8: "7.1", 16: "hexadecagonal"}[len(samples)]
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with open(path, "w+b") as file, av.open(file, "w", format=container, container_options=options) as output:
        stream = output.add_stream(codec, rate=rate, layout=layout, options={"strict": "experimental"})
        frame = av.AudioFrame.from_ndarray(samples.T.reshape(1, -1), format="flt", layout=layout)
        frame.sample_rate, frame.pts = rate, 0
        output.mux(stream.encode(frame) + stream.encode(None))
    return path


def write_csv(path, rows):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def write_folder(folder, clips=12, seed=0):
    """Three kinds of sound, each with its caption."""
    rows = [("file_name", "caption")]
    for number in range(clips):
        caption, hertz = list(SOUNDS.items())[number % 3]
        write_audio(folder / f"{number}.wav", sound(0.2, hertz=hertz, seed=1000 * seed + number))
        rows.append((f"{number}.wav", caption))
    write_csv(folder / "metadata.csv", rows)
    return folder


def python(code, *arguments, cwd, check=True, **environment):
    result = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {key: str(value) for key, value in environment.items()},
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
    )
    assert not check or result.returncode == 0, result.stderr
    return result


def launch_two(*arguments, cwd):
    """Two connected CPU processes under `accelerate launch`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = f"launch --multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port {port}".split()
    code = "from accelerate.commands.accelerate_cli import main; main()"
    return python(code, *launch, *arguments, cwd=cwd, GLOO_SOCKET_IFNAME="lo", CUDA_VISIBLE_DEVICES="")
