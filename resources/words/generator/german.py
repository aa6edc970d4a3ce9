"""The German dictionary: wngerman without its names and abbreviations, and common compounds."""

import re
from functools import cache

import german_compounds
import hunspell
import review_lists
from lexicon import Families
from names import known_names
from sources import HUNSPELL_DE, WNGERMAN

ENDINGS = ("e", "en", "er", "es", "em", "n", "s", "st", "t", "te", "ten", "et", "ern", "nen")
_NOUN_ENDINGS = ("e", "en", "n", "er", "ern", "es", "nen", "se", "sen", "ses")
_DERIVATIONS = frozenset("UVFJB")
_COMPOUNDING = frozenset("jge")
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


def _wngerman() -> set[str]:
    entries = set(WNGERMAN.read("usr/share/dict/ngerman").split())
    capitalised = {entry for entry in entries if entry.istitle()}
    names = {name.lower() for name in _names(capitalised)}
    nouns = {word.lower() for word in capitalised} - names - {name + "s" for name in names}
    removed = review_lists.words("de", "removed")
    # Only a noun can be the genitive of a removed name.
    nouns -= {word + "s" for word in removed} - review_lists.words("de", "not_names")
    return (nouns | {entry for entry in entries if entry.islower()}) - removed


@cache
def _hunspell_forms() -> Families:
    dictionary = hunspell.Dictionary(HUNSPELL_DE, "usr/share/hunspell/de_DE")
    return dictionary.forms(dictionary.suffix_flags() - _DERIVATIONS - _COMPOUNDING, _DERIVATIONS)


def checked_forms() -> Families:
    """Without the nouns, since Hunspell does not tell them from names."""
    return {word: bases for word, bases in _hunspell_forms().items() if word.islower()}


def families() -> Families:
    words = _wngerman()
    found: Families = {word: set() for word in words}
    noun_forms: Families = {}
    for word, bases in _hunspell_forms().items():
        if word.lower() in words:
            found[word.lower()].update(base.lower() for base in bases)
            for base in bases if word.istitle() else ():
                noun_forms.setdefault(base.lower(), set()).add(word.lower())
    compounds = german_compounds.families(words, noun_forms, checked_forms())
    return compounds | {word: bases or {word} for word, bases in found.items()}
