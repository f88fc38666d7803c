"""The log-mel spectrogram of Chen et al. 2020, section 4.1."""

from functools import cached_property
from typing import Any

import numpy as np
import torch
from transformers.audio_utils import mel_filter_bank

from .feature_extraction_base import CaptionFeatureExtractor
from .log_mel import LogMel
from .recording import Recording
from .spec_augment import SpecAugment

MIN_FRAMES = 16  # what CNN10 pools into one position


class Cnn10FeatureExtractor(CaptionFeatureExtractor):
    model_input_names = ("input_features", "frame_counts", "is_silent")
    default_masks = SpecAugment(max_frames=30, max_bins=15, probability=0.2, width_draws=2)
    max_duration_s = 300  # the CNN holds every frame's activations, about 6 MB for each second

    def __init__(
        self,
        feature_size: int = 64,
        sampling_rate: int = 44_100,
        n_fft: int = 1024,
        hop_length: int = 512,
        **kwargs: Any,
    ) -> None:
        super().__init__(feature_size=feature_size, sampling_rate=sampling_rate, **kwargs)
        self.feature_size, self.n_fft, self.hop_length = feature_size, n_fft, hop_length

    def extract(
        self, recording: Recording, generator: torch.Generator | None = None, masks: SpecAugment | None = None
    ) -> dict[str, torch.Tensor]:
        length = max(recording.num_samples, MIN_FRAMES * self.hop_length)
        blocks = [*recording.blocks(), np.zeros(length - recording.num_samples, np.float32)]
        mel = self.log_mel(blocks, torch.arange(length // self.hop_length + 1))
        return {
            "input_features": masks(mel, mel.mean(), generator) if masks and generator else mel,  # [frames, mel bins]
            "frame_counts": torch.tensor(len(mel)),
            "is_silent": torch.tensor(recording.is_silent),
        }

    @cached_property
    def log_mel(self) -> LogMel:
        """As in the authors' code, 10 log10 of the magnitude, which is half the usual scale."""
        rate = self.sampling_rate
        filters = mel_filter_bank(self.n_fft // 2 + 1, self.feature_size, 0, rate / 2, rate, "slaney", "slaney")
        return LogMel(filters, self.hop_length, power=1)
