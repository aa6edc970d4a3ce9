"""Rebuilds the generated files of resources/words. See docs/word-data.md."""

import argparse
import gc
import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import checks
import english
import english_british
import english_meanings
import english_sounds
import entries
import foreign
import notices
import pictures
import review_lists
import scowl
import themes
import written
from lexicon import Familiarity, Lexicon

WORDS = Path(__file__).resolve().parent.parent
LANGUAGES = ("en", *foreign.RECIPES)


@dataclass
class Output:
    files: dict[Path, list[str]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def _write(path: Path, content: bytes) -> None:
    # An untouched file keeps its date, so the C++ build does not index it again.
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _summary(language: str, lexicon: Lexicon, known: entries.Entries) -> str:
    roles = Counter(map(lexicon.role, lexicon.familiarity))
    tiers = Counter(lexicon.familiarity.values())
    kinds = Counter(kind for lines in known.values() for kind in {kind for kind, _ in lines})
    return (
        f"{language}: {len(lexicon.familiarity)} words;"
        f" {', '.join(f'{tiers[tier]} {tier.name.lower()}' for tier in Familiarity)};"
        f" {roles['e']} Everyday, {roles['t']} Tricky, {roles['s']} sensitive, {roles['a']} adult,"
        f" {roles['b']} blocked of {len(lexicon.blocked)} listed;"
        f" {sum(bool(entries.first_meaning(known, word)) for word in known)} meanings,"
        f" {kinds[entries.FORM_OF]} forms, {kinds[entries.SENTENCE]} sentences,"
        f" {kinds[entries.PICTURE]} pictures"
    )


def _illustrate(language: str, lexicon: Lexicon, known: entries.Entries) -> None:
    entries.add(known, entries.SENTENCE, written.sentences(language))
    short = {
        w for w, tier in lexicon.familiarity.items() if len(w) < 4 and tier <= Familiarity.UNCOMMON
    }
    pictured = lexicon.with_role("e") | (short - lexicon.sensitive) | themes.words(WORDS / language)
    entries.add(known, entries.PICTURE, pictures.names(language, pictured))


def _english(output: Output) -> tuple[Lexicon, entries.Entries]:
    theme_words = themes.words(WORDS / "en")
    lexicon = english.build(theme_words)
    known = english_meanings.build(lexicon)
    _illustrate("en", lexicon, known)
    drawn = lexicon.with_role("et") | theme_words
    respelt = english_british.spellings(drawn, lexicon.with_role("-"))
    english_british.share_entries(known, respelt)
    entries.add(known, entries.SOUNDS_LIKE, english_sounds.homophones(lexicon, respelt))
    output.files[WORDS / "en/varieties/british.txt"] = sorted(map("\t".join, respelt.items()))
    anywhere = review_lists.pattern("en", "blocked_anywhere")
    output.files[WORDS / "common/blocked.txt"] = sorted(filter(anywhere.search, lexicon.blocked))
    output.faults += checks.english_faults(lexicon, known)
    return lexicon, known


def _build(language: str) -> Output:
    output = Output()
    folder = WORDS / language
    if language == "en":
        lexicon, known = _english(output)
        checked = {word for word, level in scowl.levels(scowl.ALL_SPELLINGS).items() if level <= 70}
    else:
        lexicon, known = foreign.build(language, themes.words(folder))
        _illustrate(language, lexicon, known)
        checked = set(foreign.RECIPES[language].checked_forms())
    output.faults += checks.lexicon_faults(lexicon)
    output.faults += checks.frequent_word_faults(language, lexicon, checked)
    output.faults += checks.entry_faults(lexicon, known)
    output.faults += themes.faults(folder, lexicon.blocked)
    output.files[folder / "words.txt"] = lexicon.word_lines()
    output.files[folder / "entries.txt"] = entries.file_lines(known)
    output.files[folder / "blocked.txt"] = sorted(lexicon.blocked)
    output.files[folder / "LICENSE.txt"] = notices.lines(language)
    print(_summary(language, lexicon, known))
    return output


def _write_pictures() -> None:
    """Exactly those that some language uses."""
    texts = (path.read_text(encoding="utf-8") for path in WORDS.glob("*/entries.txt"))
    used = {name for text in texts for name in re.findall(f"\t{entries.PICTURE}\t(.*)", text)}
    folder = WORDS / "common" / "pictures"
    for name in used:
        _write(folder / f"{name}.png", pictures.images()[name])
    for path in folder.iterdir():
        if path.stem not in used:
            path.unlink()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", action="append", choices=LANGUAGES, help="default: all")
    parser.add_argument("--draft", action="store_true", help="write the files despite faults")
    arguments = parser.parse_args()

    # Millions of sets stay alive to the end, and looking them over for garbage doubles the time.
    gc.disable()
    outputs = {language: _build(language) for language in arguments.language or LANGUAGES}
    faults = [f"{language}: {fault}" for language in outputs for fault in outputs[language].faults]
    print(*faults, sep="\n", file=sys.stderr)
    if not faults or arguments.draft:
        files = {path: lines for output in outputs.values() for path, lines in output.files.items()}
        files[WORDS / "common/LICENSE.txt"] = notices.lines("common")
        for path, lines in files.items():
            _write(path, "".join(f"{line}\n" for line in lines).encode())
        _write_pictures()
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
