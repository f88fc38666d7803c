"""The Hub files that the bundled weights were trained beside, at fixed revisions."""

import torch
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from safetensors.torch import load_file

from modeling_peacs.pretrained_parts import CLAP_ID, GPT2_ID

REVISIONS = {CLAP_ID: "365dea6ef167def6676140ed93bbc43f84dabb28", GPT2_ID: "607a30d783dfa663caf39e06633721c8d4cfcd7e"}
WEIGHTS = "model.safetensors"


def clap_weights() -> dict[str, torch.Tensor]:
    """The audio tower's, under their names in `PeacsModel`."""
    weights = load_file(pinned_file(CLAP_ID, WEIGHTS))
    return {f"encoder.{key}": value for key, value in weights.items() if key.startswith("audio_")}


def gpt2_weights() -> dict[str, torch.Tensor]:
    """Under their names in `PeacsModel`, without the causal masks that the file also holds."""
    weights = load_file(pinned_file(GPT2_ID, WEIGHTS))
    return {f"decoder.transformer.{key}": value for key, value in weights.items() if not key.endswith(".attn.bias")}


def pinned_file(repo: str, name: str) -> str:
    revision = REVISIONS[repo]
    cached = try_to_load_from_cache(repo, name, revision=revision)
    if isinstance(cached, str):
        return cached
    try:
        return hf_hub_download(repo, name, revision=revision)
    except Exception as error:  # the client raises its own errors, the system's and its HTTP library's
        command = f"hf download {repo} {name} --revision {revision}"
        raise OSError(f"could not download {repo} ({type(error).__name__}); when online, run: {command}") from None
