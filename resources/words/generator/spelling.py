"""What counts as a word's spelling."""

import json
import re
import unicodedata
from pathlib import Path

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


class Tiles:
    """Spells words with the letters of a language.json, as the games do."""

    def __init__(self, description: Path) -> None:
        self._letters: str = json.loads(description.read_text(encoding="utf-8"))["letters"]

    def spell(self, word: str) -> str:
        capitals = word.replace("œ", "oe").replace("æ", "ae").upper()
        return "".join(c if c in self._letters else fold_accents(c) for c in capitals)
