"""Audio captioning. Importing this package registers its models and `pipeline("audio-captioning")`."""

from modeling_peacs import AudioCaptioningPipeline, PeacsConfig, PeacsModel
from processing_peacs import AudioError, PeacsFeatureExtractor, PeacsProcessor

from .export import export
from .loading import load_model, load_pipeline
from .registration import register

__all__ = [
    "AudioCaptioningPipeline",
    "AudioError",
    "PeacsConfig",
    "PeacsFeatureExtractor",
    "PeacsModel",
    "PeacsProcessor",
    "export",
    "load_model",
    "load_pipeline",
]

register()
