"""Muon (Jordan et al. 2024): momentum whose singular values are all brought near 1."""

from collections.abc import Iterable
from typing import Any

import torch

from modeling_peacs.precision import fast_float

MOMENTUM = 0.95
ITERATIONS = 5
QUINTIC = (3.4445, -4.7750, 2.0315)  # the authors' coefficients
ADAMW_UPDATE_RMS = 0.2  # steps of this size let both optimisers share a learning rate


class Muon(torch.optim.Optimizer):
    """torch's own always computes in bfloat16, which is 70 times slower on a processor that has to emulate it."""

    def __init__(self, matrices: Iterable[torch.Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for matrix in group["params"]:
                average = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                direction = matrix.grad.lerp(average.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)  # Nesterov
                size = group["lr"] * ADAMW_UPDATE_RMS * max(matrix.shape) ** 0.5
                matrix.mul_(1 - group["lr"] * group["weight_decay"]).sub_(_orthogonalised(direction), alpha=size)


def _orthogonalised(x: torch.Tensor) -> torch.Tensor:
    if len(x) > x.shape[1]:
        return _orthogonalised(x.T).T
    x = (x / x.norm().clamp(min=1e-7)).to(fast_float(x.device))
    first, third, fifth = QUINTIC
    for _ in range(ITERATIONS):
        gram = x @ x.T
        x = x.addmm(gram.addmm(gram, gram, beta=third, alpha=fifth), x, beta=first)
    return x
