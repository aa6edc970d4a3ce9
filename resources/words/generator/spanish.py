"""The Spanish dictionary: wspanish, which holds only base forms, plus the forms that are safe."""

import re

import review_lists
from frequency import subtitle_ranks
from names import known_names
from sources import WSPANISH
from spelling import fold_accents

ENDINGS = ("s", "es")
_INFINITIVE = re.compile(r"(.{2,})(ar|er|ir)")
_SHARED_ENDINGS = (
    "o e es en a as an amos í ió ieron iste imos ía ías ían íamos iendo ido ida idos idas iera"
)
_VERB_ENDINGS = {
    "ar": "o as a amos an e es emos en é aste ó aron aba abas aban ábamos ando ado ada ados adas",
    "er": _SHARED_ENDINGS + " emos",
    "ir": _SHARED_ENDINGS,
}
_STEM_STRESSED_ENDINGS = ("o", "a", "as", "an", "e", "es", "en")
_STEM_CHANGES = (("e", "i"), ("e", "ie"), ("o", "ue"))
_STRESSED = {"i": "í", "u": "ú"}
_FUTURE_ENDINGS = "é ás á emos án ía ías ían íamos".split()
_SOFTENED = {"c": "qu", "g": "gu", "z": "c"}


def _plural(word: str) -> str | None:
    """The plural where spelling alone settles it."""
    if len(word) < 4 or word.endswith("mente"):
        return None
    if word[-1] in "aeoé":
        return word + "s"
    if re.search("[áéíó]n$|[éó]s$", word) and not re.search("[aeo]ín$", word):
        return word[:-2] + fold_accents(word[-2]) + word[-1] + "es"
    if word.endswith("z"):
        return word[:-1] + "ces"
    return word + "es" if re.search("([aeiou]l|[aeiu]d|or)$", word) else None


def _stressed_stems(stem: str) -> set[str]:
    if stem[-1] in _STRESSED:
        # Subtitles often drop the accent of "envío", so the accented spelling decides.
        accented = stem[:-1] + _STRESSED[stem[-1]]
        if accented + "a" in subtitle_ranks("es") or accented + "o" in subtitle_ranks("es"):
            return {accented}
    return {stem} | {re.sub(f"{old}(?=[^aeiou]+$)", new, stem) for old, new in _STEM_CHANGES}


def _conjugated(verb: str) -> set[str]:
    match = _INFINITIVE.fullmatch(verb)
    if not match:
        return set()
    stem, group = match.groups()
    forms = {verb + ending for ending in _FUTURE_ENDINGS}
    stressed = _stressed_stems(stem)
    for ending in _VERB_ENDINGS[group].split():
        for root in stressed if ending in _STEM_STRESSED_ENDINGS else {stem}:
            if group == "ar" and ending[0] in "eé":
                root = root[:-1] + _SOFTENED.get(root[-1], root[-1])
            forms.add(root + ending)
    return forms


def _likely_forms(word: str) -> set[str]:
    """Forms that only some words have, so each must also be seen in use."""
    forms = _conjugated(word) | {word + ("s" if word[-1] in "aeiouáéíóú" else "es")}
    if word.endswith("o"):
        forms |= {word[:-1] + "a", word[:-1] + "as"}
    if word.endswith("or"):
        forms |= {word + "a", word + "as"}
    return forms


def dictionary() -> set[str]:
    removed = review_lists.words("es", "removed")
    listed = set(WSPANISH.read("usr/share/dict/spanish").split()) - removed
    invariable = review_lists.words("es", "invariable")
    bases = {word for word in listed - invariable if len(word) > 2}
    plurals = {plural for word in bases if (plural := _plural(word))}
    ranks = subtitle_ranks("es")
    names = known_names()
    # Subtitles are full of names, and a rare base can spell one by chance.
    seen = {
        form
        for word in bases
        for form in _likely_forms(word)
        if form in ranks and (word in ranks or form not in names)
        if word in ranks or len(form) > 5
    }
    return (listed | plurals | seen | review_lists.words("es", "added")) - removed
