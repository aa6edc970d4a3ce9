"""Rebuilds the generated files of resources/words. See docs/word-data.md."""

import argparse
import gc
import re
import sys
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

import allow_list
import checks
import english
import english_british
import english_checks
import english_goals
import english_meanings
import english_sounds
import entries
import foreign
import german
import goals
import notices
import pictures
import racks
import review_lists
import scowl
import themes
import written
from lexicon import Familiarity, Lexicon
from spelling import Tiles, tokens

WORDS = Path(__file__).resolve().parent.parent
LANGUAGES = ("en", *foreign.RECIPES)


@dataclass
class Output:
    files: dict[Path, list[str]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    unread_heads: list[str] = field(default_factory=list)


def _write(path: Path, content: bytes) -> None:
    # An untouched file keeps its date, so the C++ build does not index it again.
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _summary(
    language: str, lexicon: Lexicon, known: entries.Entries, daily: list[racks.Rack]
) -> str:
    rack_tiers = Counter(rack.tier for rack in daily)
    roles = Counter(map(lexicon.role, lexicon.familiarity))
    tiers = Counter(lexicon.familiarity.values())
    kinds = Counter(kind for lines in known.values() for kind in {kind for kind, _ in lines})
    return (
        f"{language}: {len(lexicon.familiarity)} words;"
        f" {', '.join(f'{tiers[tier]} {tier.name.lower()}' for tier in Familiarity)};"
        f" {roles['e']} Everyday, {roles['t']} Tricky, {roles['s']} sensitive, {roles['a']} adult,"
        f" {roles['b']} blocked of {len(lexicon.blocked)} listed, {len(lexicon.unread)} unread;"
        f" {len(lexicon.with_role('et-') - lexicon.forms)} drawn, {len(lexicon.goals)} goals,"
        f" {' and '.join(str(rack_tiers[tier]) for tier in racks.TIERS)} racks;"
        f" {len(written.meanings(language))} written of"
        f" {sum(bool(entries.first_meaning(known, word)) for word in known)} meanings,"
        f" {kinds[entries.FORM_OF]} forms, {kinds[entries.SENTENCE]} sentences,"
        f" {kinds[entries.PICTURE]} pictures"
    )


def _illustrate(language: str, lexicon: Lexicon, known: entries.Entries) -> None:
    entries.add(known, entries.SENTENCE, written.sentences(language))
    short = {
        w for w, tier in lexicon.familiarity.items() if len(w) < 4 and tier <= Familiarity.UNCOMMON
    }
    pictured = (
        lexicon.with_role("e")
        | set(filter(lexicon.is_passed, short))
        | themes.words(WORDS / language)
    )
    entries.add(known, entries.PICTURE, pictures.names(language, pictured))


def _add_british(output: Output, lexicon: Lexicon, known: entries.Entries) -> None:
    drawn = lexicon.with_role("et") | themes.words(WORDS / "en")
    respelt = english_british.spellings(drawn)
    english_british.share_entries(known, respelt)
    twins = respelt | english_british.other_words(drawn)
    texts = written.texts("en") + themes.clues(WORDS / "en")
    replaced = english_british.replacements({word for text in texts for word in tokens(text)})
    output.files[WORDS / "en/varieties/british.txt"] = sorted(map("\t".join, twins.items()))
    output.files[WORDS / "en/varieties/british-text.txt"] = sorted(map("\t".join, replaced.items()))
    output.faults += english_checks.twin_faults(lexicon, known, twins)
    output.faults += english_checks.replacement_faults(texts, replaced)


def _english(output: Output) -> tuple[Lexicon, entries.Entries]:
    lexicon = english.build(themes.words(WORDS / "en"))
    known = english_meanings.build(lexicon)
    _illustrate("en", lexicon, known)
    _add_british(output, lexicon, known)
    respelt = english_british.spellings(lexicon.familiarity.keys())
    entries.add(known, entries.SOUNDS_LIKE, english_sounds.american_homophones(lexicon, respelt))
    british = english_sounds.british_homophones(lexicon, respelt)
    entries.add(known, entries.SOUNDS_LIKE_IN_BRITAIN, british)
    anywhere = review_lists.pattern("en", "blocked_anywhere")
    output.files[WORDS / "common/blocked.txt"] = sorted(filter(anywhere.search, lexicon.blocked))
    output.faults += english_checks.faults(lexicon, known)
    return lexicon, known


def _build(language: str) -> Output:
    output = Output()
    folder = WORDS / language
    if language == "en":
        lexicon, known = _english(output)
        checked = {word for word, level in scowl.levels(scowl.ALL_SPELLINGS).items() if level <= 70}
        candidates = english_goals.candidates(lexicon)
    else:
        lexicon, known = foreign.build(language, themes.words(folder))
        _illustrate(language, lexicon, known)
        checked = set(foreign.RECIPES[language].checked_forms())
        candidates = foreign.goal_candidates(language, lexicon)
    wanted = goals.wanted(language, lexicon, candidates)
    if language == "de":
        wanted -= german.regular_plurals(lexicon.forms, wanted)
    lexicon = replace(lexicon, goals=goals.explained(language, wanted, known))
    daily = racks.build(lexicon, Tiles(folder / "language.json"))
    output.unread_heads = allow_list.heads(lexicon.unread, lexicon.families)
    output.faults += checks.lexicon_faults(lexicon)
    output.faults += checks.frequent_word_faults(language, lexicon, checked)
    output.faults += checks.entry_faults(lexicon, known)
    output.faults += checks.meaning_faults(language, known)
    output.faults += checks.filter_faults(language, lexicon)
    output.faults += checks.solo_faults(lexicon, wanted, daily)
    output.faults += checks.example_faults(language, lexicon)
    output.faults += themes.faults(folder, lexicon)
    output.files[folder / "words.txt"] = lexicon.word_lines()
    output.files[folder / "entries.txt"] = entries.file_lines(known)
    output.files[folder / "racks.txt"] = racks.file_lines(daily)
    output.files[folder / "blocked.txt"] = sorted(lexicon.blocked)
    output.files[folder / "LICENSE.txt"] = notices.lines(language)
    print(_summary(language, lexicon, known, daily), file=sys.stderr)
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
    parser.add_argument("--unread", action="store_true", help="only list the heads to be read")
    arguments = parser.parse_args()

    # Millions of sets stay alive to the end, and looking them over for garbage doubles the time.
    gc.disable()
    outputs = {language: _build(language) for language in arguments.language or LANGUAGES}
    if arguments.unread:
        for language, output in outputs.items():
            print(f"{language}:", *output.unread_heads)
        return 0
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
