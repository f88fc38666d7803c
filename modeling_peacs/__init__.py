"""Tensors in, captions out. These modules also ship as Hub remote code, so they import only their siblings."""

from .configuration_cnn10 import Cnn10Config
from .configuration_peacs import PeacsConfig
from .modeling_cnn10 import Cnn10ForAudioClassification, Cnn10Model
from .modeling_peacs import PeacsModel
from .pipeline_peacs import AudioCaptioningPipeline

__all__ = [
    "AudioCaptioningPipeline",
    "Cnn10Config",
    "Cnn10ForAudioClassification",
    "Cnn10Model",
    "PeacsConfig",
    "PeacsModel",
]

PeacsConfig.register_for_auto_class()
PeacsModel.register_for_auto_class("AutoModel")
Cnn10Config.register_for_auto_class()
Cnn10Model.register_for_auto_class("AutoModel")
Cnn10ForAudioClassification.register_for_auto_class("AutoModelForAudioClassification")
