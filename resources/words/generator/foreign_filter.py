"""The family filter of the languages whose dictionaries know each word's base words."""

from collections.abc import Iterator, Set

import german_compounds
import public_filters
import review_lists
import written
from frequency import COMMON_RANKS, subtitle_ranks
from lexicon import Families
from spelling import fold_accents

_SHORTEST_STEM = 3


class Filter:
    def __init__(
        self, language: str, families: Families, endings: tuple[str, ...], safe: Set[str]
    ) -> None:
        """`safe` words were reviewed one by one, which outranks the automatic sources."""
        self._language = language
        self._families = families
        self._endings = endings
        self._safe = safe | self._listed("innocent")
        self.blocked = self._blocked()
        identity = self._listed("identity")
        identity |= self._only_forms_of(identity) - self._listed("adult")
        self.adult = self._adult() - identity
        self.sensitive = self._sensitive() - identity

    def _listed(self, name: str) -> set[str]:
        return review_lists.words(self._language, name)

    def _matching(self, name: str) -> set[str]:
        pattern = review_lists.pattern(self._language, name)
        return {word for word in self._families if pattern.search(word)}

    def _infrequent(self, words: Set[str]) -> set[str]:
        """Outside sources flag everyday words for a rare slang sense."""
        ranks = subtitle_ranks(self._language)
        return {word for word in words if ranks.get(word, COMMON_RANKS) >= COMMON_RANKS}

    def _only_forms_of(self, roots: Set[str]) -> set[str]:
        """Words that inflect these and nothing else."""
        return {word for word, bases in self._families.items() if bases <= roots}

    def _rough_stems(self, word: str) -> Iterator[str]:
        for ending in self._endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                yield word.removesuffix(ending)

    def _blocked(self) -> set[str]:
        listed = self._listed("blocked")
        # Some listed words have no known family, so their plurals are found by their endings.
        plurals = {
            word
            for word, bases in self._families.items()
            if bases == {word} and word.endswith("s") and word[:-1] in listed
        }
        words = listed | ((self._only_forms_of(listed) | plurals) - self._safe)
        words -= self._listed("not_blocked")
        # People also type these without their accents.
        return words | (set(map(fold_accents, words)) - self._families.keys())

    def _adult(self) -> set[str]:
        mild = self._safe | self._listed("not_adult")
        suspects = self._matching("adult_patterns")
        suspects |= self._infrequent(public_filters.flagged(self._language, least_rating=2))
        # Nobody misses a rare word, so one of Ding's marks is enough to withhold it.
        if self._language == "de":
            suspects |= german_compounds.rude_words() - subtitle_ranks("de").keys()
        suspects = {word for word in suspects if mild.isdisjoint(self._families.get(word, ()))}
        roots = ((suspects | self.blocked) - mild) | self._listed("adult")
        # An obscure base word excuses no form, since nobody would read the form so.
        ranks, meanings = subtitle_ranks(self._language), written.meanings(self._language)
        forms = {
            word
            for word, bases in self._families.items()
            if not roots.isdisjoint(bases)
            and not any(b in meanings or (b != word and b in ranks) for b in bases - roots)
        }
        return (roots | (forms - mild) | self._only_forms_of(roots)) & self._families.keys()

    def _sensitive(self) -> set[str]:
        suspects = public_filters.flagged(self._language)
        if self._language == "de":
            suspects = suspects | self._infrequent(german_compounds.rude_words())
        roots = (suspects - self._safe) | self._listed("sensitive") | self.adult | self.blocked
        roots |= self._listed("not_adult") | self._listed("not_blocked")
        matching = self._matching("sensitive_patterns") | self._matching("adult_patterns")
        relatives = {
            word
            for word, bases in self._families.items()
            if not roots.isdisjoint(bases) or not roots.isdisjoint(self._rough_stems(word))
        }
        return (roots | ((matching | relatives) - self._safe)) & self._families.keys()
