"""oneDNN's 8-bit matrix products, over weights that are packed once and have a scale for each output row."""

from collections.abc import Callable
from functools import cache

import torch

Product = Callable[[torch.Tensor], torch.Tensor]

# Bytes from 1 to 255 stand for -1 to 1. For signed input oneDNN falls back to a kernel a thousand times slower.
_INPUT = (1 / 127, 128)
_FLOAT_OUTPUT = (1.0, 0, torch.float32, "none", (), "")
_POINTWISE = ((1, 1), (0, 0), (1, 1), 1)  # stride, padding, dilation, groups


def int8_product(weight: torch.Tensor) -> Product:
    """From bytes [..., in] to floats [..., out], for `weight` [out, in]."""
    return _by_matmul(weight) if _uses_vnni() else _by_convolution(weight)


@cache
def _uses_vnni() -> bool:
    """Without those instructions a sum of two large products saturates at 16 bits, which the trial shows."""
    return bool(_by_matmul(torch.ones(64, 64))(torch.full((64, 64), 255, dtype=torch.uint8)).sub(64).abs().max() < 1)


def _by_matmul(weight: torch.Tensor) -> Product:
    values, scales, zeros = _quantised(weight, 127)
    packed, multiply = torch.ops.onednn.qlinear_prepack(values, None), torch.ops.onednn.qlinear_pointwise.default
    return lambda x: multiply(x, *_INPUT, packed, scales, zeros, None, *_FLOAT_OUTPUT)


def _by_convolution(weight: torch.Tensor) -> Product:
    """With 7-bit weights, which cannot saturate. Under AVX2 oneDNN's matmul would pack them anew at every call."""
    values, scales, zeros = _quantised(weight, 63)
    packed = torch.ops.onednn.qconv_prepack(values[..., None, None], scales, *_INPUT, *_POINTWISE, None)
    convolve = torch.ops.onednn.qconv_pointwise.default

    def multiply(x: torch.Tensor) -> torch.Tensor:
        image = x.reshape(1, -1, 1, x.shape[-1]).permute(0, 3, 1, 2)  # channels last, so nothing is moved
        y = convolve(image, *_INPUT, packed, scales, zeros, None, *_POINTWISE, *_FLOAT_OUTPUT)
        return y.permute(0, 2, 3, 1).reshape(*x.shape[:-1], -1)

    return multiply


def _quantised(weight: torch.Tensor, limit: int) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    scales = weight.abs().amax(1).clamp(min=1e-12) / limit
    values = (weight / scales[:, None]).round_().to(torch.int8).contiguous()
    return values, scales, torch.zeros(len(scales), dtype=torch.long)
