"""What counts as a word's spelling."""

import re
import unicodedata

SHORTEST = 2
LONGEST = 15


def fold_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def is_playable(word: str) -> bool:
    return SHORTEST <= len(word) <= LONGEST and word.isalpha() and word == word.lower()


def tokens(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())
