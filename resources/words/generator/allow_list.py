"""Which words have been read for offence. No other is offered, so a newer source adds none."""

import review_lists
from lexicon import Families


def _is_head(word: str, families: Families) -> bool:
    return word in families[word] or families.keys().isdisjoint(families[word])


def unread(language: str, families: Families) -> set[str]:
    """A base word must be read itself: it may be a slur that only looks like another's form."""
    read = review_lists.words(language, "read")
    return {
        word
        for word in families.keys() - read
        if _is_head(word, families) or read.isdisjoint(families[word])
    }


def heads(words: set[str], families: Families) -> list[str]:
    """Those of the words that have to be read for all of them to be."""
    return sorted(w for w in words if _is_head(w, families) or words.isdisjoint(families[w]))
