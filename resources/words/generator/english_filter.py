"""Which English words and senses a family game avoids."""

import re
from collections.abc import Callable, Set
from functools import cache

import english_forms
import public_filters
import review_lists
import scowl
import wordnet
from wordnet import Synset


@cache
def blocked() -> set[str]:
    """The listed words, and those of their inflections that have no other reading."""
    listed = review_lists.words("en", "blocked")
    innocent = review_lists.words("en", "innocent") | review_lists.words("en", "not_blocked")
    forms = {
        form
        for root in listed
        if not english_forms.base_words(root) & listed
        for pos in wordnet.lemmas().get(root, set()) | {"n"}
        for form in english_forms.regular_forms(root, pos)
        if english_forms.base_words(form) <= listed and form not in wordnet.lemmas()
    }
    return listed | (forms - innocent)


@cache
def _gloss_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{review_lists.pattern('en', name).pattern})", re.IGNORECASE)


@cache
def is_adult(synset: Synset) -> bool:
    return synset.is_offensive or bool(_gloss_pattern("adult_glosses").search(synset.gloss))


@cache
def is_upsetting(synset: Synset) -> bool:
    return is_adult(synset) or bool(_gloss_pattern("upsetting_glosses").search(synset.gloss))


def is_unsuitable(synset: Synset) -> bool:
    return bool(_gloss_pattern("unsuitable_glosses").search(synset.gloss))


def _has_offensive_sense(word: str) -> bool:
    senses = wordnet.senses().get(word, {}).values()
    return any(synset.is_offensive for synsets in senses for synset in synsets)


def _main_sense_is(word: str, judge: Callable[[Synset], bool]) -> bool:
    for senses in wordnet.senses().get(word, {}).values():
        own = [synset for synset in senses if word in synset.words]
        if own and judge(own[0]):
            return True
    return False


def _inflections(word: str) -> set[str]:
    # Slang is mostly missing from WordNet, so its part of speech is unknown.
    parts = wordnet.lemmas().get(word) or {"n", "v", "a"}
    forms = {form for pos in parts | {"n"} for form in english_forms.regular_forms(word, pos)}
    return forms | {word + "ly", word + "ness", word.removesuffix("y") + "iness"}


def _has_familiar_base_outside(form: str, roots: Set[str]) -> bool:
    levels = scowl.levels(scowl.ALL_SPELLINGS)
    return any(levels.get(base, 99) <= 35 for base in english_forms.base_words(form) - roots)


def _with_families(
    suspects: set[str], listed: set[str], innocent: Set[str], words: Set[str]
) -> set[str]:
    excused = {word for word in suspects if english_forms.base_words(word) & innocent}
    roots = (suspects - innocent - excused) | listed | blocked()
    # An inflection that has a rude sense of its own ("balls") stays out despite its base.
    roots |= {word for word in excused - innocent if word in public_filters.flagged("en")}
    forms = {form for root in roots for form in _inflections(root)}
    forms |= {word for word in words if english_forms.base_words(word) & roots}
    family = roots | forms
    forms = {form for form in forms - innocent if not _has_familiar_base_outside(form, family)}
    return {word for word in roots | forms if word in words}


def classes(words: Set[str], harmless: Set[str]) -> tuple[set[str], set[str]]:
    """The sensitive words, and the adult ones among them.

    `harmless` words were reviewed one by one, which outranks the automatic sources.
    """
    innocent = harmless | review_lists.words("en", "innocent")
    listed = review_lists.words("en", "sensitive")
    pattern = review_lists.pattern("en", "adult_patterns")
    suspects = public_filters.flagged("en", least_rating=2) & words
    suspects |= {word for word in words if pattern.search(word)}
    # WordNet's glosses are too rough a judge to keep a well-known word from being offered.
    levels = scowl.levels(scowl.ALL_SPELLINGS)
    suspects |= {w for w in words if levels.get(w, 99) > 35 and _main_sense_is(w, is_adult)}
    # Nobody misses a rare word, so one offensive sense is enough to withhold it.
    suspects |= {w for w in words if levels.get(w, 99) > 35 and _has_offensive_sense(w)}
    mild = innocent | review_lists.words("en", "not_adult")
    adult = _with_families(suspects, review_lists.words("en", "adult"), mild, words)

    pattern = review_lists.pattern("en", "sensitive_patterns")
    suspects |= public_filters.flagged("en") & words
    suspects |= {
        word for word in words if pattern.search(word) or _main_sense_is(word, is_upsetting)
    }
    sensitive = _with_families(suspects, listed, innocent, words) | adult

    identity = review_lists.words("en", "identity")
    identity |= {form for word in identity for form in english_forms.regular_forms(word, "n")}
    return sensitive - identity, adult - identity
