"""English homophones, from the CMU Pronouncing Dictionary."""

import re
from collections.abc import Iterable, Iterator

import british_speech
import review_lists
import written
from lexicon import Familiarity, Lexicon
from sources import CMU_DICTIONARY

_ENTRY = re.compile(r'^  "?([a-z\']+)(?:\(\d\))?"?: "([A-Z0-9 ]+)', re.MULTILINE)


def _pronunciations(lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    for word, sounds in _ENTRY.findall(CMU_DICTIONARY.read("index.js")):
        is_contraction = "'" in word and word in written.meanings("en")
        if is_contraction or (word in lexicon.familiarity and word not in lexicon.blocked):
            yield word, sounds.strip()


def _homophones(
    spoken: Iterable[tuple[str, str]], lexicon: Lexicon, respelt: dict[str, str]
) -> dict[str, set[str]]:
    """Each word with the familiar others that sound like it. Its own other spelling is none."""
    by_sound: dict[str, set[str]] = {}
    for word, sounds in spoken:
        by_sound.setdefault(re.sub(r"\d", "", sounds), set()).add(word)
    found: dict[str, set[str]] = {}
    for words in by_sound.values():
        familiar = {
            word
            for word in words - lexicon.adult
            if lexicon.familiarity.get(word, Familiarity.COMMON) <= Familiarity.UNCOMMON
        }
        for word in words:
            others = {o for o in familiar if respelt.get(o, o) != respelt.get(word, word)}
            found.setdefault(word, set()).update(others)
    return found


def _texts(found: dict[str, set[str]]) -> dict[str, str]:
    return {word: " ".join(sorted(others)) for word, others in found.items() if others}


def american_homophones(lexicon: Lexicon, respelt: dict[str, str]) -> dict[str, str]:
    return _texts(_homophones(_pronunciations(lexicon), lexicon, respelt))


def british_homophones(lexicon: Lexicon, respelt: dict[str, str]) -> dict[str, str]:
    spoken = (
        (w, british_speech.pronunciation(w, sounds)) for w, sounds in _pronunciations(lexicon)
    )
    found = _homophones(spoken, lexicon, respelt)
    for pair in review_lists.pairs("en", "british_alike"):
        for word, other in (pair, pair[::-1]):
            found.setdefault(word, set()).add(other)
    for pair in review_lists.pairs("en", "british_unlike"):
        for word, other in (pair, pair[::-1]):
            found.get(word, set()).discard(other)
    return _texts(found)
