"""Spellings that are known as the names of people and places."""

import json
from functools import cache

import scowl
from sources import ZXCVBN


@cache
def known_names() -> set[str]:
    """In lower case. Many are ordinary words as well, so this alone proves nothing."""
    names = {
        name.lower()
        for kind in ("upper", "proper-names")
        for name, level in scowl.levels(scowl.ALL_SPELLINGS, kind).items()
        if level <= 80
    }
    for package in ZXCVBN.values():
        for kind in ("firstnames", "lastnames"):
            names.update(json.loads(package.read(f"src/{kind}.json")))
    return names
