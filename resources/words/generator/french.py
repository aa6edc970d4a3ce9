"""The French dictionary: wfrench, with the newer and missing words of Dicollecte."""

import re
from functools import cache

import hunspell
import review_lists
from frequency import subtitle_ranks
from lexicon import Families
from sources import HUNSPELL_FR, WFRENCH

ENDINGS = ("s", "x", "e", "es")
_LIGATURE = re.compile(r"oe(?=u|il|d[èéi]|soph|n[oa]|str[aeou]|cum)|(?<=^f)oe(?=t)|(?<=^c)oe(?=l)")
_TWO_VOWELS = re.compile(r"(co|gro|mino)en")
# Most of Dicollecte's shorter entries are symbols.
_SHORTEST_ADDITION = 4
_CONJUGATION = (
    "e es ent ons ez ions iez ai as a âmes âtes èrent ais ait aient asse asses ât assions assiez"
    " assent erai eras era erons erez eront erais erait erions eriez eraient ant é ée és ées"
).split()
# The endings of infinitives, with those of their past participles.
_PARTICIPLES = {
    "er": "é",
    "ir": "(?<![aou])i|oui|u|[vf]ert|quis|ssis|mort",
    "re": "(?<![aou])i|u|mis|pris|[aeo]int",
    "ire": "dit|fait|crit|uit",
}


@cache
def checked_forms() -> Families:
    dictionary = hunspell.Dictionary(HUNSPELL_FR, "usr/share/hunspell/fr")
    return dictionary.forms(dictionary.suffix_flags())


def _wfrench() -> set[str]:
    entries = WFRENCH.read("usr/share/dict/french").split()
    # It spells the ligature as two letters. An acute u is no French letter, but a misprint.
    return {w if _TWO_VOWELS.match(w) else _LIGATURE.sub("œ", w) for w in entries if "ú" not in w}


def _guessed_bases(word: str, words: set[str]) -> set[str]:
    """For the old and slang words that Dicollecte lacks, which are mostly regular."""
    stems = {word.removesuffix(ending) for ending in _CONJUGATION if word.endswith(ending)}
    stems |= {re.sub("(?<=g)e$", "", stem).replace("ç", "c") for stem in stems}
    verbs = {stem + "er" for stem in stems if {stem + "er", stem + "ez"} <= words}
    singular = {word[:-1]} & words if word.endswith("s") else set()
    return verbs or singular or {word}


def families() -> Families:
    checked = checked_forms()
    words = _wfrench()
    attested = words | subtitle_ranks("fr").keys()
    words |= {
        word
        for word, bases in checked.items()
        if any(base in attested and len(base) >= _SHORTEST_ADDITION for base in bases)
        if len(word) >= _SHORTEST_ADDITION
    }
    removed = review_lists.words("fr", "removed")
    # "Plus" looks like the plural of a removed word, and is not.
    plurals = {word + "s" for word in removed}
    words -= removed | {word for word in plurals if checked.get(word, set()) <= removed}
    return {word: checked.get(word) or _guessed_bases(word, words) for word in words}


def goal_forms(known: Families) -> dict[str, str]:
    """Past participles, feminine singulars and irregular plurals, with their bases."""
    verbs = {base for word, bases in known.items() if word.endswith("aient") for base in bases}

    def counts(form: str, base: str) -> bool:
        if base not in verbs:
            return form.endswith("e") or (form.endswith("x") and form[:-1] != base)
        endings = (ending for kind, ending in _PARTICIPLES.items() if base.endswith(kind))
        return any(re.search(f"({ending})e?$", form) for ending in endings)

    ranked = known.keys() & subtitle_ranks("fr").keys()
    return {form: base for form in ranked for base in sorted(known[form]) if counts(form, base)}
