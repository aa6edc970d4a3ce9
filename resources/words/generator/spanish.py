"""The Spanish dictionary: Hunspell's, expanded, and the older words of wspanish."""

import re
import string
from functools import cache

import hunspell
import review_lists
from frequency import subtitle_ranks
from lexicon import Families
from sources import HUNSPELL_ES, WSPANISH
from spelling import fold_accents

ENDINGS = ("s", "es")
# The flags of conjugation, gender and number. Other letters derive words, or attach pronouns.
_INFLECTIONS = frozenset("REIXDGS")
_PARTICIPLE = re.compile(r"([aií]d|ech|dich|puest|biert|uelt|crit|vist)[oa]$")


@cache
def checked_forms() -> Families:
    dictionary = hunspell.Dictionary(HUNSPELL_ES, "usr/share/hunspell/es_ES")
    forms = dictionary.forms(_INFLECTIONS, frozenset(string.ascii_letters) - _INFLECTIONS)
    pronouns = {flag for flag in dictionary.suffix_flags() if not flag.isascii()}
    # Word games leave out verbs with a pronoun attached, but nobody doubts "dime" or "hacerlo".
    for word, bases in dictionary.forms(pronouns, frozenset(string.ascii_lowercase)).items():
        if word in subtitle_ranks("es") and word not in forms:
            forms[word] = bases
    return forms


def _without_stress(word: str) -> str:
    return "ñ".join(map(fold_accents, word.split("ñ")))


def families() -> Families:
    found = dict(checked_forms())
    # wspanish has misprints such as "pelicula": a word must differ from Hunspell's in its letters.
    known = set(map(_without_stress, found))
    for word in WSPANISH.read("usr/share/dict/spanish").split():
        if _without_stress(word) not in known:
            masculine = word[:-1] + "o" if word.endswith(("osa", "iva", "ica", "esca")) else word
            found[word] = {masculine if masculine in checked_forms() else word}
            if word[-1] in "aeo" and len(word) > 3 and not word.endswith(("mente", "rse")):
                if _without_stress(word + "s") not in known:
                    found[word + "s"] = {word}
    removed = review_lists.words("es", "removed")
    return {
        word: bases for word, bases in found.items() if word not in removed and not bases <= removed
    }


def goal_forms(known: Families) -> dict[str, str]:
    """Past participles and feminine singulars, with their bases."""

    def counts(form: str, base: str) -> bool:
        if base.endswith(("ar", "er", "ir", "ír")):
            # "Olvida" is no participle of "olvidar".
            return bool(_PARTICIPLE.search(form)) and form[:-1] != base[:-2]
        return form.endswith("a")

    ranked = known.keys() & subtitle_ranks("es").keys()
    return {form: base for form in ranked for base in sorted(known[form]) if counts(form, base)}
