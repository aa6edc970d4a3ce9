"""Which of WordNet's glosses explain nothing to a reader who lacks the word."""

import re
from collections.abc import Iterator
from functools import cache
from os.path import commonprefix

import english_forms
import review_lists
import scowl
import wordnet
from lexicon import Familiarity, Lexicon

_KNOWN_UP_TO_LEVEL = 35
_SHORTEST_ROOT = 4
_LONGEST_ENDING = 3
_UNFAMILIAR_SHARE = 1 / 3
_MOST_UNFAMILIAR = 3
_RANK = re.compile(
    r"\b(?:sub|super)?"
    r"(?:(?:genus|genera|phylum)\b|(?:family|families|order|class|division|tribe) [A-Z])"
)
_LATIN_NAME = re.compile(r"\b[A-Z][a-z]+(?:idae|aceae|inae|formes|ptera|poda|mycetes|phyta)\b")


@cache
def _framing_words() -> set[str]:
    return review_lists.words("en", "function_words") | review_lists.words("en", "gloss_framing")


@cache
def _genera() -> set[str]:
    names = (word for synset in wordnet.synsets().values() for word in synset.words)
    return {name.removeprefix("genus ") for name in names if name.startswith("genus ")}


def _readings(word: str) -> Iterator[str]:
    yield word
    yield from english_forms.base_words(word)
    # Whoever knows "neat" can read "neatly" and "neatness".
    yield re.sub("(?:ly|ness)$", "", re.sub("i(?:ly|ness)$", "y", word))


def _tier(word: str, lexicon: Lexicon) -> Familiarity:
    return min(lexicon.familiarity.get(each, Familiarity.OBSCURE) for each in _readings(word))


def _difficulty(word: str, lexicon: Lexicon) -> int:
    """0 for a word that a reader can follow, 1 for one like "aerobic", 2 for "sporangium"."""
    levels = scowl.levels(scowl.ALL_SPELLINGS)
    if any(levels.get(reading, 99) <= _KNOWN_UP_TO_LEVEL for reading in _readings(word)):
        return 0
    return max(_tier(word, lexicon) - Familiarity.UNCOMMON, 0)


def _shares_root(word: str, other: str) -> bool:
    shorter = min(word, other, key=len)
    needed = max(_SHORTEST_ROOT, len(shorter) - _LONGEST_ENDING)
    return len(commonprefix((word, other))) >= needed or (
        len(other) > _SHORTEST_ROOT and other[:-1] in word
    )


def _names_taxon(gloss: str, lexicon: Lexicon) -> bool:
    genera = _genera().intersection(re.findall("[A-Z][a-z]+", gloss))
    return bool(_RANK.search(gloss) or _LATIN_NAME.search(gloss)) or any(
        _difficulty(name.lower(), lexicon) for name in genera
    )


def is_clear(word: str, gloss: str, lexicon: Lexicon) -> bool:
    """Not circular on an unfamiliar root, free of Latin and trade names, and mostly plain."""
    if _names_taxon(gloss, lexicon) or "trade name" in gloss:
        return False
    # A label such as "(botany)" explains nothing, and a name is neither familiar nor jargon.
    text = re.sub(r"^\([^)]*\)", "", gloss)
    telling = [w for w in re.findall(r"\b[A-Za-z]{3,}", text) if w not in _framing_words()]
    plain = [w for w in telling if w.islower()]
    if any(_shares_root(word, w) and _tier(w, lexicon) > Familiarity.UNCOMMON for w in plain):
        return False
    weight = sum(_difficulty(w, lexicon) for w in plain)
    return not weight or (weight <= _MOST_UNFAMILIAR and weight / len(telling) < _UNFAMILIAR_SHARE)
