"""An epoch as a stream of batches. Its order depends on the seed alone, so a run resumes by replaying it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from modeling_peacs.batched_reading import batched

from .clips import Clip
from .splits import Selection

SHUFFLED_PAIRS = 100_000
SHUFFLED_BYTES = 512 << 20  # of embedded audio
SORTED_BATCHES = 16


@dataclass(frozen=True, slots=True)
class Example:
    clip: Clip
    caption: str
    seed: int  # of its crops and masks


def epoch_batches(selections: Sequence[Selection], batch_size: int, seed: str) -> Iterator[list[Example]]:
    """Every clip-caption pair once (PEACS section 3.2), shuffled, in batches of similar caption length."""
    rng = random.Random(seed)
    held: list[Example] = []
    held_bytes = 0
    for clip in _mixed(selections, rng):
        held += [Example(clip, caption, rng.getrandbits(62)) for caption in clip.captions]
        held_bytes += len(clip.data or b"")
        if len(held) >= batch_size and (len(held) >= SHUFFLED_PAIRS or held_bytes >= SHUFFLED_BYTES):
            rng.shuffle(held)
            rest = len(held) % batch_size
            yield from _by_length(held[rest:], batch_size, rng)
            held, held_bytes = held[:rest], 0
    rng.shuffle(held)
    yield from _by_length(held, batch_size, rng)


def _mixed(selections: Sequence[Selection], rng: random.Random) -> Iterator[Clip]:
    """Drawn in proportion to size, so that all corpora last the whole epoch."""
    streams = {iter(replace(part, source=part.source.shuffled(rng.getrandbits(32)))): part.clips for part in selections}
    while streams:
        [stream] = rng.choices(list(streams), list(streams.values()))
        if clip := next(stream, None):
            yield clip
        else:
            del streams[stream]


def _by_length(examples: list[Example], batch_size: int, rng: random.Random) -> list[list[Example]]:
    # In a small corpus a caption's length can give away its class; sorting only a small share keeps batches mixed.
    window = batch_size * min(SORTED_BATCHES, max(1, len(examples) // batch_size // SORTED_BATCHES))
    batches = [
        batch
        for part in batched(examples, window)
        for batch in batched(sorted(part, key=lambda example: len(example.caption)), batch_size)
    ]
    rng.shuffle(batches)
    return batches
