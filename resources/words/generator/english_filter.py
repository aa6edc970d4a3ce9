"""Which English words and senses a family game avoids."""

import re
from collections.abc import Set
from functools import cache

import english_forms
import public_filters
import review_lists
import wordnet
from wordnet import Synset


@cache
def blocked() -> set[str]:
    return review_lists.words("en", "blocked")


@cache
def _gloss_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{review_lists.pattern('en', name).pattern})", re.IGNORECASE)


@cache
def is_upsetting(synset: Synset) -> bool:
    return synset.is_offensive or bool(_gloss_pattern("upsetting_glosses").search(synset.gloss))


def is_unsuitable(synset: Synset) -> bool:
    return bool(_gloss_pattern("unsuitable_glosses").search(synset.gloss))


def _has_upsetting_main_sense(word: str) -> bool:
    for senses in wordnet.senses().get(word, {}).values():
        own = [synset for synset in senses if word in synset.words]
        if own and is_upsetting(own[0]):
            return True
    return False


def _inflections(word: str) -> set[str]:
    # Slang is mostly missing from WordNet, so its part of speech is unknown.
    parts = wordnet.lemmas().get(word) or {"n", "v", "a"}
    forms = {form for pos in parts | {"n"} for form in english_forms.regular_forms(word, pos)}
    return forms | {word + "ly", word + "ness", word.removesuffix("y") + "iness"}


def sensitive(words: Set[str], harmless: Set[str]) -> set[str]:
    """`harmless` words were reviewed one by one, which outranks the automatic sources."""
    innocent = harmless | review_lists.words("en", "innocent")
    pattern = review_lists.pattern("en", "sensitive_patterns")
    suspects = public_filters.flagged("en") & words
    suspects |= {word for word in words if pattern.search(word) or _has_upsetting_main_sense(word)}
    excused = {word for word in suspects if english_forms.base_words(word) & innocent}
    roots = (suspects - innocent - excused) | review_lists.words("en", "sensitive") | blocked()
    # An inflection that has a rude sense of its own ("balls") stays out despite its base.
    roots |= {word for word in excused - innocent if word in public_filters.flagged("en")}
    forms = {form for root in roots for form in _inflections(root)}
    forms |= {word for word in words if english_forms.base_words(word) & roots}
    return {word for word in roots | (forms - innocent) if word in words}
