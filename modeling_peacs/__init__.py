"""Tensors in, captions out. These modules also ship as Hub remote code, so they import only their siblings."""

from .configuration_peacs import PeacsConfig
from .modeling_peacs import PeacsModel
from .pipeline_peacs import AudioCaptioningPipeline

__all__ = ["AudioCaptioningPipeline", "PeacsConfig", "PeacsModel"]

PeacsConfig.register_for_auto_class()
PeacsModel.register_for_auto_class("AutoModel")
