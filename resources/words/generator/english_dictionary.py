"""Which English words are valid."""

from functools import cache

import english_forms
import review_lists
import scowl
import wordnet
from spelling import is_playable

_ALWAYS_UP_TO_LEVEL = 70
_SOMETIMES_LEVEL = 80
_RACK_LENGTH = 8


def _is_wanted(word: str, level: int) -> bool:
    if level != _SOMETIMES_LEVEL:
        return level <= _ALWAYS_UP_TO_LEVEL
    # Level 80 has the short words that tile players expect, and a mass of long ones nobody does.
    return len(word) <= _RACK_LENGTH or word in wordnet.lemmas() or word in english_forms.bases()


@cache
def words() -> frozenset[str]:
    found = {
        word
        for word, level in scowl.levels(scowl.ALL_SPELLINGS).items()
        if len(word) > 2 and word.isascii() and is_playable(word) and _is_wanted(word, level)
    }
    removed = review_lists.words("en", "removed")
    plurals = {word + ("es" if word.endswith("s") else "s") for word in removed}
    # What looks like the plural of a removed word may be a word of its own.
    found -= removed | (plurals - wordnet.lemmas().keys() - english_forms.bases().keys())
    found |= review_lists.words("en", "two_letters") | review_lists.words("en", "added")
    return frozenset(found)
