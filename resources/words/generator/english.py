"""Labels the English dictionary with familiarity and roles."""

from collections.abc import Set

import allow_list
import english_dictionary
import english_filter
import english_forms
import review_lists
import scowl
from frequency import family_ranks, subtitle_ranks
from lexicon import Families, Familiarity, Lexicon

_UNRANKED = 10**6
_UNLISTED = 99


def _measured_familiarity(word: str, family_rank: int) -> Familiarity:
    # SCOWL's levels alone misrank ("compiler" is 10, "kitten" 35); subtitles alone favour names.
    level = scowl.levels(scowl.ALL_SPELLINGS).get(word, _UNLISTED)
    rank = subtitle_ranks("en").get(word, _UNRANKED)
    if level <= 35 and rank < 10_000:
        return Familiarity.COMMON
    # Films seldom say "revise" or "vertical", so the core vocabulary needs less of a rank.
    if level <= 35 and family_rank < (22_000 if level <= 20 else 12_000):
        return Familiarity.COMMON
    if level <= 20 or (level <= 50 and rank < _UNRANKED):
        return Familiarity.UNCOMMON
    return Familiarity.RARE if level <= 60 else Familiarity.OBSCURE


def _familiarity(families: Families, everyday: Set[str]) -> dict[str, Familiarity]:
    words = families.keys()
    ranks = family_ranks("en", families)
    known = {word: _measured_familiarity(word, ranks.get(word, _UNRANKED)) for word in words}
    for tier in Familiarity:
        known.update(dict.fromkeys(review_lists.words("en", tier.name.lower()) & words, tier))
    known.update(dict.fromkeys(everyday, Familiarity.COMMON))
    # Whoever knows "crayon" knows "crayons", however seldom films say it.
    levels = scowl.levels(scowl.ALL_SPELLINGS)
    for word in words:
        if levels.get(word, _UNLISTED) <= 35 and english_forms.base_words(word) & everyday:
            known[word] = min(known[word], Familiarity.UNCOMMON)
    return known


def build(pack_words: Set[str]) -> Lexicon:
    words = english_dictionary.words()
    everyday = review_lists.words("en", "everyday")
    sensitive, adult = english_filter.classes(words, everyday | pack_words)
    families = english_forms.families(words)
    return Lexicon(
        families=families,
        familiarity=_familiarity(families, everyday),
        everyday=everyday,
        tricky=review_lists.words("en", "tricky"),
        sensitive=sensitive,
        adult=adult,
        blocked=english_filter.blocked(),
        unread=allow_list.unread("en", families) - adult - english_filter.blocked(),
    )
