"""CLAP's audio tower for inference: the same sums as transformers' module, in fewer passes over memory.

Tokens stay in the order of the current block's windows, so rolling, partitioning and undoing both is one gather.
"""

from dataclasses import dataclass
from typing import Any

import torch
from torch.nn import functional as F

from .precision import Linear, make_linear

CPU_CLIPS_AT_ONCE = 2  # the activations of more would take fresh pages from the system in every layer


@dataclass
class _Step:
    """A transformer block, or the merging of 2 x 2 patches, which has only `norm` and `project`."""

    gather: torch.Tensor
    norm: Linear
    project: Linear
    qkv: Linear | None = None
    bias: torch.Tensor | None = None  # [windows or 1, heads, window tokens, window tokens]
    mlp: tuple[Linear, Linear, Linear] | None = None


class FastHtsat:
    def __init__(self, encoder: Any, dtype: torch.dtype) -> None:
        self.tower, self.projection = encoder.audio_model.audio_encoder, encoder.audio_projection
        self.linear_dtype, self.dtype = dtype, dtype if dtype.is_floating_point else torch.float32
        self.steps: list[_Step] = []
        place = None  # where each position of the grid now is
        for stage, (height, width) in zip(self.tower.layers, self.tower.input_resolutions, strict=True):
            grid = place = torch.arange(height * width, device=encoder.device)
            for block in stage.blocks:
                block.set_shift_and_window_size((height, width))
                shift, size = int(block.shift_size), block.window_size
                rolled = grid.view(height, width).roll((-shift, -shift), (0, 1))
                order = rolled.view(height // size, size, width // size, size).transpose(1, 2).flatten()
                mask = block.get_attn_mask(height, width, torch.float32, encoder.device)
                self.steps.append(self._block(block, place[order], mask))
                place = order.argsort()
            if merge := stage.downsample:
                order = grid.view(height // 2, 2, width // 2, 2).permute(0, 2, 3, 1).flatten()
                self.steps.append(_Step(place[order], self._norm(merge.norm), self._linear(merge.reduction)))

    @staticmethod
    def supports(encoder: Any) -> bool:
        tower = encoder.audio_model.audio_encoder
        whole_windows = all(side % encoder.config.window_size == 0 for grid in tower.input_resolutions for side in grid)
        plain = all(type(layer) is torch.nn.Linear for layer in tower.modules() if hasattr(layer, "in_features"))
        return whole_windows and plain and encoder.config.hidden_act == "gelu" and encoder.config.qkv_bias

    def __call__(self, features: torch.Tensor, is_longer: torch.Tensor) -> torch.Tensor:
        """[clips, 4, frames, bins] to [clips, embedding]."""
        size = CPU_CLIPS_AT_ONCE if features.is_cpu else len(features)
        parts = zip(features.split(size), is_longer.flatten().bool().split(size), strict=True)
        return self.projection(torch.cat([self._pooled(*part) for part in parts]))

    def _pooled(self, features: torch.Tensor, is_longer: torch.Tensor) -> torch.Tensor:
        x = self._patches(features, is_longer).to(self.dtype)
        for step in self.steps:
            x = x.index_select(1, step.gather)
            if step.mlp is None:
                x = step.project(step.norm(x.view(len(x), -1, 4 * x.shape[-1])))
            else:
                norm, expand, contract = step.mlp
                x = step.project(self._attend(step, x), x)
                x = contract(expand(norm(x)), x)
        return self.tower.norm(x.to(features.dtype)).mean(1)

    def _patches(self, features: torch.Tensor, is_longer: torch.Tensor) -> torch.Tensor:
        tower, norm = self.tower, self.tower.batch_norm
        longer = is_longer.nonzero()[:, 0] if tower.enable_fusion else is_longer[:0]
        features = features if len(longer) else features[:, :1]  # a short clip's other views are never read
        scale = norm.weight * (norm.running_var + norm.eps).rsqrt()
        features = torch.addcmul(norm.bias - norm.running_mean * scale, features, scale)
        return tower.patch_embed(tower.reshape_mel2img(features), longer)

    @staticmethod
    def _attend(step: Any, x: torch.Tensor) -> torch.Tensor:
        heads, tokens = step.bias.shape[1:3]
        qkv = step.qkv(step.norm(x)).view(len(x), -1, tokens, 3, heads, x.shape[-1] // heads)
        query, key, value = qkv.permute(3, 0, 1, 4, 2, 5).contiguous()  # [clips, windows, heads, tokens, head width]
        return ((query @ key.mT).add_(step.bias).softmax(-1) @ value).transpose(2, 3).reshape(x.shape)

    def _block(self, block: Any, gather: torch.Tensor, mask: torch.Tensor | None) -> _Step:
        inner = block.attention.self
        parts = ((inner.query, inner.attention_head_size**-0.5), (inner.key, 1), (inner.value, 1))
        weight, bias = (
            torch.cat([getattr(layer, name) * scale for layer, scale in parts]) for name in ("weight", "bias")
        )
        tokens = block.window_size**2
        relative = inner.relative_position_bias_table[inner.relative_position_index.flatten()].T.view(
            1, -1, tokens, tokens
        )
        return _Step(
            gather,
            self._norm(block.layernorm_before),
            self._linear(block.attention.output.dense),
            make_linear(weight, bias, self.linear_dtype),
            (relative if mask is None else relative + mask[:, None]).to(self.dtype).contiguous(),
            (
                self._norm(block.layernorm_after),
                self._linear(block.intermediate.dense, "none"),
                self._linear(block.output.dense),
            ),
        )

    def _linear(self, layer: Any, gelu: str | None = None) -> Linear:
        return make_linear(layer.weight, layer.bias, self.linear_dtype, gelu)

    def _norm(self, layer: Any) -> Linear:
        weight, bias = layer.weight.to(self.dtype), layer.bias.to(self.dtype)
        return lambda x: F.layer_norm(x, layer.normalized_shape, weight, bias, layer.eps)
