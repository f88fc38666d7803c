"""GPT-2's body for training: it computes only the positions that the loss depends on.

Those of all captions are packed into one list. Only attention sees them on their padded grid.
"""

from typing import Any

import torch
from torch import nn
from torch.nn import functional as F

DROPOUT_LEVELS = 1 << 16


def scored_states(body: Any, embeds: torch.Tensor, scored: torch.Tensor) -> torch.Tensor:
    """What `body(inputs_embeds=embeds).last_hidden_state[scored]` gives, for a mask `scored` [captions, positions]."""
    needed = scored.flip(1).cumsum(1).flip(1) > 0  # attention is causal
    places = needed.flatten().nonzero()[:, 0]
    x = embeds + body.wpe.weight[: embeds.shape[1]]
    x = dropout(x.flatten(0, 1).index_select(0, places), body.drop)
    gelu = nn.GELU("tanh") if body.config.activation_function == "gelu_new" else None  # one operation for eight
    for block in body.h:
        qkv = block.attn.c_attn(block.ln_1(x))
        grid = qkv.new_zeros(scored.numel(), qkv.shape[1]).index_copy_(0, places, qkv)
        attended = _attend(block.attn, grid.unflatten(0, scored.shape)).flatten(0, 1)
        if block is body.h[-1]:  # from here on, nothing reads the prefix
            kept = scored[needed]
            x, places = x[kept], places[kept]
        x = x + dropout(block.attn.c_proj(attended.index_select(0, places)), block.attn.resid_dropout)
        hidden = (gelu or block.mlp.act)(block.mlp.c_fc(block.ln_2(x)))
        x = x + dropout(block.mlp.c_proj(hidden), block.mlp.dropout)
    return body.ln_f(x)


def _attend(attention: Any, qkv: torch.Tensor) -> torch.Tensor:
    """[captions, positions, 3 x width] to [captions, positions, width]."""
    query, key, value = (part.transpose(1, 2) for part in qkv.unflatten(2, (3, attention.num_heads, -1)).unbind(2))
    if qkv.is_cpu and attention.training:  # on short sequences the fused kernel's backward pass is slower
        future = qkv.new_full((qkv.shape[1], qkv.shape[1]), -torch.inf).triu(1)
        weights = torch.add(future, query @ key.mT, alpha=attention.scaling).softmax(-1)
        attended = dropout(weights, attention.attn_dropout) @ value
    else:
        share = attention.attn_dropout.p * attention.training
        attended = F.scaled_dot_product_attention(query, key, value, None, share, True, scale=attention.scaling)
    return attended.transpose(1, 2).flatten(2)


def dropout(x: torch.Tensor, layer: nn.Dropout) -> torch.Tensor:
    """A CPU draws random numbers one at a time, so each draw of 64 bits decides four values."""
    dropped = round(layer.p * DROPOUT_LEVELS)
    if not (x.is_cpu and layer.training and 0 < dropped < DROPOUT_LEVELS):
        return layer(x)
    draws = torch.empty(-(-x.numel() // 4), dtype=torch.int64).random_(-(2**63), None)
    kept = draws.view(torch.int16)[: x.numel()].view(x.shape) >= dropped - DROPOUT_LEVELS // 2
    return x * kept.to(x.dtype).mul_(DROPOUT_LEVELS / (DROPOUT_LEVELS - dropped))
