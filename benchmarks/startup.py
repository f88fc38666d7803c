"""What the command line adds: its start-up beyond importing transformers' pipelines, and its rate on a folder."""

import argparse
import subprocess
import sys
import time

from peacs.audio_files import find_audio


def seconds(*command: str, runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *command], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--models", nargs="+", default=["peacs-compact", "peacs-gpt2"])
    arguments = parser.parse_args()
    files = list(find_audio(arguments.folder))
    print(f"peacs --help: {seconds('-m', 'peacs_cli', '--help'):.2f} s")
    imports = seconds("-c", "import transformers.pipelines")
    print(f"import transformers.pipelines: {imports:.2f} s")
    for name in arguments.models:
        call = ("-m", "peacs_cli", "caption", "--model", name, "--format", "csv", "--")
        one, every = seconds(*call, files[0]), seconds(*call, *files, runs=1)
        rate = 1000 * (every - one) / (len(files) - 1)
        print(f"{name}: one file {one:.2f} s ({one - imports:+.2f}); {rate:.0f} ms for each of {len(files) - 1} more")


if __name__ == "__main__":
    main()
