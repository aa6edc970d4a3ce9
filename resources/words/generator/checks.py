"""The promises that the games rely on. A build that breaks one writes nothing."""

import re
import unicodedata
from collections.abc import Iterator

import english_filter
from lexicon import Familiarity, Lexicon
from meanings import Line
from spelling import is_playable

_SECRET_LENGTHS = range(4, 13)
_FEWEST_ENGLISH_WORDS = 170_000
_ENGLISH_ROLES = {"house": "e", "kitten": "e", "giraffe": "e", "crayon": "e", "fanegada": "-"}
_ENGLISH_HARMLESS = ("scrap", "grape", "cockpit", "spices", "tested", "emoji")


def _tokens(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def lexicon_faults(lexicon: Lexicon) -> Iterator[str]:
    for word in lexicon.familiarity:
        if not is_playable(word) or not unicodedata.is_normalized("NFC", word):
            yield f"{word!r} is not a playable spelling"
    for word in sorted(lexicon.everyday | lexicon.tricky):
        if word not in lexicon.familiarity or len(word) not in _SECRET_LENGTHS:
            yield f"secret {word!r} is not a dictionary word of 4 to 12 letters"
        elif lexicon.role(word) in "sb":
            yield f"secret {word!r} is caught by the family filter"
    # Guess the Word takes its levels from these bands.
    medium = [w for w in lexicon.tricky if lexicon.familiarity.get(w) == Familiarity.UNCOMMON]
    for name, words, lengths, fewest in (
        ("Everyday", lexicon.everyday, _SECRET_LENGTHS, 1000),
        ("Everyday", lexicon.everyday, range(4, 6), 150),
        ("Everyday", lexicon.everyday, range(6, 8), 150),
        ("uncommon Tricky", medium, range(6, 9), 500),
    ):
        if sum(len(word) in lengths for word in words) < fewest:
            yield f"fewer than {fewest} {name} secrets of {lengths[0]} to {lengths[-1]} letters"


def english_faults(lexicon: Lexicon, meanings: dict[str, list[Line]]) -> Iterator[str]:
    if len(lexicon.familiarity.keys() - lexicon.blocked) < _FEWEST_ENGLISH_WORDS:
        yield f"fewer than {_FEWEST_ENGLISH_WORDS} words"
    for word, role in _ENGLISH_ROLES.items():
        if lexicon.role(word) != role:
            yield f"{word!r} must have the role {role!r}"
    for word in _ENGLISH_HARMLESS:
        if word not in lexicon.familiarity or lexicon.role(word) in "sb":
            yield f"{word!r} must be playable"
    defined = {word for word, lines in meanings.items() if any(pos != "=" for pos, _ in lines)}
    for word in sorted((lexicon.everyday | lexicon.tricky) - defined):
        yield f"secret {word!r} has no meaning"
    for word in sorted(lexicon.everyday & defined):
        if word in _tokens(meanings[word][0][1]):
            yield f"the first meaning of {word!r}, which is its hint, gives it away"
    for word, lines in meanings.items():
        for pos, text in lines:
            if pos == "=" and text not in defined:
                yield f"{word!r} points to {text!r}, which has no meaning"
            if not english_filter.blocked().isdisjoint(_tokens(f"{word} {text}")):
                yield f"the meaning of {word!r} holds a blocked word"
