"""The French dictionary: wfrench, with the ligature that it spells as two letters."""

import re

import review_lists
from sources import WFRENCH

ENDINGS = ("s", "x", "e", "es")
VERB_ENDINGS = tuple("e es ent ons ez é ée és ées ais ait aient ant era erai erait eront".split())
_LIGATURE = re.compile(r"oe(?=u|il|d[èéi]|soph|n[oa]|str[aeou]|cum)|(?<=^f)oe(?=t)|(?<=^c)oe(?=l)")
_TWO_VOWELS = re.compile(r"(co|gro|mino)en")


def dictionary() -> set[str]:
    entries = WFRENCH.read("usr/share/dict/french").split()
    # An acute u is no French letter: such entries are misprints.
    words = {w if _TWO_VOWELS.match(w) else _LIGATURE.sub("œ", w) for w in entries if "ú" not in w}
    removed = review_lists.words("fr", "removed")
    return words - removed - {word + "s" for word in removed}
