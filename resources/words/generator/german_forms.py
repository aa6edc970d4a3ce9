"""German plurals and verb forms, as the Ding dictionary lists them beside their base words."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sources import DING

_NOTE = re.compile(r"\([^)]*\)|\[[^]]*\]|<[^>]*>|/[^/;|]*/(?!\w)")
_HEADWORD = re.compile(r"(\w+)\s*(\{[^}]*\})?\s*$")
_PLURAL = re.compile(r"\s*(\w+) \{pl\}\s*")
_CONJUGATED = re.compile(r"\s*(?:du|er/sie|ich/er/sie|es) (\w+)(?: sich)?(?: (\w+))?\s*")


class Forms(NamedTuple):
    """Each form's base word."""

    plurals: dict[str, str]
    participles: dict[str, str]
    conjugated: dict[str, str]
    headwords: set[str]
    nouns: set[str]


def _entries() -> Iterator[list[list[str]]]:
    """The German side of each entry: columns of forms, in which synonyms keep their order."""
    for line in DING.read("usr/share/trans/de-en").splitlines():
        german = _NOTE.sub("", line.partition(" :: ")[0]).lower()
        yield [column.split(";") for column in german.split(" | ")]


def _is_akin(form: str, base: str) -> bool:
    """Synonyms do not always line up, but a form keeps its base word's first consonants."""
    consonants = re.sub("[aeiouäöü]", "", base)[:2]
    return re.sub("ge|[aeiouäöü]", "", form).startswith(consonants) or form[:2] == base[:2]


@cache
def forms() -> Forms:
    found = Forms({}, {}, {}, set(), set())
    for first, *others in _entries():
        columns = [column for column in others if len(column) == len(first)]
        for at, heading in enumerate(first):
            if not (match := _HEADWORD.search(heading)):
                continue
            base = match[1]
            is_alone = not heading[: match.start()].strip()
            if (is_alone and match[2] != "{pl}") or (match[2] or "").startswith("{v"):
                found.headwords.add(base)
            if is_alone and match[2] in ("{m}", "{f}", "{n}"):
                found.nouns.add(base)
            cells = [column[at] for column in columns]
            if cells and (plural := _PLURAL.fullmatch(cells[0])) and _is_akin(plural[1], base):
                found.plurals.setdefault(plural[1], base)
            # A verb's columns start with its present and past participles.
            if len(cells) > 1 and cells[0].split()[-1:] == [base + "d"]:
                for participle in cells[1].split()[-1:]:
                    if _is_akin(participle, base):
                        found.participles.setdefault(participle, base)
                for form in filter(None, map(_CONJUGATED.fullmatch, cells)):
                    if _is_akin(joined := (form[2] or "") + form[1], base):
                        found.conjugated.setdefault(joined, base)
    return found
