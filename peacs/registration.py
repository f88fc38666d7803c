"""Makes transformers' Auto classes and `pipeline()` aware of ours."""

import logging
from typing import Any

from transformers import AutoConfig, AutoFeatureExtractor, AutoModel, AutoModelForAudioClassification, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from modeling_peacs import (
    AudioCaptioningPipeline,
    Cnn10Config,
    Cnn10ForAudioClassification,
    Cnn10Model,
    PeacsConfig,
    PeacsModel,
)
from modeling_peacs.modeling_captioner import CaptioningModel
from modeling_peacs.pipeline_peacs import TASK
from processing_peacs import Cnn10FeatureExtractor, PeacsFeatureExtractor, PeacsProcessor

from .checkpoints import DEFAULT_MODEL, assembled_folder
from .publishing import push


class _DefaultModel(dict[str, Any]):
    """Assembled when a pipeline asks for it, because an import must not download."""

    def __getitem__(self, key: str) -> tuple[str, None]:
        return str(assembled_folder(DEFAULT_MODEL)), None


def _is_not_default_model_warning(record: logging.LogRecord) -> bool:
    """transformers warns that a default model may change unannounced. Ours is part of the installed release."""
    return not (str(record.msg).startswith("No model was supplied") and DEFAULT_MODEL in str(record.msg))


def register() -> None:
    for config, model, extractor in (
        (PeacsConfig, PeacsModel, PeacsFeatureExtractor),
        (Cnn10Config, Cnn10Model, Cnn10FeatureExtractor),
    ):
        AutoConfig.register(config.model_type, config)
        AutoModel.register(config, model)
        AutoFeatureExtractor.register(config, extractor)
        AutoProcessor.register(config, PeacsProcessor)
    AutoModelForAudioClassification.register(Cnn10Config, Cnn10ForAudioClassification)
    CaptioningModel.publisher = push
    default = _DefaultModel(model=None)
    PIPELINE_REGISTRY.register_pipeline(TASK, AudioCaptioningPipeline, AutoModel, default=default, type="audio")
    logging.getLogger("transformers.pipelines").addFilter(_is_not_default_model_warning)
