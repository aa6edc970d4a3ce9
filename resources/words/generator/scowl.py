"""Reads SCOWL, whose size levels run from 10 (commonest) to 95."""

from functools import cache

from sources import SCOWL
from spelling import fold_accents

SHARED = ("english",)
ALL_SPELLINGS = (*SHARED, "american", "variant_1", "variant_2", "variant_3", "british")


@cache
def levels(spellings: tuple[str, ...], kind: str = "words") -> dict[str, int]:
    """The lowest level of each entry of one kind, such as "words" or "abbreviations"."""
    found: dict[str, int] = {}
    for spelling in spellings:
        for path in SCOWL.path("usr/share/dict/scowl").glob(f"{spelling}-{kind}.*"):
            level = int(path.suffix[1:])
            for entry in path.read_text(encoding="utf-8").split():
                word = fold_accents(entry)
                found[word] = min(level, found.get(word, level))
    return found
