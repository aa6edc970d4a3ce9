"""The daily Solo racks: goal words of eight tiles that make a fair number of goal words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from lexicon import Familiarity, Lexicon
from spelling import Tiles

TIERS = (Familiarity.COMMON, Familiarity.UNCOMMON)
SIZE = 8
SHORTEST_GOAL = 4
_GOALS = range(20, 36)


class Rack(NamedTuple):
    word: str
    tier: Familiarity


def _words(lexicon: Lexicon, tiles: Tiles, tier: Familiarity) -> Iterator[str]:
    anagrams: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for word in lexicon.goals:
        if lexicon.familiarity[word] <= tier:
            anagrams[tuple(sorted(tiles.spell(word)))].append(word)
    spellings = {rack: len(set(map(tiles.spell, words))) for rack, words in anagrams.items()}
    for rack, words in anagrams.items():
        if len(rack) == SIZE:
            parts = {p for size in range(SHORTEST_GOAL, SIZE + 1) for p in combinations(rack, size)}
            if sum(spellings.get(part, 0) for part in parts) in _GOALS:
                yield min(words, key=lambda word: (lexicon.familiarity[word], word))


def build(lexicon: Lexicon, tiles: Tiles) -> list[Rack]:
    return sorted(Rack(word, tier) for tier in TIERS for word in _words(lexicon, tiles, tier))


def file_lines(racks: list[Rack]) -> list[str]:
    return [f"{word}\t{tier:d}" for word, tier in racks]
