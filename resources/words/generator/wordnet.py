"""Reads the WordNet 3.0 database files."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from sources import WORDNET

FILE_NAMES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
ANIMAL = 5
PERSON = 18
_SENSE_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# The usage domains disparagement, ethnic slur and obscenity.
_OFFENSIVE_DOMAINS = {"n06717170", "n06718862", "n07124340"}
_OFFENSIVE_GLOSS = re.compile(
    r"(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting|contemptuous)"
    r" (\w+ )?(terms?|names?|slang|words? for|reference)|ethnic slur|term of disparagement"
    r"|\([^)]*(offensive|obscene|vulgar|derogatory|disparaging|pejorative|slur)[^)]*\)"
    r"|(used|considered|regarded as) (\w+ )?(offensive|disparaging|derogator|pejorative)"
)
_EXAMPLE_IN_BRACKETS = re.compile(r'\s*\([^()]*"[^()]*\)')
_EXAMPLE_START = re.compile(r'(?:[;:,.]|e\.g\.,?|as in)\s*"|(?<=\))\s*"|\s"[^"]*"\s*(?:;|$)')
_DANGLING_END = re.compile(r"[;:,]?\s*(e\.g\.|as in( the expression)?|for example)?[\s;:,]*$")


@dataclass(frozen=True)
class Synset:
    key: str  # part of speech and file offset, such as n02084071
    topic: int  # the lexicographer file, such as ANIMAL
    words: tuple[str, ...]  # in their own letter case, which tells names from words
    gloss: str  # without the example sentences
    pointers: tuple[tuple[str, str], ...]  # pointer symbol and target key

    @property
    def pos(self) -> str:
        return self.key[0]

    def targets(self, symbol: str) -> list[str]:
        return [key for pointer, key in self.pointers if pointer == symbol]

    @property
    def is_offensive(self) -> bool:
        in_domain = not _OFFENSIVE_DOMAINS.isdisjoint(self.targets(";u"))
        return in_domain or bool(_OFFENSIVE_GLOSS.search(self.gloss))


def _records(name: str) -> Iterator[str]:
    # The licence header is the only indented text.
    text = WORDNET.read(f"usr/share/wordnet/{name}")
    return (line for line in text.splitlines() if not line.startswith(" "))


def _parse_synset(pos: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words_end = 4 + 2 * int(fields[3], 16)
    pointer_starts = range(words_end + 1, words_end + 1 + 4 * int(fields[words_end]), 4)
    return Synset(
        key=pos + fields[0],
        topic=int(fields[1]),
        words=tuple(w.partition("(")[0].replace("_", " ") for w in fields[4:words_end:2]),
        gloss=_without_examples(gloss),
        pointers=tuple((fields[i], fields[i + 2] + fields[i + 1]) for i in pointer_starts),
    )


def _without_examples(gloss: str) -> str:
    text = _EXAMPLE_IN_BRACKETS.sub("", gloss).replace(')"', '); "')
    text = _DANGLING_END.sub("", _EXAMPLE_START.split(text)[0])
    if text.endswith('"') and text.count('"') == 1:  # an example without its opening quote
        text = text.rpartition(";")[0] or text[:-1]
    text += ")" * (text.count("(") - text.count(")"))
    return " ".join(re.sub(" ?; ?", "; ", text.replace("`", "'")).split())


@cache
def synsets() -> dict[str, Synset]:
    parsed = (
        _parse_synset(pos, line)
        for pos, name in FILE_NAMES.items()
        for line in _records(f"data.{name}")
    )
    return {synset.key: synset for synset in parsed}


@cache
def senses() -> dict[str, dict[str, list[Synset]]]:
    """Each lower-case lemma's senses by part of speech, most used first, names included."""
    found: dict[str, dict[str, list[Synset]]] = {}
    for pos, name in FILE_NAMES.items():
        for line in _records(f"index.{name}"):
            fields = line.split()
            offsets = fields[-int(fields[2]) :]
            lemma = fields[0].replace("_", " ")
            found.setdefault(lemma, {})[pos] = [synsets()[pos + offset] for offset in offsets]
    return found


@cache
def lemmas() -> dict[str, set[str]]:
    """The parts of speech in which each word is more than a name."""
    found: dict[str, set[str]] = {}
    for synset in synsets().values():
        for word in synset.words:
            if word == word.lower():
                found.setdefault(word, set()).add(synset.pos)
    return found


@cache
def usage_counts() -> Counter[tuple[str, str]]:
    """How often each lemma and part of speech occurs in WordNet's tagged texts."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in _records("cntlist.rev"):
        key, _, count = line.split()
        lemma, _, rest = key.partition("%")
        counts[lemma.replace("_", " "), _SENSE_KEY_POS[rest[0]]] += int(count)
    return counts


@cache
def irregular_forms(pos: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in _records(f"{FILE_NAMES[pos]}.exc"):
        form, *bases = line.split()
        found.setdefault(form, []).extend(bases)
    return found
