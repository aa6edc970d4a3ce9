"""The German dictionary: wngerman without its names and abbreviations, and common compounds."""

import re
from collections.abc import Iterator, Set
from functools import cache

import german_compounds
import german_forms
import hunspell
import review_lists
from frequency import subtitle_ranks
from lexicon import Families
from names import known_names
from sources import HUNSPELL_DE, WNGERMAN
from spelling import fold_accents

ENDINGS = ("e", "en", "er", "es", "em", "n", "s", "st", "t", "te", "ten", "et", "ern", "nen")
_NOUN_ENDINGS = ("e", "en", "n", "er", "ern", "es", "nen", "se", "sen", "ses")
_GUESSED_ENDINGS = ("s", "em", *_NOUN_ENDINGS)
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


def _possible_bases(word: str) -> Iterator[str]:
    for stem in (word.removesuffix(ending) for ending in _GUESSED_ENDINGS):
        yield stem
        yield re.sub("[äöü](?=u?[^aeiouäöü]*(e[lnr])?$)", lambda m: fold_accents(m[0]), stem)
    yield re.sub("(?<=..)zu(?=...+n$)", "", word)


def _with_stems_linked(found: Families) -> Families:
    """Hunspell takes "Äpfel", "gemacht" and "rannte" for base words."""
    listed = german_forms.forms()
    links = {
        form: base
        for form, base in (listed.conjugated | listed.participles | listed.plurals).items()
        if base in found and form in found and form != base
    }
    for word, bases in found.items():
        for stem in (bases | {word}) & links.keys():
            if stem not in listed.headwords:
                bases = (bases - {stem}) | {links[stem]}
            elif stem == word:
                bases = bases | {links[stem]}
        found[word] = bases
    # Hunspell has no "Tablette", since "Tablett" makes the same spellings.
    for noun in (listed.nouns & found.keys()) - links.keys():
        # Any adjective can serve as a noun, as in "Dummer" and "Neues".
        if re.sub("(?<=e)[rs]$", "", noun) + "m" not in found:
            found[noun] = found[noun] | {noun}
    # Neither source knows the rarer compounds' forms.
    own = {word for word, bases in found.items() if word in bases and len(word) > 3}
    guessed = {
        word: {base}
        for word in own - listed.headwords
        for base in _possible_bases(word)
        if base != word and base in own and found[word] == {word}
    }
    return found | guessed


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
    return _with_stems_linked(compounds | {word: bases or {word} for word, bases in found.items()})


def goal_forms(known: Families) -> dict[str, str]:
    """Plurals not in s, participles, verbs' third persons and adjectives in e, with their bases."""
    listed = german_forms.forms()
    plurals = {form: base for form, base in listed.plurals.items() if not form.endswith("s")}
    strong = {
        form: base
        for form, base in listed.conjugated.items()
        if not form.startswith(base.removesuffix("n").removesuffix("e")) and form[-2:] != "st"
    }
    present = {
        re.sub("e?n$", ending, verb): verb
        for verb in listed.participles.values()
        for ending in ("t", "et")
    }
    adjectives = {w + "e": w for w in known if w + "em" in known and w not in listed.participles}
    # Mass nouns have plurals, and verbs forms, that nobody uses.
    used = {
        form: base
        for form, base in (present | strong | plurals).items()
        if form in subtitle_ranks("de")
    }
    found = adjectives | listed.participles | used
    return {form: base for form, base in found.items() if base in known.get(form, ())}


def regular_plurals(forms: Set[str], singulars: Set[str]) -> set[str]:
    """The forms that only add a plural ending to one of the singulars, as "Karten" does."""
    return {
        form
        for form, base in german_forms.forms().plurals.items()
        if form in forms and base in singulars and form.startswith(base)
    }
