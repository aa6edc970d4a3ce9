"""Chooses and orders the English meanings."""

import re
from collections.abc import Iterator
from functools import cache

import english_filter
import english_forms
import review_lists
import wordnet
import written
from entries import FORM_OF, UNKNOWN_PART, Line
from lexicon import Familiarity, Lexicon
from wordnet import Synset

_SENSES_PER_POS = 3
_POS_ORDER = "nvar"
_RISKY_TOPICS = (wordnet.BODY, wordnet.PERSON)
_OVERRIDE = re.compile(r"([a-z ]+): ([nvar]) (.+)")
# WordNet's order is arbitrary among senses its texts never used, and often puts these first.
_SECONDARY_SENSE = re.compile(
    r"(the )?(\w+ ){0,3}(flesh|fur|pelt|wood|leather) (of|from|made) |as much as an? "
    r"|the quantity (contained|that an?|an?) "
)


@cache
def _function_words() -> set[str]:
    return review_lists.words("en", "function_words")


def _use(lemma: str, parts: str = _POS_ORDER) -> int:
    return sum(wordnet.usage_counts()[lemma, pos] for pos in parts)


def _is_showable(word: str, synset: Synset) -> bool:
    is_name = word not in synset.words or bool(synset.targets("@i"))
    tokens = re.findall("[a-z]+", synset.gloss.lower())
    is_clean = not synset.is_offensive and english_filter.blocked().isdisjoint(tokens)
    return bool(synset.gloss) and is_clean and not is_name


def _likeliest_first(word: str, synsets: list[Synset]) -> list[Synset]:
    # A shrew is an animal before it is a person, unless the tagged texts say otherwise.
    is_animal = _use(word, "n") <= 1 and any(s.topic == wordnet.ANIMAL for s in synsets)
    return sorted(
        synsets,
        key=lambda synset: bool(_SECONDARY_SENSE.match(synset.gloss))
        or (is_animal and synset.topic == wordnet.PERSON),
    )


def _showable_senses(word: str, lexicon: Lexicon) -> dict[str, list[Synset]]:
    """By part of speech, the most used first."""
    senses = [
        synset
        for synsets in wordnet.senses().get(word, {}).values()
        for synset in synsets
        if _is_showable(word, synset)
    ]
    if word in _function_words() and word in _overrides():
        return {}
    # A harmless word needs none of its adult senses; a sensitive one has little else to show.
    if word not in lexicon.sensitive:
        senses = [synset for synset in senses if not english_filter.is_upsetting(synset)]
        suitable = [synset for synset in senses if not english_filter.is_unsuitable(synset)]
        senses = suitable if suitable or word in _overrides() else senses
    # Senses that WordNet's own texts never used make "at" a coin and "may" a shrub.
    if word in _overrides() and lexicon.familiarity.get(word) == Familiarity.COMMON:
        senses = [synset for synset in senses if (word, synset.key) in wordnet.used_senses()]
    used_parts = {synset.pos for synset in senses}
    order = sorted(used_parts, key=lambda pos: (-_use(word, pos), _POS_ORDER.index(pos)))
    return {pos: _likeliest_first(word, [s for s in senses if s.pos == pos]) for pos in order}


def _part_of_speech(word: str, gloss: str) -> str:
    """Told by the way a written meaning starts, where WordNet agrees."""
    parts = wordnet.lemmas().get(word, set())
    if word in _function_words():
        return UNKNOWN_PART
    if "v" in parts and re.match("to ", gloss):
        return "v"
    if "n" in parts and re.match("(an?|the|someone|something|one) ", gloss):
        return "n"
    if len(parts) > 1 or word in english_forms.bases():
        return UNKNOWN_PART
    return min(parts, default=UNKNOWN_PART)


@cache
def _overrides() -> dict[str, Line]:
    """The first line of each word whose most-used sense is not the one a child expects."""
    found: dict[str, Line] = {}
    for line in review_lists.lines("en", "first_meanings"):
        match = _OVERRIDE.fullmatch(line)
        if not match or match[1] in found:
            raise ValueError(f"lists/en/first_meanings.txt: malformed or repeated: {line!r}")
        found[match[1]] = (match[2], match[3])
    for word, meaning in written.meanings("en").items():
        found[word] = (_part_of_speech(word, meaning.text), meaning.text)
    return found


