"""Time and peak memory of `peacs caption` and `peacs timeline` on one long file, made by repeating real clips."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path

import numpy as np

from peacs import PeacsFeatureExtractor
from peacs.audio_files import find_audio

RATE = 16_000
HOP_S = 2.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", help="a folder")
    parser.add_argument("--hours", type=float, default=1)
    arguments = parser.parse_args()
    read = PeacsFeatureExtractor(sampling_rate=RATE).read
    samples = np.concatenate([block for file in find_audio(arguments.clips) for block in read(file).blocks()])
    with tempfile.TemporaryDirectory() as scratch:
        path, total = Path(scratch, "long.wav"), round(arguments.hours * 3600 * RATE)
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            for left in range(total, 0, -len(samples)):
                file.writeframes((samples[:left].clip(-1, 1) * 32767).astype("<i2").tobytes())
        for command in (["caption"], ["timeline", "-o", f"{scratch}/out.srt"]):
            start = time.perf_counter()
            process = subprocess.Popen(
                [sys.executable, "-m", "peacs_cli", *command, str(path)], stdout=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            each = f", {1000 * seconds * HOP_S * RATE / total:.0f} ms a window" * (command[0] == "timeline")
            print(f"{command[0]}: status {status}, {seconds:.0f} s{each}, {usage.ru_maxrss / 1e6:.2f} GB", flush=True)


if __name__ == "__main__":
    main()
