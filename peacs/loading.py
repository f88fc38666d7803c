"""Opening a bundled name, a folder or a Hub id."""

import os
from typing import Any

import torch
from transformers import AutoConfig, AutoModel, AutoProcessor

from modeling_peacs import AudioCaptioningPipeline
from modeling_peacs.pipeline_peacs import TASK
from modeling_peacs.pretrained_parts import load_complete

from .checkpoints import BUNDLED, DEFAULT_MODEL, assembled_folder


def load_model(
    name: str | os.PathLike[str] = DEFAULT_MODEL, trust_remote_code: bool = False, **options: Any
) -> tuple[Any, Any]:
    """The model and its processor, as the installed classes. `options` go to `from_pretrained`."""
    location = str(assembled_folder(name)) if isinstance(name, str) and name in BUNDLED else os.fspath(name)
    try:
        config = AutoConfig.from_pretrained(location, trust_remote_code=trust_remote_code)
    except OSError as error:
        known = ", ".join(BUNDLED)
        cause = str(error).splitlines()[0]
        raise OSError(
            f"{name} is not a bundled model ({known}), a model folder or a reachable Hub id: {cause}"
        ) from error
    if TASK not in getattr(config, "custom_pipelines", {}):
        raise ValueError(f"{name} is a {config.model_type} model, not an audio captioner")
    model = load_complete(AutoModel, location, trust_remote_code=trust_remote_code, **options)
    return model, AutoProcessor.from_pretrained(location, trust_remote_code=trust_remote_code)


def load_pipeline(
    name: str | os.PathLike[str] = DEFAULT_MODEL, dtype: Any = "auto", trust_remote_code: bool = False, **options: Any
) -> AudioCaptioningPipeline:
    """Like `pipeline("audio-captioning", model=name)`, but it knows the bundled names and runs no remote code."""
    if isinstance(options.get("device"), str):
        try:
            torch.empty(0, device=options["device"])
        except (RuntimeError, AssertionError) as error:
            raise ValueError(f"the device {options['device']} cannot be used: {str(error).splitlines()[0]}") from None
    model, processor = load_model(name, trust_remote_code, dtype=dtype)
    if isinstance(options.get("device"), str):  # among several processes, a pipeline leaves its model where it is
        model.to(options["device"])
    return AudioCaptioningPipeline(model=model, processor=processor, task=TASK, dtype=dtype, **options)
