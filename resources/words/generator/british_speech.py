"""Turns an American pronunciation into a southern British one, well enough for homophones."""

import re

_VOWEL = "[AEIOU][A-Z]"
_NO_VOWEL_NEXT = rf"(?! {_VOWEL})"
# American speech merges vowels that British speech keeps apart, but the spelling still tells them.
_BY_SPELLING = (
    (r"au(?!nt|gh)|aw|al[lkt]|[ao]ugh|oa|wat[e]", r"A[AO]\d(?! R)", "OR1"),
    (r"o|w[h]?a|qua|yach", r"A[AO]\d(?! R)", "OH1"),
    (r"orr", rf"A[AO]\d(?= R {_VOWEL})", "OH1"),
    (r"arr", rf"EH\d(?= R {_VOWEL})", "AE1"),
    (r"err|^[vb][eu]r[iy]", rf"EH\d(?= R {_VOWEL})", "ES1"),
    (r"^[^aeiou]*a(ss(?!ay|es)|st|sk|sp|ft|th$|nt$|nc|lf|lv)|aunt|augh", r"AE1", "AA1"),
    (r"(d|t|n)(ew|eu|u[^o]?e|uk|ut)", r"(?<=[DTN] )UW", "Y UW"),
    (r"e[sd]$", r"AH0(?= [ZD]$)", "IH0"),
)
_WITHOUT_R = (
    (r"(AO|OW|UH)\d R", "OR1 R"),
    (r"(UW|UH)\d ER0", "UA1 R"),
    (r"I[HY]\d R", "IA1 R"),
    (r"E[HY]\d R", "EA1 R"),
    (r"(A[YW]\d) R", r"\1 AH0 R"),
    (r"ER0", "AH0 R"),
    (rf" R\b{_NO_VOWEL_NEXT}", ""),
    (r"HH W", "W"),
)


def pronunciation(word: str, sounds: str) -> str:
    for spelling, old, new in _BY_SPELLING:
        if re.search(spelling, word):
            sounds = re.sub(old, new, sounds)
    for old, new in _WITHOUT_R:
        sounds = re.sub(old, new, sounds)
    return sounds
