"""Which words may be a goal in Solo."""

from collections.abc import Set

import racks
import review_lists
import written
from entries import FORM_OF, Entries
from lexicon import Familiarity, Lexicon


def wanted(language: str, lexicon: Lexicon, candidates: Set[str]) -> set[str]:
    """The candidates that are goals once they have a meaning."""
    return {
        word
        for word in candidates - review_lists.words(language, "not_goals")
        if racks.SHORTEST_GOAL <= len(word) <= racks.SIZE
        and lexicon.familiarity[word] <= Familiarity.UNCOMMON
        and lexicon.is_passed(word)
    }


def explained(language: str, words: Set[str], known: Entries) -> set[str]:
    """The words whose first meaning is a written one: their own, or else their base word's."""

    def first_explained(word: str) -> str:
        kind, text = known.get(word, [("", "")])[0]
        return text if kind == FORM_OF else word

    return {word for word in words if first_explained(word) in written.meanings(language)}
