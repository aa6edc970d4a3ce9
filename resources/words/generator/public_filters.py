"""Reads the public profanity lists. They flag innocent words too, so they never block one."""

import json
import re
from functools import cache

from sources import CUSS, NAUGHTY_WORDS

_CUSS_FILES = {"en": "index.js", "fr": "fr.js", "es": "es.js"}
_CUSS_ENTRY = re.compile(r"^  (\w+): \d", re.MULTILINE)


@cache
def flagged(language: str) -> set[str]:
    entries: list[str] = json.loads(NAUGHTY_WORDS.read(f"{language}.json"))
    if language in _CUSS_FILES:
        entries += _CUSS_ENTRY.findall(CUSS.read(_CUSS_FILES[language]))
    return {entry.lower() for entry in entries if entry.isalpha()}
