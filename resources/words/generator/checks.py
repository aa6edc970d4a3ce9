"""The promises that the games rely on. A build that breaks one writes nothing."""

import re
import unicodedata
from collections.abc import Iterator, Set

import entries
import racks
import review_lists
import written
from entries import Entries
from frequency import subtitle_ranks
from lexicon import Familiarity, Lexicon
from names import known_names
from spelling import fold_accents, is_playable, tokens

_SECRET_LENGTHS = range(4, 13)
_MOST_FREQUENT = 5000
_DAYS_OF_A_YEAR = 366


def lexicon_faults(lexicon: Lexicon) -> Iterator[str]:
    for word in lexicon.familiarity:
        if not is_playable(word) or not unicodedata.is_normalized("NFC", word):
            yield f"{word!r} is not a playable spelling"
    for word in sorted(lexicon.everyday | lexicon.tricky):
        if word not in lexicon.familiarity or len(word) not in _SECRET_LENGTHS:
            yield f"secret {word!r} is not a dictionary word of 4 to 12 letters"
    # Guess the Word takes its levels from these bands.
    everyday = lexicon.with_role("e")
    medium = [w for w in lexicon.with_role("t") if lexicon.familiarity[w] <= Familiarity.UNCOMMON]
    for name, words, lengths, fewest in (
        ("Everyday", everyday, _SECRET_LENGTHS, 1000),
        ("Everyday", everyday, range(4, 6), 150),
        ("Everyday", everyday, range(6, 8), 150),
        ("familiar Tricky", medium, range(6, 9), 300),
    ):
        if sum(len(word) in lengths for word in words) < fewest:
            yield f"fewer than {fewest} {name} secrets of {lengths[0]} to {lengths[-1]} letters"


def frequent_word_faults(language: str, lexicon: Lexicon, checked: Set[str]) -> Iterator[str]:
    """Subtitles hold names and misprints too. Any other frequent word must be in the dictionary.

    `checked` words pass a spelling checker, so being a name as well does not excuse them.
    """
    ranks = subtitle_ranks(language)
    reviewed = review_lists.words(language, "not_words") | review_lists.words(language, "removed")
    plain = {
        fold_accents(word).replace("œ", "oe") for word in lexicon.familiarity.keys() & ranks.keys()
    }
    excused = reviewed | lexicon.blocked | ((known_names() | plain) - checked)
    real = [
        word
        for word in sorted(ranks, key=ranks.__getitem__)
        if word in lexicon.familiarity or (is_playable(word) and word not in excused)
    ]
    if missing := [word for word in real[:_MOST_FREQUENT] if word not in lexicon.familiarity]:
        yield f"frequent words are missing: {' '.join(missing)}"


def entry_faults(lexicon: Lexicon, known: Entries) -> Iterator[str]:
    everyday = lexicon.with_role("e")
    bare = []
    for word in sorted(lexicon.with_role("et")):
        meaning = entries.first_meaning(known, word)
        sentences = [text for kind, text in known.get(word, ()) if kind == entries.SENTENCE]
        if not meaning or (word in everyday and not sentences):
            bare.append(word)
        elif word in tokens(meaning):
            yield f"the first meaning of {word!r}, which is its hint, gives it away"
        elif any(word not in tokens(sentence) for sentence in sentences):
            yield f"the sentence of {word!r} does not hold it"
    if bare:
        yield f"{len(bare)} secrets lack a meaning or a sentence: {' '.join(bare[:50])}"
    for word, lines in known.items():
        for kind, text in lines:
            if kind != entries.FORM_OF and not lexicon.blocked.isdisjoint(tokens(f"{word} {text}")):
                yield f"the entry of {word!r} holds a blocked word"


def meaning_faults(language: str, known: Entries) -> Iterator[str]:
    for word in written.meanings(language):
        lines = [(k, text) for k, text in known.get(word, ()) if k.lower() in entries.MEANING_KINDS]
        bases = [text for kind, text in known.get(word, ()) if kind == entries.FORM_OF]
        if len(lines) != 1 or any(lines[0][1] != f"more than one {base}" for base in bases):
            yield f"{word!r} must show its written meaning and no other"


def filter_faults(language: str, lexicon: Lexicon) -> Iterator[str]:
    read = review_lists.words(language, "read")
    identity = review_lists.words(language, "identity") & lexicon.familiarity.keys()
    adult = review_lists.words(language, "adult") - identity
    innocent = review_lists.words(language, "innocent") | identity
    innocent |= review_lists.words(language, "not_adult") | lexicon.everyday | lexicon.tricky
    for word in sorted(lexicon.with_role("et-s")):
        bases = lexicon.families[word]
        if word not in read and read.isdisjoint(bases):
            yield f"{word!r} is offered, but has not been read"
        if word in adult or (bases <= adult and word not in innocent):
            yield f"{word!r} is offered, but is an adult word or only a form of one"
    meanings = written.meanings(language).keys()
    for word in sorted(identity):
        if not lexicon.is_passed(word) or meanings.isdisjoint({word} | lexicon.families[word]):
            yield f"{word!r} names who people are, and must be passed and have a written meaning"


def solo_faults(lexicon: Lexicon, wanted: Set[str], daily: list[racks.Rack]) -> Iterator[str]:
    if bare := sorted(wanted - lexicon.goals):
        yield f"would be goals if they had a written meaning: {' '.join(bare)}"
    for tier in racks.TIERS:
        if (count := sum(rack.tier == tier for rack in daily)) < _DAYS_OF_A_YEAR:
            yield f"{count} racks of {tier.name.lower()} words do not last a year"


def example_faults(language: str, lexicon: Lexicon) -> Iterator[str]:
    """examples.txt pins a word or two of each kind that the rules once got wrong."""
    labels = dict(line.split("\t") for line in lexicon.word_lines())
    for word, pattern in review_lists.pairs(language, "examples"):
        if not re.fullmatch(pattern, labels.get(word, "")):
            yield f"{word!r} is labelled {labels.get(word)!r}, not {pattern!r}"
