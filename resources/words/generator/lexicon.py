"""One language's words with their labels."""

from dataclasses import dataclass, field
from enum import IntEnum

# Each word of a dictionary, with the base words that it is known to inflect, itself included.
Families = dict[str, set[str]]


class Familiarity(IntEnum):
    COMMON = 0
    UNCOMMON = 1
    RARE = 2
    OBSCURE = 3


@dataclass(frozen=True)
class Lexicon:
    families: Families
    familiarity: dict[str, Familiarity]  # its keys are the dictionary
    everyday: set[str]
    tricky: set[str]
    sensitive: set[str]
    adult: set[str]  # all of them are sensitive too
    blocked: set[str]  # may hold words that the dictionary lacks
    unread: set[str]
    forms: set[str] = field(default_factory=set)  # those that Whole dictionary does not draw
    goals: set[str] = field(default_factory=set)

    def role(self, word: str) -> str:
        # The filter comes first, so no slip in a list of secrets can get past it.
        if word in self.blocked:
            return "b"
        if word in self.adult or word in self.unread:
            return "a"
        if word in self.sensitive:
            return "s"
        if word in self.everyday:
            return "e"
        return "t" if word in self.tricky else "-"

    def is_passed(self, word: str) -> bool:
        return self.role(word) in "et-"

    def with_role(self, roles: str) -> set[str]:
        return {word for word in self.familiarity if self.role(word) in roles}

    def word_lines(self) -> list[str]:
        return [
            f"{word}\t{self.familiarity[word]:d}{self.role(word)}"
            f"{'g' if word in self.goals else ''}{'f' if word in self.forms else ''}"
            for word in sorted(self.familiarity)
        ]
