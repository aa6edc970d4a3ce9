"""Chooses the English meanings: the written one, or else a WordNet sense that was read."""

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
    # A harmless word needs none of its adult senses; a sensitive one has little else to show.
    if word not in lexicon.sensitive:
        senses = [synset for synset in senses if not english_filter.is_upsetting(synset)]
        suitable = [synset for synset in senses if not english_filter.is_unsuitable(synset)]
        senses = suitable or senses
    used_parts = {synset.pos for synset in senses}
    order = sorted(used_parts, key=lambda pos: (-_use(word, pos), _POS_ORDER.index(pos)))
    return {pos: _likeliest_first(word, [s for s in senses if s.pos == pos]) for pos in order}


def _part_of_speech(word: str, gloss: str) -> str:
    """Told by the way a written meaning starts, where WordNet agrees."""
    parts = wordnet.lemmas().get(word, set())
    if word in _function_words() or (gloss.startswith("of ") and "a" not in parts):
        return UNKNOWN_PART
    if "v" in parts and re.match("to ", gloss):
        return "v"
    if "n" in parts and re.match("(an?|the|someone|something|one) ", gloss):
        return "n"
    if len(parts) > 1 or word in english_forms.bases():
        return UNKNOWN_PART
    return min(parts, default=UNKNOWN_PART)


@cache
def _read_senses() -> dict[str, str]:
    """The key of each rare word's one sense that was read and found clear and right."""
    return dict(review_lists.pairs("en", "senses_read"))


def _own_lines(word: str, lexicon: Lexicon) -> list[Line]:
    if meaning := written.meanings("en").get(word):
        return [(_part_of_speech(word, meaning.text), meaning.text)]
    if word in lexicon.adult:
        # Slang is often worded too mildly for the patterns, so every sense counts as adult.
        return [(pos.upper(), gloss) for pos, gloss in _wordnet_lines(word, lexicon)]
    if " " in word:
        return _wordnet_lines(word, lexicon)
    return _read_lines(word) if lexicon.familiarity[word] >= Familiarity.RARE else []


def _read_lines(word: str) -> list[Line]:
    synset = wordnet.synsets().get(_read_senses().get(word, ""))
    return [(synset.pos, synset.gloss)] if synset and _is_showable(word, synset) else []


def _wordnet_lines(word: str, lexicon: Lexicon) -> list[Line]:
    lines = (
        (pos.upper() if english_filter.is_adult(synset) else pos, synset.gloss)
        for pos, synsets in _showable_senses(word, lexicon).items()
        for synset in synsets[:_SENSES_PER_POS]
    )
    return list(dict.fromkeys(lines))


def _lemmas_of(word: str, own: dict[str, list[Line]], lexicon: Lexicon) -> list[str]:
    """The lemmas that a word inflects, likeliest first."""
    use: dict[str, int] = {}
    for lemma, pos in english_forms.bases().get(word, ()):
        if lemma in own and (lemma not in lexicon.adult or word in lexicon.adult):
            use[lemma] = use.get(lemma, 0) + _use(lemma, pos)
    ranked = sorted(use, key=lambda lemma: (lexicon.familiarity[lemma], -use[lemma], lemma))
    # A familiar word is not a form of an obscure one: "this" is no plural of "thi".
    limit = max(lexicon.familiarity[word] + 1, Familiarity.RARE)
    plausible = [lemma for lemma in ranked if lexicon.familiarity[lemma] <= limit]
    if word in own or lexicon.familiarity[word] == Familiarity.COMMON:
        return plausible
    return plausible or ranked


def _reads_as_inflection(word: str, lemma: str) -> bool:
    parts = "".join(pos for base, pos in english_forms.bases()[word] if base == lemma)
    # The tagged texts count a lemma with all its forms, of which this word is about a fifth.
    return _use(word) == 0 or _use(lemma, parts) > 5 * _use(word)


def _phrases(lexicon: Lexicon) -> Iterator[str]:
    """Two-word phrases made of common, harmless words."""
    for lemma in wordnet.lemmas():
        parts = lemma.split(" ")
        if len(parts) != 2 or not all(map(lexicon.is_passed, parts)):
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
    meanings.update((word, _own_lines(word, lexicon)) for word in written.meanings("en"))
    for word in words:
        lemmas = _lemmas_of(word, own, lexicon)
        pointers = [(FORM_OF, lemma) for lemma in lemmas]
        # WordNet lists some plurals beside their singulars, and one sense is not shown twice.
        lines = [line for line in own.get(word, []) if all(line not in own[b] for b in lemmas)]
        if word in written.meanings("en"):
            # "More than one goose" says nothing without the goose.
            if lemmas and own[word][0][1] == f"more than one {lemmas[0]}":
                meanings[word] = pointers[:1] + own[word]
        elif lemmas and _reads_as_inflection(word, lemmas[0]):
            meanings[word] = pointers + lines
        elif lines or pointers:
            meanings[word] = lines + pointers
    return meanings
