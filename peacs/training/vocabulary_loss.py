"""The output layer and its cross-entropy as one operation, a block of the vocabulary at a time.

Done plainly, they fill four tensors of [tokens, vocabulary]. This fills one, in blocks that a CPU multiplies faster.
"""

from typing import Any

import torch

BLOCK_ROWS = 4096


def vocabulary_loss(states: torch.Tensor, weight: torch.Tensor, labels: torch.Tensor, smoothing: float) -> torch.Tensor:
    """`cross_entropy(states @ weight.T, labels, label_smoothing=smoothing)`, with its products under any autocast."""
    return _VocabularyLoss.apply(states, weight, labels[:, None], smoothing)


class _VocabularyLoss(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, states: torch.Tensor, weight: torch.Tensor, labels: torch.Tensor, smoothing: float) -> Any:
        blocks = [states @ rows.T for rows in weight.split(BLOCK_ROWS)]
        log_total = torch.stack([block.float().logsumexp(1, keepdim=True) for block in blocks]).logsumexp(0)
        losses, even_share = torch.zeros_like(log_total), smoothing / len(weight)
        for number, block in enumerate(blocks):
            log_probs = block.float().sub_(log_total)
            share = (labels // BLOCK_ROWS == number).float() * (1 - smoothing)
            column = (labels % BLOCK_ROWS).clamp(max=block.shape[1] - 1)
            losses -= share * log_probs.gather(1, column) + even_share * log_probs.sum(1, keepdim=True)
            # The logits make way for their gradient: the probabilities less the target's.
            block.copy_(log_probs.exp_().sub_(even_share).scatter_add_(1, column, -share))
        ctx.save_for_backward(states, weight, *blocks)
        return losses.mean()

    @staticmethod
    def backward(ctx: Any, *grads: torch.Tensor) -> Any:
        states, weight, *blocks = ctx.saved_tensors
        scale, dtype = grads[0] / len(states), blocks[0].dtype
        to_states, to_weight = torch.zeros_like(states), None
        for block, rows in zip(blocks, weight.split(BLOCK_ROWS), strict=True):
            to_states += block @ rows.to(dtype)
        if ctx.needs_input_grad[1]:
            to_weight, scaled = torch.empty_like(weight), (states * scale).to(dtype)
            for block, rows in zip(blocks, to_weight.split(BLOCK_ROWS), strict=True):
                rows.copy_(block.T @ scaled)
        return to_states * scale, to_weight, None, None
