"""Settings that every captioning model has."""

from typing import Any

from transformers import PreTrainedConfig


class CaptionerConfig(PreTrainedConfig):
    """
    Args:
        styles: Names of caption styles, each a learned position after the prefix. The first is the default.
        silence_token_ids: The caption for digital silence, with its end token.
        license: The weights' licence, as a Hub identifier.
        terms: Conditions of use that the weights inherit from their training data.
        provenance: How the weights were trained and what they scored, for the model card.
    """

    styles: list[str] | None = None
    silence_token_ids: list[int] | None = None
    license: str | None = None
    terms: str | None = None
    provenance: dict[str, Any] | None = None
