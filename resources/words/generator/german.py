"""The German dictionary: wngerman without its names and abbreviations."""

import re

import review_lists
from names import known_names
from sources import WNGERMAN

ENDINGS = ("e", "en", "er", "es", "em", "n", "s", "st", "t", "te", "ten", "et", "ern", "nen")
_NOUN_ENDINGS = ("e", "en", "n", "er", "ern", "es", "nen", "se", "sen", "ses")
_UMLAUTS = str.maketrans("aouAOU", "äöüÄÖÜ")


def _declined_forms(noun: str) -> set[str]:
    """Forms that a noun may have and a name has not; both have the genitive in -s."""
    forms = {noun + ending for ending in _NOUN_ENDINGS}
    if vowel := re.search("(au|a|o|u)[^aouäöü]*$", noun, re.IGNORECASE):
        at = vowel.start()
        stem = noun[:at] + noun[at].translate(_UMLAUTS) + noun[at + 1 :]
        forms.update(stem + ending for ending in ("", "e", "en", "n", "er", "ern"))
    if noun.endswith(("a", "o", "um", "us", "on")):
        forms.update((noun[:-1] + "en", noun[:-2] + "en"))
    return forms - {noun}


def _names(capitalised: set[str]) -> set[str]:
    """German capitalises every noun, so a name is told by being listed and not declining."""
    nouns: set[str] = set()
    for word in capitalised:
        if forms := _declined_forms(word) & capitalised:
            nouns |= forms | {word}
    genitives = {word + "s" for word in capitalised}
    suspects = known_names() - review_lists.words("de", "not_names")
    return {word for word in capitalised - nouns - genitives if word.lower() in suspects}


def dictionary() -> set[str]:
    entries = set(WNGERMAN.read("usr/share/dict/ngerman").split())
    capitalised = {entry for entry in entries if entry.istitle()}
    names = {name.lower() for name in _names(capitalised)}
    nouns = {word.lower() for word in capitalised} - names - {name + "s" for name in names}
    removed = review_lists.words("de", "removed")
    words = nouns | {entry for entry in entries if entry.islower()}
    return words - removed - {word + "s" for word in removed}
