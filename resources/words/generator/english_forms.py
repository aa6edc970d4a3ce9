"""English inflection: which lemmas a word is a form of."""

import re
from collections.abc import Set
from functools import cache

import review_lists
import scowl
import wordnet
from lexicon import Families

_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]*|s?qu)[aeiouy][^aeiouwxy]")


def _with_s(lemma: str, pos: str) -> list[str]:
    if re.search(r"[^aeiou]y$", lemma):
        return [lemma[:-1] + "ies", lemma + "s"]
    if lemma.endswith(("s", "x", "z", "sh")):
        return [lemma + "es"]
    if lemma.endswith(("ch", "o")):
        return [lemma + "es", lemma + "s"]
    if pos == "n" and lemma.endswith("man"):
        return [lemma[:-2] + "en", lemma + "s"]
    return [lemma + "s"]


def _before_vowel(lemma: str, ending: str) -> list[str]:
    """The spellings of lemma + ed, ing, er or est."""
    if ending == "ing" and lemma.endswith("ie"):
        return [lemma[:-2] + "ying"]
    if lemma.endswith("e"):
        if ending != "ing":
            return [lemma[:-1] + ending]
        if lemma.endswith(("ee", "oe", "ye")) or lemma in ("be", "singe", "swinge"):
            return [lemma + ending]
        return [lemma[:-1] + ending, lemma + ending]
    if ending != "ing" and re.search(r"[^aeiou]y$", lemma):
        return [lemma[:-1] + "i" + ending, lemma + ending]
    doubled = lemma + ("k" if lemma.endswith("c") else lemma[-1]) + ending
    # One short syllable always doubles, which keeps "hoped" from "hop" and "rated" from "rat".
    if _SHORT_SYLLABLE.fullmatch(lemma):
        return [doubled]
    if re.search(r"[aeiou][^aeiouwxy]$", lemma):
        return [lemma + ending, doubled]
    return [lemma + ending]


def regular_forms(lemma: str, pos: str) -> list[str]:
    """Every spelling the rules allow; the dictionary decides which of them exist."""
    if pos == "n":
        return _with_s(lemma, pos)
    if pos == "v":
        return _with_s(lemma, pos) + _before_vowel(lemma, "ed") + _before_vowel(lemma, "ing")
    return _before_vowel(lemma, "er") + _before_vowel(lemma, "est") if pos == "a" else []


def _is_false_comparative(form: str, lemma: str) -> bool:
    # "Liver" and "forest" compare nothing: a real comparative has its superlative, and so back.
    known = scowl.levels(scowl.ALL_SPELLINGS)
    twin = form[:-2] + "est" if form.endswith("er") else form[:-3] + "er"
    return known.get(twin, 99) > max(known.get(form, 99), 50) or twin == lemma


@cache
def bases() -> dict[str, set[tuple[str, str]]]:
    """For each inflected form, the lemmas it inflects with their parts of speech."""
    known = scowl.levels(scowl.ALL_SPELLINGS)
    lemmas = wordnet.lemmas()
    found: dict[str, set[tuple[str, str]]] = {}
    for lemma, parts in lemmas.items():
        for pos in parts if lemma in known and len(lemma) > 1 else ():
            for form in regular_forms(lemma, pos):
                if form in known and not (pos == "a" and _is_false_comparative(form, lemma)):
                    found.setdefault(form, set()).add((lemma, pos))
    for pos in wordnet.FILE_NAMES:
        for form, listed in wordnet.irregular_forms(pos).items():
            found.setdefault(form, set()).update(
                (lemma, pos) for lemma in listed if pos in lemmas.get(lemma, ()) and lemma != form
            )
            # WordNet lists a form as its own base to say that the rules misread it.
            if form in listed:
                found[form] = {b for b in found[form] if b[1] != pos or b[0] in listed}
    for form, lemma in review_lists.pairs("en", "false_stems"):
        found[form] = {base for base in found.get(form, ()) if base[0] != lemma}
    return {form: options for form, options in found.items() if options}


def base_words(form: str) -> set[str]:
    return {lemma for lemma, _ in bases().get(form, ())}


def families(words: Set[str]) -> Families:
    found = {word: base_words(word) & words for word in words}
    for word, known in found.items():
        if not known or word in wordnet.lemmas():
            known.add(word)
    return found
