"""Labels the German, French and Spanish dictionaries, which share one method."""

from collections.abc import Callable, Iterator

import french
import german
import public_filters
import review_lists
import spanish
from frequency import subtitle_ranks
from lexicon import Familiarity, Lexicon
from spelling import is_playable

_COMMON_RANKS = 6000
_LONG_WORD = 9
_DICTIONARIES: dict[str, Callable[[], set[str]]] = {
    "de": german.dictionary,
    "fr": french.dictionary,
    "es": spanish.dictionary,
}
_ENDINGS = {"de": german.ENDINGS, "fr": french.ENDINGS, "es": spanish.ENDINGS}


def _base_candidates(language: str, word: str) -> Iterator[str]:
    """A rough stemmer: good enough to pass on familiarity or caution, never used to block."""
    for ending in _ENDINGS[language]:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            yield word.removesuffix(ending)
            if language == "de":
                yield word.removesuffix(ending) + "en"
    for ending in french.VERB_ENDINGS if language == "fr" else ():
        if word.endswith(ending):
            yield word.removesuffix(ending) + "er"


def _familiarity(
    language: str, words: set[str], everyday: set[str], tricky: set[str]
) -> dict[str, Familiarity]:
    ranks = subtitle_ranks(language)
    known = {
        word: Familiarity.COMMON if ranks[word] < _COMMON_RANKS else Familiarity.UNCOMMON
        for word in words & ranks.keys()
    }
    # A very short word owes its rank to a name or a foreign word as often as not.
    for word in review_lists.words(language, "obscure") & words:
        known[word] = Familiarity.OBSCURE
    for word in tricky:
        is_rare = word not in ranks and len(word) >= _LONG_WORD
        known[word] = Familiarity.RARE if is_rare else Familiarity.UNCOMMON
    known.update(dict.fromkeys(everyday, Familiarity.COMMON))

    def inherited(word: str) -> Familiarity:
        bases = (known[base] + 1 for base in _base_candidates(language, word) if base in known)
        return Familiarity(min((*bases, Familiarity.OBSCURE)))

    return {word: known[word] if word in known else inherited(word) for word in words}


def _sensitive(language: str, words: set[str], blocked: set[str], safe: set[str]) -> set[str]:
    pattern = review_lists.pattern(language, "sensitive_patterns")
    flagged = (public_filters.flagged(language) - safe) | blocked
    return {
        word
        for word in words - safe
        if word in flagged
        or pattern.search(word)
        or not flagged.isdisjoint(_base_candidates(language, word))
    }


def build(language: str) -> Lexicon:
    everyday = review_lists.words(language, "everyday")
    tricky = review_lists.words(language, "tricky") - everyday
    words = {word for word in _DICTIONARIES[language]() if is_playable(word) and len(word) > 2}
    words |= review_lists.words(language, "two_letters") | everyday | tricky
    blocked = review_lists.words(language, "blocked")
    safe = everyday | tricky | review_lists.words(language, "innocent")
    return Lexicon(
        familiarity=_familiarity(language, words, everyday, tricky),
        everyday=everyday,
        tricky=tricky,
        sensitive=_sensitive(language, words, blocked, safe),
        blocked=blocked,
    )
