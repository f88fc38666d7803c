"""transformers' beam search, to the token, for the settings that captioning mostly uses.

The stock loop copies every beam's row of 50,257 scores about ten times a step, which costs as much as GPT-2 itself, and
carries finished clips to the end. This one changes scores in place, and lets finished clips leave the batch.
"""

from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig

from .beam_cache import Decoding, compacted

COVERED_SETTINGS = frozenset(
    {
        *("num_beams", "num_return_sequences", "length_penalty", "early_stopping"),
        *("repetition_penalty", "no_repeat_ngram_size", "max_new_tokens", "min_new_tokens"),
        *("bos_token_id", "eos_token_id", "pad_token_id", "use_cache", "transformers_version", "_from_model_config"),
    }
)
BLOCK = 64


def beam_search(
    model: Any, input_ids: torch.Tensor, generation_config: GenerationConfig, **inputs: Any
) -> torch.Tensor:
    """For `generate(custom_generate=...)`. Tokens are held as columns of `cache.logits` until the end."""
    settings: Any = generation_config
    cache: Decoding = inputs["cache"]
    beams, device = settings.num_beams, cache.logits.device
    token_ids = torch.arange(cache.logits.shape[1], device=device) if cache.token_ids is None else cache.token_ids
    end = int(torch.searchsorted(token_ids, settings.eos_token_id))
    results = [_Finished(settings) for _ in range(len(input_ids) // beams)]
    live = list(results)
    tokens = input_ids.to(device).view(len(live), beams, 0)
    totals = torch.full((len(live), beams), -1e9, device=device)
    totals[:, 0] = 0  # the beams start out equal, so only one may be continued
    for length in range(1, settings.max_new_tokens + 1):
        scores = cache.logits.log_softmax(-1, dtype=torch.float32)
        _penalise(scores, tokens.flatten(0, 1), settings, end)
        totals, parents, chosen = _best_continuations(scores.view(len(live), beams, -1), totals, 2 * beams)
        clips = torch.arange(len(live), device=device)[:, None]
        tokens = torch.cat([tokens[clips, parents], chosen[..., None]], dim=2)
        ended = (chosen == end) | (length == settings.max_new_tokens)
        for clip, rank in ended[:, :beams].nonzero().tolist():
            live[clip].add(float(totals[clip, rank]), tokens[clip, rank])
        totals, kept = totals.masked_fill(ended, -torch.inf).topk(beams)
        tokens = tokens[clips, kept]
        cache.reorder_cache((parents.gather(1, kept) + clips * beams).flatten())
        going = [n for n, best in enumerate(totals[:, 0].tolist()) if live[n].can_improve(best, length)]
        if not going:
            break
        if len(going) < len(live):
            holes, fillers = sorted(set(range(len(going))) - set(going)), [n for n in going if n >= len(going)]
            moves: Any = (*torch.tensor([holes, fillers], dtype=torch.long, device=device), len(going))
            for hole, filler in zip(holes, fillers, strict=True):
                live[hole] = live[filler]
            live, tokens, totals = live[: len(going)], compacted(tokens, *moves), compacted(totals, *moves)
            cache.drop_clips(*moves)
        cache.advance(token_ids[tokens[:, :, -1]].flatten())
    rows = [token_ids[row] for result in results for row in result.best(settings.num_return_sequences)]
    return pad_sequence(rows, batch_first=True, padding_value=settings.pad_token_id or settings.eos_token_id)


class _Finished:
    """The best finished captions of one clip, best first."""

    def __init__(self, settings: Any) -> None:
        self._settings = settings
        self._captions: list[tuple[float, torch.Tensor]] = []

    def add(self, total: float, tokens: torch.Tensor) -> None:
        self._captions.append((total / len(tokens) ** self._settings.length_penalty, tokens))
        self._captions = sorted(self._captions, key=lambda caption: -caption[0])[: self._settings.num_beams]

    def can_improve(self, best_total: float, length: int) -> bool:
        settings = self._settings
        if len(self._captions) < settings.num_beams:
            return length < settings.max_new_tokens
        if settings.early_stopping == "never" and settings.length_penalty > 0:
            length = settings.max_new_tokens
        return (
            settings.early_stopping is not True and best_total / length**settings.length_penalty > self._captions[-1][0]
        )

    def best(self, count: int) -> list[torch.Tensor]:
        return [tokens for _, tokens in self._captions[:count]]


def _penalise(scores: torch.Tensor, tokens: torch.Tensor, settings: Any, end: int) -> None:
    """`scores` [rows, outputs] are log-probabilities, and so never positive; `tokens` is [rows, length]."""
    length, size = tokens.shape[1], settings.no_repeat_ngram_size
    if settings.repetition_penalty not in (None, 1):
        scores.scatter_(1, tokens, scores.gather(1, tokens) * settings.repetition_penalty)
    if size and length >= size:
        ngrams = tokens.unfold(1, size, 1)
        repeats = (ngrams[..., :-1] == tokens[:, None, length + 1 - size :]).all(-1)
        scores.scatter_add_(1, ngrams[..., -1], torch.where(repeats, -torch.inf, 0.0))
    if length < (settings.min_new_tokens or 0):
        scores[:, end] = -torch.inf


def _best_continuations(
    scores: torch.Tensor, totals: torch.Tensor, count: int
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Total, beam and column of the `count` best of each clip, from `scores` [clips, beams, outputs].

    They lie in the `count` blocks of columns with the best maxima, and finding maxima is far cheaper than `topk`.
    """
    clips, _, outputs = scores.shape
    whole = outputs // BLOCK * BLOCK
    maxima = [scores[..., :whole].unflatten(-1, (whole // BLOCK, BLOCK)).amax(-1)]
    maxima += [scores[..., whole:].amax(-1, keepdim=True)] if whole < outputs else []
    peaks = torch.cat(maxima, dim=-1) + totals[..., None]
    blocks = peaks.flatten(1).topk(min(count, peaks[0].numel())).indices[..., None]
    beams = (blocks // peaks.shape[-1]).expand(-1, -1, BLOCK).flatten(1)
    columns = (blocks % peaks.shape[-1] * BLOCK + torch.arange(BLOCK, device=scores.device)).flatten(1)
    candidates = scores.view(clips, -1).gather(1, beams * outputs + columns.clamp(max=outputs - 1))
    best, picks = (candidates + totals.gather(1, beams)).masked_fill_(columns >= outputs, -torch.inf).topk(count)
    return best, beams.gather(1, picks), columns.gather(1, picks).clamp_(max=outputs - 1)
