"""Standard `generate()` from audio, for both models."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from transformers import GenerationConfig, GenerationMixin, LogitsProcessor, LogitsProcessorList
from transformers.modeling_outputs import CausalLMOutputWithPast

from .beam_cache import Decoding
from .beam_search import COVERED_SETTINGS, beam_search
from .precision import PRECISIONS

# These ask for what only the decoder's own modules and caches can give.
_NEEDS_PLAIN_DECODER = {"cache_implementation", "output_attentions", "output_hidden_states", "custom_generate"}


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


class CaptionGenerationMixin(GenerationMixin):
    """For a model with `encode_audio`, `start_decoding` and `max_positions`."""

    @torch.no_grad()
    def generate(
        self: Any,
        input_features: torch.Tensor | None = None,
        generation_config: GenerationConfig | None = None,
        *,
        audio_embeds: torch.Tensor | None = None,
        is_silent: torch.Tensor | None = None,
        style: str | Sequence[str] | None = None,
        precision: str | None = None,
        input_ids: torch.Tensor | None = None,
        labels: torch.Tensor | None = None,
        **options: Any,
    ) -> Any:
        """Caption the processor's outputs, or precomputed `audio_embeds`, with any option of `generate()`.

        The result holds caption tokens only, and `max_length` and `min_length` count only those. `input_ids` are
        words for the captions to start with. `labels` are ignored, so that a training batch can be passed as it is.
        `precision` is one of `PRECISIONS`: "auto" is the fastest safe one, and by default it is the weights' own.
        """
        if precision not in (None, *PRECISIONS):
            raise ValueError(f"precision is one of {', '.join(PRECISIONS)}, not {precision!r}")
        audio_options = {key: options.pop(key) for key in self.audio_input_names if key in options}
        audio_embeds = self.embeddings_of(input_features, audio_embeds, precision=precision, **audio_options)
        prompt_length = 0
        if input_ids is not None:
            if not options.pop("attention_mask", torch.ones(1)).all():
                raise ValueError("prompts in one batch must be equally long: padding would come between audio and text")
            options["input_ids"] = input_ids = input_ids.to(self.device).expand(len(audio_embeds), -1)
            prompt_length = input_ids.shape[1]
        if is_silent is not None and is_silent.any() and self.config.silence_token_ids:
            silence = ForceSilenceCaption(is_silent, self.config.silence_token_ids, prompt_length)
            options["logits_processor"] = LogitsProcessorList([*(options.get("logits_processor") or []), silence])

        settings, inputs, used = self._caption_settings(generation_config, options, prompt_length)
        rows = max(settings.num_beams, settings.num_return_sequences)
        plain = not used.isdisjoint(_NEEDS_PLAIN_DECODER)
        prefix, cache = self.start_decoding(audio_embeds, style, input_ids, rows, precision, plain)
        settings.max_new_tokens = min(settings.max_new_tokens, self.max_positions - prefix.shape[1])
        if settings.cache_implementation is None:
            inputs["cache"] = cache
        covered = used <= COVERED_SETTINGS and isinstance(settings.eos_token_id, int) and settings.num_beams > 1
        if covered and isinstance(cache, Decoding):
            inputs["custom_generate"] = beam_search
        with warnings.catch_warnings():
            # Penalties that see only the caption are what we want.
            warnings.filterwarnings("ignore", "Passing `.*` with `inputs_embeds` and without `input_ids`")
            mask = prefix.new_ones(prefix.shape[:2], dtype=torch.long)
            return super().generate(generation_config=settings, inputs_embeds=prefix, attention_mask=mask, **inputs)

    def embeddings_of(
        self: Any, input_features: torch.Tensor | None, audio_embeds: torch.Tensor | None, **options: Any
    ) -> torch.Tensor:
        if (input_features is None) == (audio_embeds is None):
            raise ValueError("pass either input_features or audio_embeds")
        return self.encode_audio(input_features, **options) if audio_embeds is None else audio_embeds

    def decoding_step(self: Any, cache: Decoding, input_ids: torch.Tensor | None) -> CausalLMOutputWithPast:
        """What `forward` does for transformers' loops. Their first call brings the prefix, which has been run."""
        if input_ids is not None:
            cache.advance(input_ids[:, -1])
        logits: Any = cache.all_logits(self.config.get_text_config().vocab_size)[:, None]
        return CausalLMOutputWithPast(logits=logits, cache=cache)

    def _caption_settings(
        self: Any, given: GenerationConfig | None, options: dict[str, Any], prompt_length: int
    ) -> tuple[Any, dict[str, Any], set[str]]:
        """All settings, the options that are not settings, and the names of everything that is switched on."""
        for bound in ("max", "min"):
            length = options.pop(f"{bound}_length", getattr(given, f"{bound}_length", None))
            if length is not None and getattr(given, f"{bound}_new_tokens", None) is None:
                options.setdefault(f"{bound}_new_tokens", max(length - prompt_length, 0))
        if options.get("streamer") is not None and given is None:
            options.setdefault("num_beams", 1)  # beams cannot be streamed
        chosen: Mapping[str, Any] = (
            self.generation_config.to_diff_dict() | (given.to_diff_dict() if given else {}) | options
        )
        used = {name for name, value in chosen.items() if value is not None and value is not False}
        settings, inputs = self._prepare_generation_config(given, **options)
        settings.max_new_tokens = settings.max_length if settings.max_new_tokens is None else settings.max_new_tokens
        settings.max_length = settings.min_length = None
        return settings, inputs, used
