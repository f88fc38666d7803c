"""PEACS: a frozen CLAP encoder, one linear map to a prefix, and GPT-2 (Schaumlöffel, Vilas and Roig 2023)."""

import os
from collections.abc import Sequence
from typing import Any, Self

import torch
from torch import nn
from torch.nn import functional as F
from transformers import Cache, ClapAudioModelWithProjection, GenerationConfig, GPT2LMHeadModel, PreTrainedModel
from transformers.modeling_outputs import CausalLMOutputWithPast
from transformers.utils import can_return_tuple

from .configuration_peacs import PeacsConfig
from .generation_peacs import PAPER_DECODING, PrefixGenerationMixin
from .pipeline_peacs import AudioCaptioningPipeline
from .pretrained_parts import CLAP_ID, GPT2_ID, load_audio_encoder, load_complete


class PeacsModel(PreTrainedModel, PrefixGenerationMixin):
    config: PeacsConfig
    base_model_prefix = "peacs"
    input_modalities = ("audio", "text")  # type: ignore[assignment]
    _supports_sdpa = True

    def __init__(self, config: PeacsConfig) -> None:
        super().__init__(config)
        width, embedding_size = config.text_config.n_embd, config.audio_config.projection_dim
        self.encoder = ClapAudioModelWithProjection(config.audio_config)
        self.bridge = nn.Buffer(torch.eye(config.bridge_size, embedding_size)) if config.bridge_size else None
        self.prefix_map = nn.Linear(config.bridge_size or embedding_size, config.prefix_length * width)
        self.style_embedding = nn.Embedding(len(config.styles), width) if config.styles else None
        self.decoder = GPT2LMHeadModel(config.text_config)
        end = config.text_config.eos_token_id
        self.generation_config = GenerationConfig(eos_token_id=end, pad_token_id=end, **PAPER_DECODING)
        self.post_init()
        self.train(self.training)

    @classmethod
    def from_pretrained_parts(
        cls, encoder: str | os.PathLike[str] = CLAP_ID, decoder: str | os.PathLike[str] = GPT2_ID, **config: Any
    ) -> Self:
        """Pretrained CLAP and GPT-2 joined by an untrained map. Any missing weight is an error.

        `encoder` is a Hub id, a folder, or a checkpoint file in LAION's format; `config` sets `PeacsConfig` values.
        """
        return cls.from_parts(load_audio_encoder(encoder), load_complete(GPT2LMHeadModel, decoder), **config)

    @classmethod
    def from_parts(cls, encoder: ClapAudioModelWithProjection, decoder: GPT2LMHeadModel, **config: Any) -> Self:
        """The same from two models in memory."""
        parts: dict[str, Any] = {"audio_config": encoder.config.to_dict(), "text_config": decoder.config.to_dict()}
        for part in parts.values():
            part.pop("_name_or_path", None)  # a local path would end up in config.json
        model = cls(PeacsConfig(**parts, **config))
        model.encoder.load_state_dict(encoder.state_dict())
        model.decoder.load_state_dict(decoder.state_dict())
        return model.eval()

    def train(self, mode: bool = True) -> Self:
        """The encoder stays frozen: in training mode its BatchNorm would drift, and fail on a single long clip."""
        super().train(mode)
        self.encoder.eval().requires_grad_(False)
        return self

    def save_pretrained(self, *args: Any, **kwargs: Any) -> None:
        self.config.custom_pipelines = AudioCaptioningPipeline.config_entry()
        super().save_pretrained(*args, **kwargs)

    def get_input_embeddings(self) -> nn.Module:
        return self.decoder.get_input_embeddings()

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.decoder.set_input_embeddings(value)

    def get_output_embeddings(self) -> nn.Module:
        return self.decoder.lm_head

    def set_output_embeddings(self, new_embeddings: nn.Linear) -> None:
        self.decoder.lm_head = new_embeddings

    @torch.no_grad()
    def encode_audio(self, input_features: torch.Tensor, is_longer: torch.Tensor | None, **_: Any) -> torch.Tensor:
        """CLAP's projected embeddings [clips, 512], which `forward` and `generate` accept as `audio_embeds`."""
        if is_longer is None:
            raise ValueError("is_longer is missing: pass all of the processor's outputs, as in generate(**inputs)")
        features = input_features.to(self.device, self.encoder.dtype)
        if not self.config.audio_config.enable_fusion:
            features = features[:, :1]
        return self.encoder(input_features=features, is_longer=is_longer).audio_embeds

    def build_prefix(
        self,
        input_features: torch.Tensor | None = None,
        is_longer: torch.Tensor | None = None,
        audio_embeds: torch.Tensor | None = None,
        style: str | Sequence[str] | None = None,
    ) -> torch.Tensor:
        """Equation 3, and then the style: [clips, positions, width]."""
        if audio_embeds is None and input_features is not None:
            audio_embeds = self.encode_audio(input_features, is_longer)
        elif audio_embeds is None or input_features is not None:
            raise ValueError("pass either input_features or audio_embeds")
        embeds = audio_embeds.to(self.prefix_map.weight)
        if self.bridge is not None:
            embeds = F.linear(embeds, self.bridge)
        if self.config.normalize_embeddings:
            embeds = F.normalize(embeds, dim=-1)
        prefix = self.prefix_map(embeds).unflatten(1, (self.config.prefix_length, -1))
        style_ids = self.style_ids(style)
        if self.style_embedding is None:
            return prefix
        if len(style_ids) not in (1, len(prefix)):
            raise ValueError(f"{len(style_ids)} styles for {len(prefix)} clips: give one, or one for each")
        styles = self.style_embedding(torch.tensor(style_ids, device=prefix.device)).expand(len(prefix), -1)
        return torch.cat([prefix, styles[:, None]], dim=1)

    def style_ids(self, style: str | Sequence[str] | None) -> list[int]:
        known = self.config.styles or []
        names = known[:1] if style is None else [style] if isinstance(style, str) else style
        for name in names:
            if name not in known:
                raise ValueError(f"unknown style {name!r}: this model has {', '.join(known) or 'no styles'}")
        return [known.index(name) for name in names]

    @can_return_tuple
    def forward(
        self,
        input_features: torch.Tensor | None = None,
        is_longer: torch.Tensor | None = None,
        is_silent: torch.Tensor | None = None,
        audio_embeds: torch.Tensor | None = None,
        style: str | Sequence[str] | None = None,
        labels: torch.Tensor | None = None,
        label_smoothing: float = 0.0,
        input_ids: torch.Tensor | None = None,
        inputs_embeds: torch.Tensor | None = None,
        attention_mask: torch.Tensor | None = None,
        cache: Cache | None = None,
        logits_to_keep: int = 0,
        **kwargs: Any,
    ) -> Any:
        """With audio: the loss of equation 4 as a mean over caption tokens; `logits[:, j]` predicts `labels[:, j]`.

        `labels` are padded on the right with -100. Without audio this is one decoding step of `generate()`.
        """
        if input_features is None and audio_embeds is None:
            if labels is not None:
                raise ValueError("labels need input_features or audio_embeds beside them")
            return self.decoder(
                input_ids,
                inputs_embeds=inputs_embeds,
                attention_mask=attention_mask,
                cache=cache,
                logits_to_keep=logits_to_keep,
                **kwargs,
            )
        embeds = self.build_prefix(input_features, is_longer, audio_embeds, style)
        if labels is not None:
            labels = labels.to(embeds.device)
            input_ids = labels[:, :-1].clamp(min=0)  # attention is causal, so padding on the right needs no mask
        if input_ids is not None:
            embeds = torch.cat([embeds, self.get_input_embeddings()(input_ids)], dim=1)
        kept = 1 if input_ids is None else input_ids.shape[1] + 1
        output = self.decoder(inputs_embeds=embeds, logits_to_keep=kept, **{"use_cache": False, **kwargs})
        loss = None
        if labels is not None:
            logits = output.logits.flatten(0, 1).float()
            loss = F.cross_entropy(logits, labels.flatten(), label_smoothing=label_smoothing)
        return CausalLMOutputWithPast(loss, output.logits, output.cache, output.hidden_states, output.attentions)
