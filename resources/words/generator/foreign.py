"""Labels the German, French and Spanish dictionaries, which share one method."""

import re
from collections.abc import Callable, Set
from typing import NamedTuple

import allow_list
import french
import german
import review_lists
import spanish
import written
from entries import FORM_OF, UNKNOWN_PART, Entries
from foreign_filter import Filter
from frequency import COMMON_RANKS, family_ranks, subtitle_ranks
from lexicon import Families, Familiarity, Lexicon
from spelling import is_playable

_LONG_WORD = 9


class Recipe(NamedTuple):
    families: Callable[[], Families]
    checked_forms: Callable[[], Families]  # what the language's spelling checker accepts
    endings: tuple[str, ...]
    goal_forms: Callable[[Families], dict[str, str]]  # base words alone make too few racks
    common_families: int  # the family rank up to which a base word is common


RECIPES = {
    "de": Recipe(german.families, german.checked_forms, german.ENDINGS, german.goal_forms, 14_000),
    "fr": Recipe(french.families, french.checked_forms, french.ENDINGS, french.goal_forms, 11_000),
    "es": Recipe(
        spanish.families, spanish.checked_forms, spanish.ENDINGS, spanish.goal_forms, 14_000
    ),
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
    for form, base in review_lists.pairs(language, "false_stems"):
        families[form] = (families[form] - {base}) or {form}
    for word in review_lists.words(language, "base_words"):
        families[word] = families[word] | {word}
    return families


def _goal_forms(language: str, families: Families) -> dict[str, str]:
    """One that is a base word too is judged as that."""
    found = RECIPES[language].goal_forms(families)
    return {form: base for form, base in found.items() if form not in families[form]}


def _forms(language: str, families: Families) -> set[str]:
    """The sources list some irregular verb forms as base words, but their endings tell."""
    pattern = review_lists.pattern(language, "form_patterns")
    # "espèrerais" is no plural of "espèrerai".
    inflecting = {
        base
        for word, bases in families.items()
        for base in bases
        if base != word and not re.fullmatch(r".*è.+rais", word)
    }
    return {
        word
        for word, bases in families.items()
        if word not in bases or (word not in inflecting and pattern.search(word))
    }


def _familiarity(
    language: str, families: Families, everyday: set[str], tricky: set[str]
) -> dict[str, Familiarity]:
    ranks = subtitle_ranks(language)
    known = {
        word: Familiarity.COMMON if ranks[word] < COMMON_RANKS else Familiarity.UNCOMMON
        for word in families.keys() & ranks.keys()
    }
    for base, rank in family_ranks(language, families).items():
        if rank < RECIPES[language].common_families and base in known:
            known[base] = Familiarity.COMMON
    # A very short word owes its rank to a name or a foreign word as often as not.
    for word in review_lists.words(language, "obscure") & families.keys():
        known[word] = Familiarity.OBSCURE
    for word in tricky - known.keys():
        known[word] = Familiarity.RARE if len(word) >= _LONG_WORD else Familiarity.UNCOMMON
    # The subtitle lists lack many words that everyone knows, such as "sieb" and "narine".
    for tier in (Familiarity.COMMON, Familiarity.UNCOMMON):
        listed = review_lists.words(language, tier.name.lower())
        known.update(dict.fromkeys(listed & families.keys(), tier))
    known.update(dict.fromkeys(everyday, Familiarity.COMMON))
    for form, base in _goal_forms(language, families).items():
        if base in known:
            known[form] = min(known[form], known[base]) if form in known else known[base]

    def inherited(word: str) -> Familiarity:
        # A verb has dozens of forms that nobody says, so only a plain plural stays familiar.
        tiers = (
            known[base] + (1 if word[:-1] == base and word[-1] in "sxn" else 2)
            for base in families[word]
            if base in known
        )
        return Familiarity(min((*tiers, Familiarity.OBSCURE)))

    return {word: known[word] if word in known else inherited(word) for word in families}


def _entries(language: str, lexicon: Lexicon) -> Entries:
    meanings = written.meanings(language)
    ranks = subtitle_ranks(language)
    likeliest = _goal_forms(language, lexicon.families)

    def is_bare_form(word: str) -> bool:
        return word not in meanings and word not in lexicon.families.get(word, {word})

    found: Entries = {word: [(UNKNOWN_PART, meaning.text)] for word, meaning in meanings.items()}
    for word, bases in lexicon.families.items():
        # A base word may only look like a form of another: "cosa" has nothing to do with "coser".
        if word in bases or word in meanings or word in lexicon.blocked:
            continue
        # The sources make some forms the bases of others.
        roots = {r for b in bases for r in (lexicon.families[b] if is_bare_form(b) else {b})}
        shown = [b for b in roots - {word} if b in lexicon.families and b not in lexicon.blocked]
        shown = [b for b in shown if b not in lexicon.adult or word in lexicon.adult]
        shown = [base for base in shown if base in ranks or base in meanings] or shown
        first = word[:-1] if word[-1] == "s" and word[:-1] in shown else likeliest.get(word)
        shown.sort(key=lambda base: (base != first, ranks.get(base, len(ranks)), base))
        if shown:
            found[word] = [(FORM_OF, base) for base in shown]
    return found


def goal_candidates(language: str, lexicon: Lexicon) -> set[str]:
    bases = lexicon.families.keys() - lexicon.forms
    refused = review_lists.words(language, "not_goals")
    return bases | {
        form
        for form, base in _goal_forms(language, lexicon.families).items()
        if base in bases and base not in refused and lexicon.is_passed(base)
    }


def build(language: str, theme_words: Set[str]) -> tuple[Lexicon, Entries]:
    everyday = review_lists.words(language, "everyday")
    tricky = review_lists.words(language, "tricky") - everyday
    families = _families(language, everyday | tricky | theme_words)
    judged = Filter(language, families, RECIPES[language].endings, everyday | tricky | theme_words)
    lexicon = Lexicon(
        families=families,
        familiarity=_familiarity(
            language, families, everyday, tricky | (theme_words - subtitle_ranks(language).keys())
        ),
        everyday=everyday,
        tricky=tricky,
        sensitive=judged.sensitive,
        adult=judged.adult,
        blocked=judged.blocked,
        unread=allow_list.unread(language, families) - judged.adult - judged.blocked,
        forms=_forms(language, families) - everyday - tricky,
    )
    return lexicon, _entries(language, lexicon)
