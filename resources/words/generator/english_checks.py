"""The promises that only the English data makes."""

import re
from collections.abc import Iterator

import entries
import review_lists
from entries import Entries
from lexicon import Familiarity, Lexicon

_FEWEST_WORDS = 168_000
_EXPLAINING = entries.MEANING_KINDS + entries.MEANING_KINDS.upper() + entries.FORM_OF


def _has_meaning_and_sentence(word: str, known: Entries) -> bool:
    sentences = (text for kind, text in known.get(word, ()) if kind == entries.SENTENCE)
    return bool(entries.first_meaning(known, word)) and any(
        re.search(rf"\b{word}\b", sentence, re.IGNORECASE) for sentence in sentences
    )


def faults(lexicon: Lexicon, known: Entries) -> Iterator[str]:
    if len(lexicon.with_role("et-")) < _FEWEST_WORDS:
        yield f"fewer than {_FEWEST_WORDS} words to draw from"
    # A familiar word has no sense from WordNet, so whatever explains it is written.
    needed = (
        word
        for word in lexicon.with_role("-ets") - review_lists.words("en", "unexplained")
        if len(word) <= 3 or lexicon.familiarity[word] <= Familiarity.UNCOMMON
    )
    if bare := sorted(w for w in needed if not any(k in _EXPLAINING for k, _ in known.get(w, ()))):
        yield f"short or familiar words lack a meaning: {' '.join(bare)}"
    school = {word for line in review_lists.lines("en", "school") for word in line.split()}
    taught = school | lexicon.with_role("t")
    if bare := sorted(word for word in taught if not _has_meaning_and_sentence(word, known)):
        yield f"school words or Tricky secrets lack a meaning or a sentence: {' '.join(bare)}"


def twin_faults(lexicon: Lexicon, known: Entries, twins: dict[str, str]) -> Iterator[str]:
    for word, twin in twins.items():
        if twin not in lexicon.familiarity or not lexicon.is_passed(twin):
            yield f"{twin!r}, the British twin of {word!r}, is not a passed word"
        elif _has_meaning_and_sentence(word, known) and not _has_meaning_and_sentence(twin, known):
            yield f"{twin!r}, the British twin of {word!r}, lacks a meaning or a sentence"


def replacement_faults(texts: list[str], replaced: dict[str, str]) -> Iterator[str]:
    """The programs swap one word for another, and mend no grammar."""
    for text in texts:
        words = re.findall("[a-z]+", text.lower())
        for before, word in zip(["", *words], words):
            if other := replaced.get(word):
                changes_article = (word[0] in "aeiou") != (other[0] in "aeiou")
                if (
                    other in words
                    or f'"{word}"' in text
                    or (before in ("a", "an") and changes_article)
                ):
                    yield f"{text!r} reads badly with {other!r} for {word!r}"
