"""Files, bytes and arrays as a stream of float blocks, still at their own rate and channel count."""

import io
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from numbers import Real
from typing import Any

import av
import numpy as np
import torch

MIN_RATE_HZ = 1_000
MAX_RATE_HZ = 768_000
MAX_CHANNELS = 64
BLOCK_SAMPLES = 1 << 19

# Formats that hold their own audio. FFmpeg's playlist formats (hls, concat, dash) would open other files or addresses.
_FORMATS = (
    "wav,w64,aiff,caf,au,flac,mp3,aac,ac3,eac3,ogg,mov,matroska,asf,avi,flv,mpeg,mpegts,wv,ape,tta,amr,nistsphere"
)


class AudioError(ValueError):
    """An input that cannot be captioned. The message names the input and the cause."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name, self.cause = name, cause

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}"


class AudioNotFoundError(AudioError, FileNotFoundError):
    """A path with no file behind it."""


@dataclass
class Block:
    samples: np.ndarray  # [channels, time], float32, full scale is 1
    rate: int


@dataclass
class FileSource:
    """An encoded recording, on disk or in memory."""

    name: str
    data: bytes | None = None

    def blocks(self) -> Iterator[Block]:
        try:
            # FFmpeg gets an open file, because it would read a name such as "take:1.wav" as a URL.
            with (
                self._open() as file,
                av.open(file, container_options={"format_whitelist": _FORMATS}, metadata_errors="ignore") as container,
            ):
                yield from self._decode(container)
        except av.FFmpegError as error:
            raise AudioError(self.name, f"not audio in a supported format, or damaged ({error.strerror})") from error
        except FileNotFoundError as error:
            raise AudioNotFoundError(self.name, "no such file") from error
        except OSError as error:
            raise AudioError(self.name, f"cannot be read ({error.strerror})") from error

    def _open(self) -> io.BufferedIOBase:
        if self.data is None and os.path.exists(self.name) and not os.path.isfile(self.name):
            raise AudioError(self.name, "a folder, pipe or device, not a file")
        if not (os.path.getsize(self.name) if self.data is None else len(self.data)):
            raise AudioError(self.name, "the file is empty")
        return open(self.name, "rb") if self.data is None else io.BytesIO(self.data)

    def _decode(self, container: Any) -> Iterator[Block]:
        if not container.streams.audio:
            raise AudioError(self.name, "the file has no audio track")
        stream = container.streams.best("audio") or container.streams.audio[0]
        if stream.codec_context is None:
            raise AudioError(self.name, "the audio track's codec is not supported")
        _check_shape(self.name, stream.rate, stream.channels)
        # Rate, layout and sample format may all change in mid-stream (broadcast captures, joined MP3s).
        runs = groupby(container.decode(stream), lambda f: (f.sample_rate, f.layout.nb_channels, f.format.name))
        for (rate, channels, _), frames in runs:
            _check_shape(self.name, rate, channels)
            pending: list[np.ndarray] = []
            count = 0
            for frame in frames:
                samples = frame.to_ndarray()
                pending.append(samples if frame.format.is_planar else samples.reshape(-1, channels).T)
                count += samples.size
                if count >= BLOCK_SAMPLES:
                    yield Block(_full_scale(np.concatenate(pending, axis=1)), rate)
                    pending, count = [], 0
            if pending:
                yield Block(_full_scale(np.concatenate(pending, axis=1)), rate)


@dataclass
class ArraySource:
    """Samples that are already decoded."""

    name: str
    samples: np.ndarray  # [channels, time]
    rate: int

    def blocks(self) -> Iterator[Block]:
        for start in range(0, self.samples.shape[1], BLOCK_SAMPLES):
            yield Block(_full_scale(self.samples[:, start : start + BLOCK_SAMPLES]), self.rate)


def as_source(audio: Any, sampling_rate: int | None = None, name: str = "audio") -> FileSource | ArraySource:
    """Recognise one input. `name` stands for it in errors when it has no path."""
    if isinstance(audio, (str, os.PathLike)):
        return FileSource(os.fsdecode(audio))
    if isinstance(audio, (bytes, bytearray, memoryview)):
        return FileSource(name, bytes(audio))
    if isinstance(audio, Mapping):
        name = str(audio.get("path") or name)
        for key in ("array", "raw", "bytes", "path"):
            if audio.get(key) is not None:
                return as_source(audio[key], audio.get("sampling_rate", sampling_rate), name)
        raise AudioError(name, "a dictionary needs 'array' and 'sampling_rate', or 'bytes', or 'path'")
    if _is_pair(audio):
        audio, sampling_rate = audio
    samples = _channels_first(audio, name)
    if sampling_rate is None:
        raise AudioError(name, "an array needs its rate: pass sampling_rate=, or {'array': ..., 'sampling_rate': ...}")
    _check_shape(name, sampling_rate, len(samples))
    return ArraySource(name, samples, round(sampling_rate))


def is_batch(audio: Any) -> bool:
    """Lists hold several recordings. A 2-D array is one recording with channels, and so is a list of numbers."""
    return isinstance(audio, (list, tuple)) and not _is_pair(audio) and not (audio and isinstance(audio[0], Real))


def _is_pair(audio: Any) -> bool:
    return isinstance(audio, tuple) and len(audio) == 2 and isinstance(audio[1], Real)


def _channels_first(audio: Any, name: str) -> np.ndarray:
    if isinstance(audio, torch.Tensor):
        audio = (audio.float() if audio.is_floating_point() else audio).numpy(force=True)
    samples = np.asarray(audio)
    if samples.dtype.kind not in "fiu" or samples.ndim == 0:
        raise AudioError(name, f"expected a path, bytes or an array of samples, got {type(audio).__name__}")
    if samples.size == 0:
        raise AudioError(name, "the array is empty")
    if samples.dtype.kind != "f" and samples.dtype.itemsize > 4:
        raise AudioError(name, f"the full scale of {samples.dtype} is unknown: cast to int16, int32 or float")
    if samples.ndim > 2:
        raise AudioError(name, f"an array of shape {samples.shape} is not one recording: pass several as a list")
    samples = np.atleast_2d(samples)
    return samples.T if samples.shape[0] > samples.shape[1] else samples


def _check_shape(name: str, rate: int, channels: int) -> None:
    if not MIN_RATE_HZ <= rate <= MAX_RATE_HZ:
        raise AudioError(name, f"a sampling rate of {rate} Hz is outside {MIN_RATE_HZ} to {MAX_RATE_HZ} Hz")
    if not 1 <= channels <= MAX_CHANNELS:
        raise AudioError(name, f"{channels} channels, where 1 to {MAX_CHANNELS} are supported")


def _full_scale(samples: np.ndarray) -> np.ndarray:
    floats = np.ascontiguousarray(samples, dtype=np.float32)
    if samples.dtype.kind == "f":
        return floats
    floats *= 2.0 ** (1 - 8 * samples.dtype.itemsize)
    return floats - 1 if samples.dtype.kind == "u" else floats
