"""The keywords that CNN10 is pre-trained to tag (Chen et al. 2020, section 4.2, with their code's rules)."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from processing_peacs import normalize_caption

from .recipe import Keywords

SENTENCE_MARKERS = 2  # the authors count their start and end tokens among the most frequent words
_SUFFIXES = [re.compile(f"{suffix}$") for suffix in ("ing", ".ing", "ly", ".ly", "s", "es", "d", "ed")]


def stem(word: str, known: Collection[str]) -> str:
    """The first remainder that is a known word. No silent e is restored, and a chance match counts: card, car."""
    remainders = (suffix.sub("", word) for suffix in _SUFFIXES if suffix.search(word))
    return next((remainder for remainder in remainders if remainder in known), word)


def choose_keywords(captions: Iterable[str], settings: Keywords) -> list[str]:
    """The most frequent first."""
    counts = Counter(word for caption in captions for word in normalize_caption(caption).split())
    ranked = [word for word, _ in counts.most_common()]
    frequent = ranked[: max(0, settings.frequent_stop_words - SENTENCE_MARKERS)]
    short = sorted((word for word in ranked[len(frequent) :] if len(word) in (3, 4)), key=lambda w: -counts[w] / len(w))
    # In a vocabulary with no words to spare, the most frequent ones are the names of the sounds.
    stop_words = [*frequent, *short[: settings.short_stop_words]][: max(0, len(counts) - settings.count)]
    dropped = {word for word in stop_words if counts[word[:-1] if word.endswith("s") else f"{word}s"] <= 2}
    kept = {word: count for word, count in counts.items() if len(word) > 2 and word not in dropped}
    stems: Counter[str] = Counter()
    for word, count in kept.items():
        stems[stem(word, kept)] += count
    return [word for word, _ in stems.most_common(settings.count)]


def keywords_in(caption: str, keywords: Collection[str]) -> set[str]:
    words = normalize_caption(caption).split()
    return {word if word in keywords else stem(word, keywords) for word in words}.intersection(keywords)
