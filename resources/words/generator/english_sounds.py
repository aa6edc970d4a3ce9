"""English homophones, from the CMU Pronouncing Dictionary."""

import re

from lexicon import Familiarity, Lexicon
from sources import CMU_DICTIONARY

_ENTRY = re.compile(r'^  "?([a-z\']+)(?:\(\d\))?"?: "([A-Z0-9 ]+)', re.MULTILINE)
_CONTRACTION = re.compile(r"[a-z]+'(re|ll|ve|d)|(it|who|he|there|let)'s")


def homophones(lexicon: Lexicon, respelt: dict[str, str]) -> dict[str, str]:
    """Each word with the familiar others that sound like it. Its own other spelling is none."""
    by_sound: dict[str, set[str]] = {}
    for word, sounds in _ENTRY.findall(CMU_DICTIONARY.read("index.js")):
        if word in lexicon.familiarity or _CONTRACTION.fullmatch(word):
            by_sound.setdefault(re.sub(r"\d", "", sounds).strip(), set()).add(word)
    found: dict[str, set[str]] = {}
    for words in by_sound.values():
        familiar = {
            word
            for word in words - lexicon.blocked
            if lexicon.familiarity.get(word, Familiarity.COMMON) <= Familiarity.UNCOMMON
        }
        for word in words - lexicon.blocked:
            others = {o for o in familiar if respelt.get(o, o) != respelt.get(word, word)}
            found.setdefault(word, set()).update(others)
    return {word: " ".join(sorted(others)) for word, others in found.items() if others}
