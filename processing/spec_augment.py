"""SpecAugment's time and frequency masks (Park et al. 2019), without time warping."""

from dataclasses import dataclass

import torch


@dataclass(frozen=True)
class SpecAugment:
    """The defaults are PEACS section 3.2, whose 128 frames and 16 bins are read as totals over two masks."""

    masks: int = 2  # on each axis
    max_frames: int = 64
    max_bins: int = 8
    probability: float = 1.0  # that a clip is masked at all
    width_draws: int = 1  # each further draw takes a random share of the width so far

    def __call__(self, mel: torch.Tensor, fill: torch.Tensor, generator: torch.Generator) -> torch.Tensor:
        """Mask `mel` [..., frames, bins] with `fill`, one value or one for each bin."""
        if self.probability < 1 and torch.rand((), generator=generator) >= self.probability:
            return mel
        frames = self._stripes(mel.shape[-2], self.max_frames, generator)
        bins = self._stripes(mel.shape[-1], self.max_bins, generator)
        return torch.where(frames[:, None] | bins, fill, mel)

    def _stripes(self, size: int, max_width: int, generator: torch.Generator) -> torch.Tensor:
        masked = torch.zeros(size, dtype=torch.bool)
        for _ in range(self.masks):
            width = torch.rand(self.width_draws, generator=generator).prod() * min(max_width, size)
            start = int(torch.rand((), generator=generator) * (size - width))
            masked[start : start + int(width)] = True
        return masked
