"""Rebuilds everything generated under resources/words. See docs/word-data.md."""

import string
import sys
from collections import Counter
from pathlib import Path

import checks
import english
import foreign
import meanings
import notices
import packs
from lexicon import Familiarity, Lexicon

WORDS = Path(__file__).resolve().parent.parent
PACKS = WORDS / "en" / "themes"


def _write(path: Path, lines: list[str]) -> None:
    content = "".join(f"{line}\n" for line in lines).encode()
    # An untouched file keeps its date, so the C++ build does not index it again.
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _summary(language: str, lexicon: Lexicon) -> str:
    roles = Counter(map(lexicon.role, lexicon.familiarity))
    tiers = Counter(lexicon.familiarity.values())
    return (
        f"{language}: {len(lexicon.familiarity)} words;"
        f" {', '.join(f'{tiers[tier]} {tier.name.lower()}' for tier in Familiarity)};"
        f" {roles['e']} Everyday, {roles['t']} Tricky, {roles['s']} sensitive,"
        f" {roles['b']} blocked of {len(lexicon.blocked)} listed"
    )


def main() -> int:
    pack_words = {word for name in packs.NAMES for word, _ in packs.read(PACKS, name)}
    lexicons = {"en": english.build(pack_words)}
    lexicons.update((language, foreign.build(language)) for language in ("de", "fr", "es"))
    entries = meanings.build(lexicons["en"])

    faults = [*packs.faults(PACKS), *checks.english_faults(lexicons["en"], entries)]
    for language, lexicon in lexicons.items():
        faults += [f"{language}: {fault}" for fault in checks.lexicon_faults(lexicon)]
    if faults:
        print(*faults, sep="\n", file=sys.stderr)
        return 1

    for language, lexicon in lexicons.items():
        _write(WORDS / language / "words.txt", lexicon.word_lines())
        _write(WORDS / language / "blocked.txt", sorted(lexicon.blocked))
        _write(WORDS / language / "LICENSE.txt", notices.lines(language))
        print(_summary(language, lexicon))
    for letter in string.ascii_lowercase:
        _write(WORDS / "en" / "meanings" / f"{letter}.txt", meanings.file_lines(entries, letter))
    defined = len(entries.keys() & lexicons["en"].familiarity.keys())
    print(f"meanings: {defined} words, {len(entries) - defined} phrases")
    return 0


if __name__ == "__main__":
    sys.exit(main())
