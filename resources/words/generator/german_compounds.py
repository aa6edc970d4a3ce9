"""German compounds, which spelling checkers build by rule and so do not list."""

import re
from collections.abc import Iterator, Set
from functools import cache

from frequency import subtitle_ranks
from lexicon import Families
from sources import DING

_NOUN = re.compile(r"\s*([A-ZÄÖÜ][a-zäöüß]+) \{[mfn]\}")
_RUDE = re.compile(r"\[(pej|vulg)\.\]|Schimpfwort")
_EVERYDAY_FIELDS = (
    "agr anat art astron auto bot comp cook geogr meteo mus naut ornith school sport textil transp"
    " ugs zool"
)
_TRADE_OR_REGION = re.compile(rf"\[(?!{'|'.join(_EVERYDAY_FIELDS.split())})")
_JOINTS = ("", "s", "n", "en", "e", "er", "es")
_PARTICLES = "raus rein rum runter rüber rauf ran weg hier".split()
_SHORTEST_PART = 3


@cache
def _headings() -> list[str]:
    """The German side of each entry of the Ding dictionary, without its phrases."""
    lines = DING.read("usr/share/trans/de-en").splitlines()
    return [line.partition(" :: ")[0].partition(" | ")[0] for line in lines]


def rude_words() -> set[str]:
    """Words that Ding marks as disparaging or vulgar in some sense."""
    parts = (
        part for heading in _headings() if _RUDE.search(heading) for part in heading.split(";")
    )
    found = (re.match(r"\s*(\w+) ?([{[(]|$)", part) for part in parts)
    return {match[1].lower() for match in found if match}


def _attested_nouns() -> set[str]:
    plain = (heading for heading in _headings() if not _TRADE_OR_REGION.search(heading))
    found = (_NOUN.match(part) for heading in plain for part in heading.split(";"))
    return {match[1].lower() for match in found if match}


def _splits(word: str, firsts: Set[str], heads: Set[str]) -> Iterator[tuple[str, str]]:
    for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        first, head = word[:at], word[at:]
        # The first part is a word and a joint, or a verb's stem.
        stems = {first.removesuffix(joint) for joint in _JOINTS} | {first + "en", first + "n"}
        if head in heads and any(len(stem) >= _SHORTEST_PART and stem in firsts for stem in stems):
            yield first, head


def families(words: Set[str], noun_forms: Families, verbs: Families) -> Families:
    """Attested compounds of two familiar words. `noun_forms` lists each noun's forms."""
    ranks = subtitle_ranks("de")
    familiar = words & ranks.keys()
    heads = familiar & noun_forms.keys()
    found: Families = {}
    for word in sorted(_attested_nouns() - words):
        for first, head in _splits(word, familiar, heads):
            found.update((first + form, {word}) for form in noun_forms[head])
            break
    for word in ranks.keys() - words:
        for particle in _PARTICLES:
            if word.startswith(particle) and (bases := verbs.get(word.removeprefix(particle))):
                found[word] = {particle + base for base in bases}
    return found
