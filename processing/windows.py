"""A long recording as a stream of windows that overlap by half."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from .audio_sources import ArraySource
from .recording import SILENT_SWING, Recording

STEP_S = 0.1  # the resolution of times
QUIET_SWING = 0.002  # peak to peak, -60 dB of full scale
QUIET_SHARE = 0.01  # of the recording's own swing, so that a faint recording is not all silence


@dataclass
class Hop:
    """Half a window of new audio, and the features of the window that it completes, if that is audible."""

    audible: torch.Tensor  # [steps]
    bands: torch.Tensor  # [steps, mel bins], in dB
    features: dict[str, torch.Tensor] | None


def hops(extractor: Any, recording: Recording, steps_a_hop: int) -> Iterator[Hop]:
    """Window n is made of the hops n and n + 1. A recording of only one hop is one window."""
    step = round(STEP_S * recording.rate)
    threshold = max(SILENT_SWING, min(QUIET_SWING, QUIET_SHARE * recording.swing))
    only_one = recording.num_samples <= step * steps_a_hop
    before, was_audible = np.empty(0, np.float32), False
    for samples in _pieces(recording.blocks(), step * steps_a_hop):
        steps = np.pad(samples, (0, -len(samples) % step), mode="edge").reshape(-1, step)
        audible = torch.from_numpy(np.ptp(steps, axis=1) > threshold)
        centres = (torch.arange(len(steps)) * step + step // 2) // extractor.hop_length
        features = None
        if (len(before) or only_one) and (was_audible or audible.any()):
            window = ArraySource(recording.source.name, np.concatenate([before, samples])[None], recording.rate)
            features = extractor.extract(Recording(window, recording.rate))
        yield Hop(audible, extractor.log_mel([steps.ravel()], centres), features)
        before, was_audible = samples, bool(audible.any())


def _pieces(blocks: Iterable[np.ndarray], size: int) -> Iterator[np.ndarray]:
    rest = np.empty(0, np.float32)
    for block in blocks:
        *whole, rest = np.split(joined := np.concatenate([rest, block]), range(size, len(joined) + 1, size))
        yield from whole
    if len(rest):
        yield rest
