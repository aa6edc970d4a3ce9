"""Reads the model-labelled lists under lists/.

A list holds entries separated by white space; `#` starts a comment. `walk(s|ed)` stands for
walk, walks and walked, and `tr-(y|ies)` for try and tries without the stem itself.
"""

import re
from collections.abc import Iterator
from pathlib import Path

LISTS = Path(__file__).resolve().parent / "lists"
_ENTRY = re.compile(r"([^\W\d_]+)(?:(-?)\(([^()]+)\))?")


def lines(language: str, name: str) -> Iterator[str]:
    """A language need not have every list."""
    path = LISTS / language / f"{name}.txt"
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if content := line.partition("#")[0].strip():
            yield content


def words(language: str, name: str) -> set[str]:
    found: set[str] = set()
    for line in lines(language, name):
        for entry in line.split():
            match = _ENTRY.fullmatch(entry)
            if not match or entry != entry.lower():
                raise ValueError(f"lists/{language}/{name}.txt: malformed entry {entry!r}")
            stem, stem_is_no_word, endings = match.groups()
            if not stem_is_no_word:
                found.add(stem)
            if endings:
                found.update(stem + ending for ending in endings.split("|"))
    return found


def pairs(language: str, name: str) -> list[tuple[str, str]]:
    """A list whose entries are `left/right`."""
    return [entry.partition("/")[::2] for line in lines(language, name) for entry in line.split()]


def pattern(language: str, name: str) -> re.Pattern[str]:
    """A list whose entries are regular expressions, joined as alternatives."""
    return re.compile("|".join(entry for line in lines(language, name) for entry in line.split()))
