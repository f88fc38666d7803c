"""Audio and captions in, a model's inputs out."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import BatchFeature, ProcessorMixin

from .caption_text import normalize_caption

IGNORED_LABEL = -100


class PeacsProcessor(ProcessorMixin):
    """A feature extractor and a tokenizer. `max_caption_tokens` counts the end token (PEACS section 2)."""

    feature_extractor: Any
    tokenizer: Any

    def __init__(self, feature_extractor: Any, tokenizer: Any, max_caption_tokens: int = 80) -> None:
        super().__init__(feature_extractor, tokenizer)
        self.max_caption_tokens = max_caption_tokens
        tokenizer.init_kwargs.pop("dtype", None)  # `pipeline()` hands it the model's, with which it cannot be saved

    def __call__(
        self,
        audio: Any = None,
        text: str | Sequence[str] | None = None,
        return_tensors: str | None = "pt",
        **audio_options: Any,
    ) -> BatchFeature:
        """The feature extractor's outputs for `audio`, and `labels` for `text`."""
        if audio is None and text is None:
            raise ValueError("pass audio, text or both")
        inputs = {} if audio is None else dict(self.feature_extractor(audio, **audio_options))
        if text is not None:
            inputs["labels"] = self.pad_labels(self.encode_captions([text] if isinstance(text, str) else text))
            if audio is not None and len(inputs["labels"]) != len(inputs["input_features"]):
                raise ValueError(f"{len(inputs['input_features'])} recordings but {len(inputs['labels'])} captions")
        return BatchFeature(inputs, tensor_type=return_tensors)

    def encode_captions(self, captions: Sequence[str]) -> list[list[int]]:
        """Token ids of the normalised captions, each closed by the end token."""
        texts = [normalize_caption(caption) for caption in captions]
        encoded = self.tokenizer(texts, add_special_tokens=False, return_attention_mask=False, verbose=False)
        return [[*ids[: self.max_caption_tokens - 1], self.tokenizer.eos_token_id] for ids in encoded["input_ids"]]

    def caption_token_ids(self) -> torch.Tensor:
        """Tokens that a normalised caption can hold: a third of GPT-2's have a capital or punctuation in them."""
        special = set(self.tokenizer.all_special_ids)
        # Byte-level vocabularies write a space as U+0120, and other bytes as characters that are all kept.
        excluded = re.compile(r"[^a-z0-9'\u00a1-\u00ff\u0120\u0122-\U0010ffff]").search
        vocabulary = self.tokenizer.get_vocab()
        return torch.tensor(sorted(n for token, n in vocabulary.items() if n in special or not excluded(token)))

    @staticmethod
    def pad_labels(token_ids: Sequence[Sequence[int]]) -> torch.Tensor:
        return pad_sequence([torch.tensor(ids) for ids in token_ids], batch_first=True, padding_value=IGNORED_LABEL)
