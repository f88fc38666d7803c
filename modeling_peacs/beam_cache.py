"""Decoding state in which a clip's beams share one set of keys and values that is never reordered."""

from typing import Any

import torch
from torch.nn import functional as F
from transformers import Cache

STEPS_RESERVED = 16


class Decoding(Cache):
    """What a search needs of a decoder. transformers' loops take it as their `cache`.

    There are `beams` rows for each clip. `logits` [rows, outputs] are for the next token; column i is the token
    `token_ids[i]`, or the token i if `token_ids` is None.
    """

    logits: torch.Tensor
    token_ids: torch.Tensor | None = None

    def __init__(self, beams: int) -> None:
        super().__init__(layers=[])
        self.beams = beams

    def advance(self, tokens: torch.Tensor) -> None:
        """Append one token to each row, and update `logits`."""
        raise NotImplementedError

    def reorder_cache(self, beam_idx: torch.Tensor) -> None:
        """Row i continues what was row `beam_idx[i]`, of the same clip."""
        raise NotImplementedError

    def drop_clips(self, *moves: Any) -> None:
        """Keep only some clips; `moves` are the last three arguments of `compacted`."""
        raise NotImplementedError

    def all_logits(self, vocabulary: int) -> torch.Tensor:
        if self.token_ids is None:
            return self.logits
        return self.logits.new_full((len(self.logits), vocabulary), -torch.inf).index_copy_(
            1, self.token_ids, self.logits
        )


def compacted(tensor: torch.Tensor, holes: torch.Tensor, fillers: torch.Tensor, remaining: int) -> torch.Tensor:
    """The first `remaining` clips, once the clips `fillers` have moved to the places `holes`. No other is copied."""
    tensor[holes] = tensor[fillers]
    return tensor[:remaining]


class BeamCache:
    """A clip's beams are the query positions of one attention call, and a mask says which keys each descends from.

    The prefix is stored once a clip. Each step adds `beams` keys, and reordering beams only reorders the mask.
    """

    def __init__(self, like: torch.Tensor, layers: int, heads: int, beams: int, prefix_length: int) -> None:
        """`like` [clips, ..., width] gives the sizes, device and format."""
        self.beams, self.length = beams, prefix_length
        capacity = prefix_length + STEPS_RESERVED * beams
        shape = (len(like), 2, heads, capacity, like.shape[-1] // heads)
        self._stores = [like.new_empty(shape) for _ in range(layers)]
        self._mask = like.new_zeros(len(like), 1, beams, prefix_length)
        self._own_key = torch.eye(beams).log().to(like)

    def write(self, layer: int, qkv: torch.Tensor) -> None:
        """Store the keys and values of `qkv` [clips, 3, heads, positions, head width] as the newest positions."""
        self._stores[layer][:, :, :, self.length - qkv.shape[3] : self.length] = qkv[:, 1:]

    def begin_step(self) -> None:
        self.length += self.beams
        self._mask = torch.cat([self._mask, self._own_key.expand(len(self._mask), 1, -1, -1)], dim=-1)
        if self.length > self._stores[0].shape[3]:
            self._stores = [F.pad(store, (0, 0, 0, STEPS_RESERVED * self.beams)) for store in self._stores]

    def attend(self, layer: int, qkv: torch.Tensor, **options: Any) -> torch.Tensor:
        self.write(layer, qkv)
        keys, values = self._stores[layer][:, :, :, : self.length].unbind(1)
        return F.scaled_dot_product_attention(qkv[:, 0], keys, values, self._mask, **options)

    def reorder(self, rows: torch.Tensor) -> None:
        self._mask = self._mask.flatten(0, 2).index_select(0, rows.to(self._mask.device)).view_as(self._mask)

    def drop_clips(self, holes: torch.Tensor, fillers: torch.Tensor, remaining: int) -> None:
        self._mask = compacted(self._mask, holes, fillers, remaining)
        for store in self._stores:
            compacted(store[:, :, :, : self.length], holes, fillers, remaining)
        self._stores = [store[:remaining] for store in self._stores]
