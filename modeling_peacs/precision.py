"""Which number formats a device computes in quickly."""

import torch


def fast_float(device: torch.device) -> torch.dtype:
    """A 16-bit format if the device has instructions for one; emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    if device.type == "cpu" and torch.backends.mkldnn.is_available():
        native = any(torch.cpu.get_capabilities().get(flag) for flag in ("avx512_bf16", "amx_bf16"))
        if native and torch.ops.mkldnn._is_mkldnn_bf16_supported():  # the latter heeds ONEDNN_MAX_CPU_ISA
            return torch.bfloat16
    return torch.float32
