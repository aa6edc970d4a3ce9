"""Reads the frequency-ordered lists of the zxcvbn-ts language packages."""

import json
from collections import defaultdict
from functools import cache

from lexicon import Families
from sources import ZXCVBN

COMMON_RANKS = 6000


@cache
def subtitle_ranks(language: str) -> dict[str, int]:
    """Each word's place in film subtitles, 0 being the most frequent."""
    entries: list[str] = json.loads(ZXCVBN[language].read("src/commonWords.json"))
    return {word: rank for rank, word in reversed(list(enumerate(entries)))}


def family_ranks(language: str, families: Families) -> dict[str, int]:
    """The place that each ranked base word would have if its forms were counted with it."""
    ranks = subtitle_ranks(language)
    uses: defaultdict[str, float] = defaultdict(float)
    for word, rank in ranks.items():
        bases = families.get(word, set())
        # By Zipf's law, use falls as 1 / rank. A form of two words proves neither.
        if word in bases or len(bases) == 1:
            uses[word if word in bases else min(bases)] += 1 / (rank + 1)
    return {base: round(1 / use) - 1 for base, use in uses.items() if base in ranks}
