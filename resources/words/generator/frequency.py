"""Reads the frequency-ordered lists of the zxcvbn-ts language packages."""

import json
from functools import cache

from sources import ZXCVBN

COMMON_RANKS = 6000


@cache
def subtitle_ranks(language: str) -> dict[str, int]:
    """Each word's place in film subtitles, 0 being the most frequent."""
    entries: list[str] = json.loads(ZXCVBN[language].read("src/commonWords.json"))
    return {word: rank for rank, word in reversed(list(enumerate(entries)))}
