"""Checks the model-written theme packs, which are edited in place rather than generated."""

import os.path
import re
from collections.abc import Iterator
from pathlib import Path

import english_filter
import english_forms

NAMES = "animals food space nature sports music school travel body jobs".split()
_FEWEST_WORDS = 60
_FEWEST_OF_EACH_LENGTH = 8
_SHORTEST_STEM = 4
_SUFFIX = re.compile("(er|or|ist|ian|ing|ion|ment|ery|ness|less|s|e|y)$")


def read(folder: Path, name: str) -> list[tuple[str, str]]:
    lines = (folder / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [(word, clue) for word, _, clue in (line.partition("\t") for line in lines)]


def gives_away(word: str, token: str) -> bool:
    """Whether a clue's token holds the word, shares its stem or is one half of it."""
    for part in {token} | english_forms.base_words(token):
        # "Sun" is half of "sunflower", but "one" is no part of "bone".
        is_meaningful = len(part) >= (_SHORTEST_STEM if len(word) < 7 else 3)
        if word in part or (is_meaningful and (word.startswith(part) or word.endswith(part))):
            return True
    stem = _SUFFIX.sub("", word)
    return len(os.path.commonprefix((stem, token))) >= max(len(stem), _SHORTEST_STEM)


def _pack_faults(entries: list[tuple[str, str]]) -> Iterator[str]:
    words = [word for word, _ in entries]
    if len(set(words)) != len(words) or len(words) < _FEWEST_WORDS:
        yield f"needs {_FEWEST_WORDS} words or more, all different"
    for lengths in (range(3, 6), range(6, 8), range(8, 16)):
        if sum(len(word) in lengths for word in words) < _FEWEST_OF_EACH_LENGTH:
            yield f"has too few words of {lengths[0]} to {lengths[-1]} letters"
    for word, clue in entries:
        if not re.fullmatch("[a-z]{3,15}", word) or not clue or "\t" in clue:
            yield f"{word!r} is not a lower-case word, a tab and a clue"
        tokens = re.findall("[a-z]+", clue.lower())
        if not english_filter.blocked().isdisjoint((word, *tokens)):
            yield f"{word}: holds a blocked word"
        yield from (f"{word}: {t!r} gives it away" for t in tokens if gives_away(word, t))


def faults(folder: Path) -> Iterator[str]:
    if {path.stem for path in folder.glob("*.txt")} != set(NAMES):
        yield f"the packs must be exactly {', '.join(NAMES)}"
        return
    for name in NAMES:
        yield from (f"pack {name}: {fault}" for fault in _pack_faults(read(folder, name)))
