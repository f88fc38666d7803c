"""Standard `generate()` from an audio prefix."""

import warnings
from collections.abc import Sequence
from typing import Any

import torch
from transformers import DynamicCache, GenerationConfig, GenerationMixin, LogitsProcessor, LogitsProcessorList

# PEACS section 3.4
PAPER_DECODING = {"num_beams": 8, "repetition_penalty": 1.2, "no_repeat_ngram_size": 2, "max_new_tokens": 80}


class ForceSilenceCaption(LogitsProcessor):
    """Makes silent clips say so. Left alone, a captioner describes a sound that is not there."""

    def __init__(self, is_silent: torch.Tensor, token_ids: Sequence[int], prompt_length: int) -> None:
        self.is_silent, self.token_ids, self.prompt_length = is_silent, token_ids, prompt_length

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> Any:
        step = min(input_ids.shape[1] - self.prompt_length, len(self.token_ids) - 1)
        forced = torch.full_like(scores[0], -torch.inf)
        forced[self.token_ids[step]] = 0
        rows = self.is_silent.repeat_interleave(len(scores) // len(self.is_silent))
        return torch.where(rows[:, None].to(scores.device), forced, scores)


class PrefixGenerationMixin(GenerationMixin):
    """For a model with `build_prefix` and a `decoder`."""

    @torch.no_grad()
    def generate(
        self: Any,
        input_features: torch.Tensor | None = None,
        generation_config: GenerationConfig | None = None,
        *,
        is_longer: torch.Tensor | None = None,
        is_silent: torch.Tensor | None = None,
        audio_embeds: torch.Tensor | None = None,
        style: str | Sequence[str] | None = None,
        input_ids: torch.Tensor | None = None,
        labels: torch.Tensor | None = None,
        **options: Any,
    ) -> Any:
        """Caption the processor's outputs, or precomputed CLAP `audio_embeds`, with any option of `generate()`.

        The result holds caption tokens only, and `max_length` and `min_length` count only those. `input_ids` are
        words for the captions to start with. `labels` are ignored, so that a training batch can be passed as it is.
        """
        prefix = self.build_prefix(input_features, is_longer, audio_embeds, style)
        prompt_length = 0
        if input_ids is not None:
            if not options.pop("attention_mask", torch.ones(1)).all():
                raise ValueError("prompts in one batch must be equally long: padding would come between audio and text")
            options["input_ids"] = input_ids = input_ids.to(prefix.device).expand(len(prefix), -1)
            prefix, prompt_length = torch.cat([prefix, self.get_input_embeddings()(input_ids)], 1), input_ids.shape[1]
        for bound in ("max", "min"):
            length = options.pop(f"{bound}_length", None)
            if length is not None:
                options.setdefault(f"{bound}_new_tokens", max(length - prompt_length, 0))
        if options.get("streamer") is not None and generation_config is None:
            options.setdefault("num_beams", 1)  # beams cannot be streamed
        if is_silent is not None and is_silent.any() and self.config.silence_token_ids:
            silence = ForceSilenceCaption(is_silent, self.config.silence_token_ids, prompt_length)
            options["logits_processor"] = LogitsProcessorList([*(options.get("logits_processor") or []), silence])

        settings, inputs = self._prepare_generation_config(generation_config, **options)
        room = self.config.text_config.n_positions - prefix.shape[1]
        settings.max_new_tokens = min(settings.max_new_tokens or settings.max_length, room)
        settings.max_length = settings.min_length = None
        if settings.cache_implementation is None and "cache" not in inputs:
            inputs["cache"] = self._prefill_once(prefix, max(settings.num_beams, settings.num_return_sequences))
        with warnings.catch_warnings():
            # Penalties that see only the caption are what we want.
            warnings.filterwarnings("ignore", "Passing `.*` with `inputs_embeds` and without `input_ids`")
            mask = prefix.new_ones(prefix.shape[:2], dtype=torch.long)
            return super().generate(generation_config=settings, inputs_embeds=prefix, attention_mask=mask, **inputs)

    def _prefill_once(self: Any, prefix: torch.Tensor, rows_per_clip: int) -> DynamicCache:
        """All of the prefix but its last position, run once a clip. `generate()` would run it once a beam."""
        cache = DynamicCache(config=self.config.text_config)
        if prefix.shape[1] > 1:
            self.decoder.transformer(inputs_embeds=prefix[:, :-1], cache=cache, use_cache=True)
            cache.batch_repeat_interleave(rows_per_clip)
        return cache
