"""Which number formats a device computes in quickly, and linear layers in those formats."""

from collections.abc import Callable
from typing import Any

import torch
from torch.nn import functional as F

from .int8_products import int8_product

PRECISIONS = ("auto", "float32", "bfloat16", "float16", "int8")

# (input, added to the result) -> output
Linear = Callable[..., torch.Tensor]


def resolve_precision(precision: str | None, module: Any, allow_int8: bool) -> torch.dtype:
    """The format for a module's linear layers. One that is not suited to int8 takes the next fastest."""
    device = module.device
    if precision not in ("auto", "int8"):
        return module.dtype if precision is None else getattr(torch, precision)
    if allow_int8 and module.dtype == torch.float32 and has_fast_int8(device):
        return torch.int8
    if allow_int8 and precision == "int8":
        raise ValueError("int8 needs float32 weights and an x86 processor with AVX2")
    return fast_float(device) if module.dtype == torch.float32 else module.dtype


def fast_float(device: torch.device) -> torch.dtype:
    """A 16-bit format if the device has instructions for one; emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    if device.type == "cpu" and _cpu_has("avx512_bf16", "amx_bf16"):
        # This heeds ONEDNN_MAX_CPU_ISA, but alone it also accepts emulation.
        return torch.bfloat16 if torch.ops.mkldnn._is_mkldnn_bf16_supported() else torch.float32
    return torch.float32


def has_fast_int8(device: torch.device) -> bool:
    return device.type == "cpu" and _cpu_has("avx2")


def _cpu_has(*instructions: str) -> bool:
    return torch.backends.mkldnn.is_available() and any(map(torch.cpu.get_capabilities().get, instructions))


def make_linear(weight: torch.Tensor, bias: torch.Tensor | None, dtype: torch.dtype, gelu: str | None = None) -> Linear:
    """For `weight` [out, in]. `gelu` is None, or that activation's kind of approximation ("none" or "tanh").

    In the weights' own format it uses them as they are; in any other it holds a converted copy.
    """
    weight, bias = weight.detach(), weight.new_zeros(len(weight)) if bias is None else bias.detach()
    if dtype == torch.int8:
        return _int8_linear(weight.float(), bias.float(), gelu)
    if dtype == torch.bfloat16 and weight.is_cpu and fast_float(weight.device) == dtype:
        return _packed_linear(weight.to(dtype), bias.to(dtype), gelu)
    weight, bias = weight.to(dtype), bias.to(dtype)
    return lambda x, residual=None: _finish(F.linear(x.to(dtype), weight, bias), gelu, residual)


def _finish(y: torch.Tensor, gelu: str | None, residual: torch.Tensor | None) -> torch.Tensor:
    if gelu:
        y = F.gelu(y, approximate=gelu)
    return y if residual is None else residual + y


def _packed_linear(weight: torch.Tensor, bias: torch.Tensor, gelu: str | None) -> Linear:
    """oneDNN would otherwise rearrange the weights for its kernel at every call."""
    packed, fused = torch.ops.mkldnn._reorder_linear_weight(weight.contiguous()), torch.ops.mkldnn._linear_pointwise
    dtype = weight.dtype

    def linear(x: torch.Tensor, residual: torch.Tensor | None = None) -> torch.Tensor:
        if residual is not None and residual.dtype == dtype and not gelu:
            return fused.binary(x.to(dtype), residual, packed, bias, "add")
        return _finish(
            fused.default(x.to(dtype), packed, bias, "gelu" if gelu else "none", [], gelu or ""), None, residual
        )

    return linear


def _int8_linear(weight: torch.Tensor, bias: torch.Tensor, gelu: str | None) -> Linear:
    """Each token has its own scale, so one token's outliers do not blunt its batch."""
    multiply = int8_product(weight)
    gelu = gelu and "none"  # the exact one has a faster kernel, and differs from the other by far less than 8 bits do

    def linear(x: torch.Tensor, residual: torch.Tensor | None = None) -> torch.Tensor:
        peak = x.abs().amax(-1, keepdim=True).clamp_(min=1e-12)
        # The half rounds the conversion, which is vectorised only by way of int32.
        y = multiply((x * (127 / peak)).add_(128.5).int().byte())
        return _finish(torch.addcmul(bias, y, peak, out=y), gelu, residual)

    return linear
