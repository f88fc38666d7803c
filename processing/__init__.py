"""Audio and text in, tensors out. Installed as `processing_peacs`; its modules also ship as Hub remote code."""

from .audio_blocks import AudioError
from .caption_text import normalize_caption
from .feature_extraction_cnn10 import Cnn10FeatureExtractor
from .feature_extraction_peacs import PeacsFeatureExtractor
from .processing_peacs import PeacsProcessor
from .spec_augment import SpecAugment

__all__ = [
    "AudioError",
    "Cnn10FeatureExtractor",
    "PeacsFeatureExtractor",
    "PeacsProcessor",
    "SpecAugment",
    "normalize_caption",
]

PeacsFeatureExtractor.register_for_auto_class("AutoFeatureExtractor")
Cnn10FeatureExtractor.register_for_auto_class("AutoFeatureExtractor")
PeacsProcessor.register_for_auto_class("AutoProcessor")
