"""The lines of entries.txt, which holds all that is known about each word."""

Line = tuple[str, str]  # a kind and a text
Entries = dict[str, list[Line]]

# The other kinds of meaning are the parts of speech n, v, a and r. Upper case marks adult ones.
UNKNOWN_PART = "x"
MEANING_KINDS = "nvarx"
FORM_OF = "="
SENTENCE = "s"
PICTURE = "p"
SOUNDS_LIKE = "h"
SOUNDS_LIKE_IN_BRITAIN = "H"


def first_meaning(entries: Entries, word: str) -> str:
    return next((text for kind, text in entries.get(word, ()) if kind in MEANING_KINDS), "")


def add(entries: Entries, kind: str, texts: dict[str, str]) -> None:
    for word, text in texts.items():
        entries.setdefault(word, []).append((kind, text))


def file_lines(entries: Entries) -> list[str]:
    return [f"{word}\t{kind}\t{text}" for word in sorted(entries) for kind, text in entries[word]]
