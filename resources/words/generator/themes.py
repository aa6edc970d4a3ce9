"""Checks the model-written theme packs, which are edited in place rather than generated."""

import os.path
import re
from collections.abc import Iterator
from pathlib import Path

import english_forms
from lexicon import Lexicon
from spelling import is_playable, tokens

NAMES = "animals food space nature sports music school travel body jobs".split()
_FEWEST_WORDS = 30
_FEWEST_OF_EACH_LENGTH = 4
_SHORTEST_STEM = 4
_SUFFIX = re.compile("(er|or|ist|ian|ing|ion|ment|ery|ness|less|s|e|y)$")


def _read(folder: Path, name: str) -> list[tuple[str, str]]:
    path = folder / "themes" / f"{name}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [(word, clue) for word, _, clue in (line.partition("\t") for line in lines)]


def words(folder: Path) -> set[str]:
    return {word for name in NAMES for word, _ in _read(folder, name)}


def clues(folder: Path) -> list[str]:
    return [clue for name in NAMES for _, clue in _read(folder, name)]


def _gives_english_away(word: str, token: str) -> bool:
    """Whether a clue's token holds the word, shares its stem or is one half of it."""
    for part in {token} | english_forms.base_words(token):
        # "Sun" is half of "sunflower", but "one" is no part of "bone".
        is_meaningful = len(part) >= (_SHORTEST_STEM if len(word) < 7 else 3)
        if word in part or (is_meaningful and (word.startswith(part) or word.endswith(part))):
            return True
    stem = _SUFFIX.sub("", word)
    return len(os.path.commonprefix((stem, token))) >= max(len(stem), _SHORTEST_STEM)


def _pack_faults(entries: list[tuple[str, str]], language: str, lexicon: Lexicon) -> Iterator[str]:
    listed = [word for word, _ in entries]
    if len(set(listed)) != len(listed) or len(listed) < _FEWEST_WORDS:
        yield f"needs {_FEWEST_WORDS} words or more, all different"
    for lengths in (range(3, 6), range(6, 8), range(8, 16)):
        if sum(len(word) in lengths for word in listed) < _FEWEST_OF_EACH_LENGTH:
            yield f"has too few words of {lengths[0]} to {lengths[-1]} letters"
    for word, clue in entries:
        if not is_playable(word) or not clue or "\t" in clue:
            yield f"{word!r} is not a lower-case word, a tab and a clue"
        if word in lexicon.adult or not lexicon.blocked.isdisjoint((word, *tokens(clue))):
            yield f"{word}: is adult, or holds a blocked word"
        for token in tokens(clue):
            if _gives_english_away(word, token) if language == "en" else word in token:
                yield f"{word}: {token!r} gives it away"


def faults(folder: Path, lexicon: Lexicon) -> Iterator[str]:
    for name in NAMES:
        found = _pack_faults(_read(folder, name), folder.name, lexicon)
        yield from (f"theme {name}: {fault}" for fault in found)
