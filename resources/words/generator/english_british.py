"""What British players get in place of the American spellings and words of the lists."""

import re
from collections.abc import Iterator, Set

import review_lists
import scowl
from entries import Entries

_BRITISH = ("english", "british")
_CHANGES = (
    "or>our er>re ering>ring ered>red iz>is yz>ys l>ll ll>l og>ogue se>ce ce>se e>ae e>oe "
    "ay>ey ol>oul k>c ck>que dgm>dgem euver>oeuvre low>lough f>ph z>s in>ine um>ium"
).split()


def _respellings(word: str) -> Iterator[str]:
    for change in _CHANGES:
        old, _, new = change.partition(">")
        for match in re.finditer(old, word):
            yield word[: match.start()] + new + word[match.end() :]


def spellings(words: Set[str]) -> dict[str, str]:
    british = scowl.levels(_BRITISH)
    only_british = scowl.levels(("british",)).keys()
    found: dict[str, str] = {}
    for word in words - british.keys():
        once = set(_respellings(word))
        twice = {again for first in once for again in _respellings(first)}
        if others := (once & only_british) or (twice & only_british):
            found[word] = min(others, key=lambda other: (british[other], other))
    found.update(review_lists.pairs("en", "british"))
    return {word: other for word, other in found.items() if word in words and other != word}


def other_words(words: Set[str]) -> dict[str, str]:
    pairs = review_lists.pairs("en", "british_words")
    return {word: other.replace("_", " ") for word, other in pairs if word in words}


def replacements(used: Set[str]) -> dict[str, str]:
    """For the words of meanings, sentences and clues."""
    words = used - review_lists.words("en", "british_ambiguous")
    return spellings(words) | other_words(words)


def share_entries(entries: Entries, respelt: dict[str, str]) -> None:
    """A British spelling has the meaning, the sentence and the picture of its American twin."""
    for word, other in respelt.items():
        spelt = re.compile(rf"\b{word}\b")
        entries[other] = [
            (kind, spelt.sub(other, text).replace(word.title(), other.title()))
            for kind, text in entries.get(word, ())
        ]