@cache
def _own_meaning_first() -> set[str]:
    return review_lists.words("en", "own_meaning_first")


def _own_lines(word: str, lexicon: Lexicon) -> list[Line]:
    lines = [_overrides()[word]] if word in _overrides() else []
    senses = _showable_senses(word, lexicon)
    for pos in sorted(senses, key=lambda part: not lines or part != lines[0][0]):
        for synset in senses[pos][:_SENSES_PER_POS]:
            # An adult word's slang senses are often worded too mildly for the patterns.
            is_adult = english_filter.is_adult(synset) or (
                word in lexicon.adult
                and (english_filter.is_unsuitable(synset) or synset.topic in _RISKY_TOPICS)
            )
            lines.append((pos.upper() if is_adult else pos, synset.gloss))
    return list(dict.fromkeys(lines))


def _lemmas_of(word: str, own: dict[str, list[Line]], lexicon: Lexicon) -> list[str]:
    """The lemmas that a word inflects, likeliest first."""
    use: dict[str, int] = {}
    for lemma, pos in english_forms.bases().get(word, ()):
        if any(line[0].lower() == pos for line in own.get(lemma, ())) or (
            lemma in own and lemma in _overrides()
        ):
            use[lemma] = use.get(lemma, 0) + _use(lemma, pos)
    ranked = sorted(use, key=lambda lemma: (lexicon.familiarity[lemma], -use[lemma], lemma))
    # A familiar word is not a form of an obscure one: "this" is no plural of "thi".
    limit = max(lexicon.familiarity[word] + 1, Familiarity.RARE)
    plausible = [lemma for lemma in ranked if lexicon.familiarity[lemma] <= limit]
    if word in own or lexicon.familiarity[word] == Familiarity.COMMON:
        return plausible
    return plausible or ranked


def _reads_as_inflection(word: str, lemma: str, lexicon: Lexicon) -> bool:
    if word in _own_meaning_first() or lexicon.role(word) in "et":
        return False
    if word in _overrides():
        # As "more than one goose" does; but "the past of go" says more than go's own meaning.
        return _overrides()[word][1] == f"more than one {lemma}"
    parts = "".join(pos for base, pos in english_forms.bases()[word] if base == lemma)
    # The tagged texts count a lemma with all its forms, of which this word is about a fifth.
    return _use(word) == 0 or _use(lemma, parts) > 5 * _use(word)


def _phrases(lexicon: Lexicon) -> Iterator[str]:
    """Two-word phrases made of common, harmless words."""
    for lemma in wordnet.lemmas():
        parts = lemma.split(" ")
        if len(parts) != 2 or any(lexicon.role(part) in "sab" for part in parts):
            continue
        if any(lexicon.familiarity.get(part) != Familiarity.COMMON for part in parts):
            continue
        senses = [synset for found in wordnet.senses()[lemma].values() for synset in found]
        # Phrases for kinds of people are where WordNet is most dated.
        if not any(s.topic == wordnet.PERSON or english_filter.is_unsuitable(s) for s in senses):
            yield lemma


def build(lexicon: Lexicon) -> dict[str, list[Line]]:
    words = [word for word in lexicon.familiarity if word not in lexicon.blocked]
    own = {word: lines for word in words if (lines := _own_lines(word, lexicon))}
    meanings = {text: lines for text in _phrases(lexicon) if (lines := _own_lines(text, lexicon))}
    meanings.update((word, [_overrides()[word]]) for word in ("a", "i"))
    for word in words:
        lemmas = _lemmas_of(word, own, lexicon)
        pointers = [(FORM_OF, lemma) for lemma in lemmas]
        if lemmas and _reads_as_inflection(word, lemmas[0], lexicon):
            meanings[word] = pointers + own.get(word, [])
        elif lines := own.get(word, []) + pointers:
            meanings[word] = lines
    return meanings
