"""The promises that the games rely on. A build that breaks one writes nothing."""

import unicodedata
from collections.abc import Iterator, Set

import entries
import review_lists
from entries import Entries
from frequency import subtitle_ranks
from lexicon import Familiarity, Lexicon
from names import known_names
from spelling import fold_accents, is_playable, tokens

_SECRET_LENGTHS = range(4, 13)
_MOST_FREQUENT = 5000
_FEWEST_ENGLISH_WORDS = 170_000
_ENGLISH_ROLES = {"house": "e", "kitten": "e", "giraffe": "e", "crayon": "e", "fanegada": "-"}
_ENGLISH_HARMLESS = ("scrap", "grape", "cockpit", "spices", "tested", "emoji")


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


def english_faults(lexicon: Lexicon, known: Entries) -> Iterator[str]:
    if len(lexicon.familiarity.keys() - lexicon.blocked) < _FEWEST_ENGLISH_WORDS:
        yield f"fewer than {_FEWEST_ENGLISH_WORDS} words"
    for word, role in _ENGLISH_ROLES.items():
        if lexicon.role(word) != role:
            yield f"{word!r} must have the role {role!r}"
    for word in _ENGLISH_HARMLESS:
        if word not in lexicon.familiarity or lexicon.role(word) in "sab":
            yield f"{word!r} must be playable"
    needed = (
        word
        for word in lexicon.with_role("-ets") - review_lists.words("en", "unexplained")
        if len(word) <= 3 or lexicon.familiarity[word] == Familiarity.COMMON
    )
    explaining = entries.MEANING_KINDS + entries.MEANING_KINDS.upper() + entries.FORM_OF
    if bare := sorted(w for w in needed if not any(k in explaining for k, _ in known.get(w, ()))):
        yield f"short or common words lack a meaning: {' '.join(bare)}"
