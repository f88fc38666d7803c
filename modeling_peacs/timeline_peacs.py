"""The pipeline's timestamps: embed overlapping windows, group those that sound alike, and caption each group."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch.nn import functional as F

from .segmentation import CUT_COST, audible_spans, find_scenes

WINDOW_S = 5.0
MIN_WINDOW_S, MAX_WINDOW_S = 1, 60


@dataclass
class Windows:
    """What is kept of a recording as it streams past: a few kilobytes a second."""

    steps_a_hop: int
    step_s: float
    embeddings: list[torch.Tensor] = field(default_factory=list)  # of the audible windows
    numbers: list[int] = field(default_factory=list)
    audible: list[np.ndarray] = field(default_factory=list)
    bands: list[np.ndarray] = field(default_factory=list)

    def add(self, hops: Iterable[Any], encode: Callable[[list[Any]], torch.Tensor]) -> None:
        features = []
        for hop in hops:
            if hop.features:
                self.numbers.append(max(len(self.audible) - 1, 0))
                features.append(hop.features)
            self.audible.append(hop.audible.numpy().copy())
            self.bands.append(hop.bands.numpy().astype(np.float16))
        if features:
            self.embeddings += encode(features).float().cpu()

    def chunks(self, duration_s: float, caption: Callable[[list[torch.Tensor]], list[str]]) -> list[dict[str, Any]]:
        if not self.embeddings:
            return []
        hop, audible, numbers = self.steps_a_hop, np.concatenate(self.audible), np.array(self.numbers)
        # An encoder that gives a sequence marks its padding with negative values.
        vectors = F.normalize(torch.stack([e if e.ndim == 1 else e.relu().sum(0) for e in self.embeddings]))
        # A window that holds only the tail of a sound says little about it.
        weights = np.array([audible[n * hop : (n + 2) * hop].mean() for n in numbers], np.float32) ** 0.5
        cut_cost = CUT_COST * min(1.0, WINDOW_S / (2 * hop * self.step_s))  # longer windows: fewer to a scene
        scenes = find_scenes(vectors.numpy(), numbers, weights, np.concatenate(self.bands), hop, cut_cost)
        texts = caption([self._typical(vectors, torch.from_numpy(weights), scene.windows) for scene in scenes])
        joined: list[list[Any]] = []
        for scene, text in zip(scenes, texts, strict=True):
            if joined and joined[-1][2] == text:
                joined[-1][1] = scene.end
            else:
                joined.append([scene.start, scene.end, text])
        return [
            {"timestamp": tuple(round(min(step * self.step_s, duration_s), 3) for step in span), "text": text}
            for start, end, text in joined
            for span in audible_spans(audible, start, end, min_silence=2 * hop)
        ]

    def _typical(self, vectors: torch.Tensor, weights: torch.Tensor, windows: slice) -> torch.Tensor:
        """The mean of a scene's embeddings or, where they are sequences, the one nearest to it."""
        mean = weights[windows] @ vectors[windows]
        if self.embeddings[0].ndim == 1:
            return F.normalize(mean, dim=0) * self.embeddings[windows.start].norm()
        return self.embeddings[windows][int((vectors[windows] @ mean).argmax())]
