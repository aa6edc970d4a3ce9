"""Expands a Hunspell dictionary into its words, each with the base words that it inflects."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass

from sources import DebianPackage

Flags = frozenset[str]
# Options that name a flag whose bearer is no word by itself.
_NO_WORD_OPTIONS = ("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD")


@dataclass(frozen=True)
class _Affix:
    strip: str
    add: str
    then: Flags  # the affixes that may follow this one
    condition: re.Pattern[str]


class Dictionary:
    def __init__(self, package: DebianPackage, name: str) -> None:
        rules = [line.split() for line in package.read(f"{name}.aff").splitlines() if line.strip()]
        self._flag_size = 2 if ["FLAG", "long"] in rules else 1
        self._no_word = frozenset(rule[1] for rule in rules if rule[0] in _NO_WORD_OPTIONS)
        self._prefixes = self._affixes(rules, "PFX", "^{}")
        self._suffixes = self._affixes(rules, "SFX", "{}$")
        self._fitting: dict[tuple[str, str], list[_Affix]] = {}
        lines = package.read(f"{name}.dic").splitlines()[1:]
        entries = (line.split()[0].partition("/") for line in lines if line[:1].isalpha())
        self.entries = [(stem, self._flags(flags)) for stem, _, flags in entries]

    def _flags(self, text: str) -> Flags:
        size = self._flag_size
        return frozenset(text[at : at + size] for at in range(0, len(text), size))

    def _affixes(self, rules: list[list[str]], kind: str, anchor: str) -> dict[str, list[_Affix]]:
        found: dict[str, list[_Affix]] = {}
        for _, flag, strip, addition, *rest in (rule for rule in rules if rule[0] == kind):
            # The first line of each flag is a header.
            if flag not in found:
                found[flag] = []
                continue
            add, _, then = addition.partition("/")
            condition = re.compile(anchor.format(rest[0] if rest else "."))
            strip, add = strip.replace("0", ""), add.replace("0", "")
            found[flag].append(_Affix(strip, add, self._flags(then), condition))
        return found

    def _suffixed(self, stem: str, flag: str) -> Iterator[tuple[str, Flags]]:
        # Most of a verb flag's hundreds of rules fail on the last letters, which stems share.
        key = flag, stem[-3:]
        if key not in self._fitting:
            affixes = self._suffixes.get(flag, ())
            self._fitting[key] = [a for a in affixes if stem[-3:].endswith(a.strip[-3:])]
        for affix in self._fitting[key]:
            if stem.endswith(affix.strip) and affix.condition.search(stem):
                yield stem.removesuffix(affix.strip) + affix.add, affix.then

    def _base_words(self, derivations: Set[str]) -> Iterator[tuple[str, Flags]]:
        for stem, flags in self.entries:
            stems = [(stem, flags)]
            for flag in flags & derivations:
                stems += self._suffixed(stem, flag)
            yield from stems
            for flag in flags & derivations:
                for prefix in self._prefixes.get(flag, ()):
                    if stem.startswith(prefix.strip) and prefix.condition.search(stem):
                        yield from (
                            (prefix.add + word[len(prefix.strip) :], own) for word, own in stems
                        )

    def forms(self, inflections: Set[str], derivations: Set[str] = Flags()) -> dict[str, set[str]]:
        """Each word with its base words. A derivation's flag makes a base word of its own."""
        found: dict[str, set[str]] = {}
        for base, flags in self._base_words(derivations):
            words = [(base, flags)]
            for flag in flags & inflections:
                for word, then in self._suffixed(base, flag):
                    words.append((word, then))
                    for second in then & inflections:
                        words += self._suffixed(word, second)
            for word, own in words:
                if own.isdisjoint(self._no_word):
                    found.setdefault(word, set()).add(base)
        return found

    def suffix_flags(self) -> Flags:
        return frozenset(self._suffixes)
