"""The form of caption that models learn and write (PEACS section 3.2)."""

import re
import unicodedata


def normalize_caption(text: str) -> str:
    """Lower case without punctuation. Apostrophes inside words stay; hyphens, slashes and commas part words."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = re.sub(r"(?<=\d)[.,](?=\d)|(?<!\w)'|'(?!\w)", "", text)
    return " ".join("".join(c if c == "'" or unicodedata.category(c)[0] in "LMN" else " " for c in text).split())


def repeats_a_word(caption: str) -> bool:
    """Whether a word of four letters or more comes twice, as in "oinking and oinking"."""
    words = [word for word in caption.split() if len(word) >= 4]
    return len(set(words)) < len(words)
