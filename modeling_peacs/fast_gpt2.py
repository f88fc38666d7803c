"""GPT-2 for inference, over a `BeamCache`."""

from collections.abc import Callable
from typing import Any

import torch
from torch.nn import functional as F
from transformers.pytorch_utils import Conv1D

from .beam_cache import BeamCache, Decoding
from .precision import Linear, make_linear

_GELU_KINDS = {"gelu": "none", "gelu_new": "tanh", "gelu_pytorch_tanh": "tanh"}
LOUD_CHANNELS = 16


class FastGpt2:
    """Only the linear layers compute in `dtype`: GPT-2's residual stream has outliers that 8 or 16 bits would blur."""

    def __init__(self, decoder: Any, dtype: torch.dtype, token_ids: torch.Tensor | None = None) -> None:
        """With `token_ids`, ascending, only those tokens get logits."""
        self.body, self.heads = decoder.transformer, decoder.config.n_head
        self.token_ids = None if token_ids is None else token_ids.to(decoder.device)
        gelu = _GELU_KINDS[decoder.config.activation_function]
        self.linears = [
            [
                make_linear(layer.weight.T, layer.bias, dtype, gelu if layer is block.mlp.c_fc else None)
                for layer in _layers(block)
            ]
            for block in self.body.h
        ]
        output = decoder.lm_head.weight
        self.head = _head(output if self.token_ids is None else output[self.token_ids], self.body.ln_f.weight, dtype)

    @staticmethod
    def supports(decoder: Any) -> bool:
        """Not with dropout active, nor with layers that an adapter or a quantiser has replaced."""
        plain = all(type(layer) is Conv1D for block in decoder.transformer.h for layer in _layers(block))
        plain = plain and type(decoder.lm_head) is torch.nn.Linear
        return plain and not decoder.training and decoder.config.activation_function in _GELU_KINDS

    def prefill(self, embeds: torch.Tensor, cache: BeamCache | None = None, keep: int = 1) -> torch.Tensor:
        """Logits [clips, keep, outputs] of the last positions of `embeds` [clips, positions, width]."""

        def attend(layer: int, qkv: torch.Tensor, scale: float) -> torch.Tensor:
            if cache:
                cache.write(layer, qkv)
            query, key, value = qkv.unbind(1)
            return F.scaled_dot_product_attention(query, key, value, is_causal=True, scale=scale)

        return self._logits(embeds + self.body.wpe.weight[: embeds.shape[1]], attend, keep)

    def step(self, tokens: torch.Tensor, position: int, cache: BeamCache) -> torch.Tensor:
        """Logits [clips, beams, outputs] after `tokens` [clips, beams]."""
        cache.begin_step()
        return self._logits(self.body.wte(tokens) + self.body.wpe.weight[position], cache.attend, cache.beams)

    def _logits(self, x: torch.Tensor, attend: Callable[..., torch.Tensor], keep: int) -> torch.Tensor:
        for layer, (block, (to_qkv, project, expand, contract)) in enumerate(
            zip(self.body.h, self.linears, strict=True)
        ):
            qkv = to_qkv(block.ln_1(x)).to(x.dtype).view(*x.shape[:2], 3, self.heads, -1).permute(0, 2, 3, 1, 4)
            attended = attend(layer, qkv, scale=block.attn.scaling).transpose(1, 2).reshape(x.shape)
            if layer == len(self.linears) - 1:
                x, attended = x[:, -keep:], attended[:, -keep:]
            x = project(attended.contiguous(), x)
            x = contract(expand(block.ln_2(x)), x)
        return self.head(self.body.ln_f(x))


def _layers(block: Any) -> tuple[Any, ...]:
    return block.attn.c_attn, block.attn.c_proj, block.mlp.c_fc, block.mlp.c_proj


def _head(weight: torch.Tensor, gains: torch.Tensor, dtype: torch.dtype) -> Linear:
    """GPT-2's last norm makes a few channels 100 times as large as the rest. They stay in the weights' own format."""
    if dtype == weight.dtype:
        return make_linear(weight, None, dtype)
    loud = gains.abs().argsort(descending=True)[:LOUD_CHANNELS]
    exact, rounded = weight.detach()[:, loud], make_linear(weight.index_fill(1, loud, 0), None, dtype)
    return lambda x: rounded(x.index_fill(-1, loud, 0), F.linear(x[..., loud], exact))


class Gpt2Decoding(Decoding):
    def __init__(self, gpt2: FastGpt2, prefix: torch.Tensor, beams: int) -> None:
        super().__init__(beams)
        self._gpt2, self._position, self.token_ids = gpt2, prefix.shape[1], gpt2.token_ids
        self._cache = BeamCache(prefix, len(gpt2.linears), gpt2.heads, beams, prefix.shape[1])
        self.logits = gpt2.prefill(prefix, self._cache)[:, 0].repeat_interleave(beams, dim=0)

    def advance(self, tokens: torch.Tensor) -> None:
        self.logits = self._gpt2.step(tokens.view(-1, self.beams), self._position, self._cache).flatten(0, 1)
        self._position += 1

    def reorder_cache(self, beam_idx: torch.Tensor) -> None:
        self._cache.reorder(beam_idx)

    def drop_clips(self, *moves: Any) -> None:
        self._cache.drop_clips(*moves)
