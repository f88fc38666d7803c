"""A start for the linear map, from which a pretrained decoder can already copy a caption's words."""

from collections.abc import Sequence
from typing import Any

import torch

RARE_WORD_POWER, RARE_WORD_COUNT = 0.25, 10  # a token counts for (its count + the second) ** -(the first)
RIDGE = 1e-5


@torch.no_grad()
def fit_prefix_map(model: Any, inputs: torch.Tensor, token_ids: Sequence[Sequence[int]]) -> None:
    """Least squares from `inputs` [captions, size] to the embeddings of each caption's tokens.

    The vocabulary is dealt out over the prefix's positions, so that a position seldom has to hold two words at once.
    """
    words, length = model.get_input_embeddings().weight.float().cpu(), model.config.prefix_length
    rows = torch.tensor([row for row, ids in enumerate(token_ids) for _ in ids])
    tokens = torch.tensor([token for ids in token_ids for token in ids])
    counts = tokens.bincount(minlength=len(words)).float()
    mean = counts @ words / len(tokens)
    sums = inputs.new_zeros(len(words), inputs.shape[1]).index_add_(0, tokens, (inputs - inputs.mean(0))[rows])
    moments = inputs.T @ inputs / len(inputs) + RIDGE * torch.eye(inputs.shape[1])
    slopes = torch.linalg.solve(moments, sums.T * (counts + RARE_WORD_COUNT) ** -RARE_WORD_POWER)
    weight = torch.cat([(slopes[:, place::length] @ (words[place::length] - mean)).T for place in range(length)])
    spread = (weight @ moments * weight).sum(1).mean().sqrt()
    model.prefix_map.weight.copy_(weight * words[counts > 0].std() / spread)
    model.prefix_map.bias.copy_(mean.repeat(length))
