"""The French dictionary: wfrench, with the newer and missing words of Dicollecte."""

import re
from functools import cache

import hunspell
import review_lists
from frequency import subtitle_ranks
from lexicon import Families
from sources import HUNSPELL_FR, WFRENCH

ENDINGS = ("s", "x", "e", "es")
_LIGATURE = re.compile(r"oe(?=u|il|d[èéi]|soph|n[oa]|str[aeou]|cum)|(?<=^f)oe(?=t)|(?<=^c)oe(?=l)")
_TWO_VOWELS = re.compile(r"(co|gro|mino)en")
# Most of Dicollecte's shorter entries are symbols.
_SHORTEST_ADDITION = 4


@cache
def checked_forms() -> Families:
    dictionary = hunspell.Dictionary(HUNSPELL_FR, "usr/share/hunspell/fr")
    return dictionary.forms(dictionary.suffix_flags())


def _wfrench() -> set[str]:
    entries = WFRENCH.read("usr/share/dict/french").split()
    # It spells the ligature as two letters. An acute u is no French letter, but a misprint.
    return {w if _TWO_VOWELS.match(w) else _LIGATURE.sub("œ", w) for w in entries if "ú" not in w}


def families() -> Families:
    checked = checked_forms()
    words = _wfrench()
    attested = words | subtitle_ranks("fr").keys()
    words |= {
        word
        for word, bases in checked.items()
        if any(base in attested and len(base) >= _SHORTEST_ADDITION for base in bases)
        if len(word) >= _SHORTEST_ADDITION
    }
    removed = review_lists.words("fr", "removed")
    # "Plus" looks like the plural of a removed word, and is not.
    plurals = {word + "s" for word in removed}
    words -= removed | {word for word in plurals if checked.get(word, set()) <= removed}
    return {word: checked.get(word, {word}) for word in words}
