"""Labels the German, French and Spanish dictionaries, which share one method."""

from collections.abc import Callable, Set
from typing import NamedTuple

import french
import german
import review_lists
import spanish
import written
from entries import FORM_OF, UNKNOWN_PART, Entries
from foreign_filter import Filter
from frequency import COMMON_RANKS, subtitle_ranks
from lexicon import Families, Familiarity, Lexicon
from spelling import is_playable

_LONG_WORD = 9


class Recipe(NamedTuple):
    families: Callable[[], Families]
    checked_forms: Callable[[], Families]  # what the language's spelling checker accepts
    endings: tuple[str, ...]


RECIPES = {
    "de": Recipe(german.families, german.checked_forms, german.ENDINGS),
    "fr": Recipe(french.families, french.checked_forms, french.ENDINGS),
    "es": Recipe(spanish.families, spanish.checked_forms, spanish.ENDINGS),
}


def _families(language: str, reviewed: Set[str]) -> Families:
    found = RECIPES[language].families()
    families = {word: bases for word, bases in found.items() if is_playable(word) and len(word) > 2}
    added = review_lists.words(language, "two_letters") | review_lists.words(language, "added")
    for word in added | reviewed:
        families[word] = found.get(word, RECIPES[language].checked_forms().get(word, {word}))
    # Hunspell lists irregular forms as base words of their own.
    irregular: dict[str, str] = {}
    for line in review_lists.lines(language, "irregular"):
        base, *forms = line.split()
        irregular.update(dict.fromkeys(forms, base))
    for word, bases in families.items():
        if word in irregular:
            families[word] = (bases - irregular.keys()) | {irregular[word]}
        elif not irregular.keys().isdisjoint(bases):
            families[word] = {irregular.get(base, base) for base in bases}
    return families


def _familiarity(
    language: str, families: Families, everyday: set[str], tricky: set[str]
) -> dict[str, Familiarity]:
    ranks = subtitle_ranks(language)
    known = {
        word: Familiarity.COMMON if ranks[word] < COMMON_RANKS else Familiarity.UNCOMMON
        for word in families.keys() & ranks.keys()
    }
    # A very short word owes its rank to a name or a foreign word as often as not.
    for word in review_lists.words(language, "obscure") & families.keys():
        known[word] = Familiarity.OBSCURE
    for word in tricky:
        is_rare = word not in ranks and len(word) >= _LONG_WORD
        known[word] = Familiarity.RARE if is_rare else Familiarity.UNCOMMON
    known.update(dict.fromkeys(everyday, Familiarity.COMMON))

    def inherited(word: str) -> Familiarity:
        # A verb has dozens of forms that nobody says, so only a plain plural stays familiar.
        tiers = (
            known[base] + (1 if word[:-1] == base and word[-1] in "sxn" else 2)
            for base in families[word]
            if base in known
        )
        return Familiarity(min((*tiers, Familiarity.OBSCURE)))

    return {word: known[word] if word in known else inherited(word) for word in families}


def _entries(language: str, families: Families, lexicon: Lexicon) -> Entries:
    meanings = written.meanings(language)
    ranks = subtitle_ranks(language)
    found: Entries = {word: [(UNKNOWN_PART, meaning.text)] for word, meaning in meanings.items()}
    for word, bases in families.items():
        # A word that is a base word too may only look like a form of another.
        shown = [
            b for b in bases - {word} if b in families and (word not in bases or b in meanings)
        ]
        shown = [base for base in shown if base in ranks or base in meanings] or shown
        shown.sort(key=lambda base: (base not in meanings, ranks.get(base, len(ranks)), base))
        for base in shown if word not in lexicon.blocked else ():
            if base not in lexicon.blocked:
                found.setdefault(word, []).append((FORM_OF, base))
    return found


def build(language: str, theme_words: Set[str]) -> tuple[Lexicon, Entries]:
    everyday = review_lists.words(language, "everyday")
    tricky = review_lists.words(language, "tricky") - everyday
    families = _families(language, everyday | tricky | theme_words)
    judged = Filter(language, families, RECIPES[language].endings, everyday | tricky | theme_words)
    lexicon = Lexicon(
        familiarity=_familiarity(
            language, families, everyday, tricky | (theme_words - subtitle_ranks(language).keys())
        ),
        everyday=everyday,
        tricky=tricky,
        sensitive=judged.sensitive,
        adult=judged.adult,
        blocked=judged.blocked,
    )
    return lexicon, _entries(language, families, lexicon)
