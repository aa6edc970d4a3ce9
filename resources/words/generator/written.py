"""Reads the model-written meanings: a word, its meaning and perhaps a sentence on each line."""

import unicodedata
from functools import cache
from typing import NamedTuple

from review_lists import LISTS


class Meaning(NamedTuple):
    text: str
    sentence: str = ""


@cache
def meanings(language: str) -> dict[str, Meaning]:
    found: dict[str, Meaning] = {}
    path = LISTS / language / "meanings.tsv"
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("#"):
            continue
        word, *fields = (field.strip() for field in line.split("\t"))
        if len(fields) not in (1, 2) or not fields[0] or word != word.lower() or word in found:
            raise ValueError(f"{path}:{number}: expected a new word, a meaning and a sentence")
        found[word] = Meaning(*fields)
    return found


def sentences(language: str) -> dict[str, str]:
    return {word: each.sentence for word, each in meanings(language).items() if each.sentence}


def texts(language: str) -> list[str]:
    return [text for meaning in meanings(language).values() for text in meaning if text]
