"""Reads the public profanity lists. They flag innocent words too, so they never block one."""

import json
import re
from functools import cache

from sources import CUSS, NAUGHTY_WORDS

_CUSS_FILES = {"en": "index.js", "fr": "fr.js", "es": "es.js"}
_CUSS_ENTRY = re.compile(r"^  (\w+): (\d)", re.MULTILINE)


@cache
def flagged(language: str, least_rating: int = 0) -> set[str]:
    """cuss rates a word from 0, seldom rude, to 2, nearly always so."""
    entries: list[str] = json.loads(NAUGHTY_WORDS.read(f"{language}.json"))
    if language in _CUSS_FILES:
        rated = _CUSS_ENTRY.findall(CUSS.read(_CUSS_FILES[language]))
        entries += [word for word, rating in rated if int(rating) >= least_rating]
    return {entry.lower() for entry in entries if entry.isalpha()}
