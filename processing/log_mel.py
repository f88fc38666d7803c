"""Log-mel frames of a stream of samples, computed only where they are wanted."""

from collections.abc import Iterable, Iterator

import numpy as np
import torch

FLOOR = 1e-10  # -100 dB
FRAMES_AT_ONCE = 256  # small enough to stay in the processor's cache


class LogMel:
    """Centred Hann frames with reflection at the ends, as `torch.stft` cuts them, through a filter bank, in dB."""

    def __init__(self, filters: np.ndarray, hop_length: int, power: int = 2) -> None:
        self.hop_length, self.power = hop_length, power
        self.n_fft = 2 * (len(filters) - 1)
        self.window = torch.hann_window(self.n_fft)
        used_bins = np.flatnonzero(filters.any(axis=1))[-1] + 1
        self.filters = torch.from_numpy(filters[:used_bins]).float()  # [FFT bins, mel bins]
        self._paired_filters = self.filters.repeat_interleave(2, dim=0)

    def __call__(self, blocks: Iterable[np.ndarray], frames: torch.Tensor) -> torch.Tensor:
        """[len(frames), mel bins] for ascending frame numbers."""
        rows = []
        first, rest = 0, torch.empty(0)  # `rest` starts where frame `first` does
        for block in _reflected(blocks, self.n_fft // 2):
            rest = torch.cat([rest, torch.from_numpy(block)])
            if len(rest) < self.n_fft:
                continue
            windows = rest.unfold(0, self.n_fft, self.hop_length)
            wanted = frames[(frames >= first) & (frames < first + len(windows))] - first
            rows += [self._mel(windows.index_select(0, part)) for part in wanted.split(FRAMES_AT_ONCE) if len(part)]
            first, rest = first + len(windows), rest[len(windows) * self.hop_length :]
        return torch.cat(rows).clamp_(min=FLOOR).log10_().mul_(10)

    def _mel(self, windows: torch.Tensor) -> torch.Tensor:
        parts = torch.view_as_real(torch.fft.rfft(windows.mul_(self.window)))[:, : len(self.filters)]
        with torch.autocast("cpu", enabled=False):
            if self.power == 1:
                return torch.hypot(parts[..., 0], parts[..., 1]) @ self.filters
            return parts.flatten(1).square() @ self._paired_filters  # the product also adds real and imaginary


def _reflected(blocks: Iterable[np.ndarray], width: int) -> Iterator[np.ndarray]:
    """The stream with `width` mirrored samples at each end."""
    held, lead = np.empty(0, np.float32), width
    for block in blocks:
        if len(held) > width and len(block) > width:
            yield np.pad(held, (lead, 0), mode="reflect")
            held, lead = block, 0
        else:
            held = np.concatenate([held, block])
    yield np.pad(held, (lead, width), mode="reflect")
