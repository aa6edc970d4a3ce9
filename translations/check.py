#!/usr/bin/env python3
"""Check that the catalogues translate every string of the window, or update them."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

CATALOGUES = Path(__file__).resolve().parent
ROOT = CATALOGUES.parent
# The terminal stays in English, so src/cli, src/app and src/indexer are left out.
SOURCES = (
    "forms",
    "src/core",
    "src/formats",
    "src/words",
    "src/games",
    "src/learning",
    "src/storage",
    "src/session",
    "src/ui",
)
SOURCE_LANGUAGE = "en"
PLURAL_FORMS = {"en": 2, "de": 2, "fr": 2, "es": 2}
PLACEHOLDER = re.compile(r"%L?(?:n|[1-9][0-9]?)")


class ToolError(Exception):
    """lupdate is missing or failed, or a catalogue cannot be read."""


@dataclass(frozen=True, order=True)
class Key:
    """What Qt looks a translation up by."""

    context: str
    source: str
    disambiguation: str


@dataclass(frozen=True)
class Translation:
    """One message's texts: a single one, or one for each plural form."""

    state: str
    is_plural: bool
    forms: tuple[str, ...]


def find_lupdate() -> str:
    """Ask Qt 6 first, because the lupdate on PATH may be Qt 5's or a qtchooser stub."""
    if qmake := shutil.which("qmake6"):
        query = subprocess.run(
            [qmake, "-query", "QT_HOST_BINS"], capture_output=True, text=True, check=False
        )
        if found := shutil.which("lupdate", path=query.stdout.strip()):
            return found
    if found := shutil.which("lupdate"):
        return found
    raise ToolError("lupdate was not found. Install Qt's Linguist tools (qt6-l10n-tools).")


def catalogue_path(folder: Path, language: str) -> Path:
    return folder / f"wordhall_{language}.ts"


def update_catalogues(folder: Path) -> None:
    """Merge the source's strings into the catalogues in folder. Warnings go to stderr."""
    command = [find_lupdate(), "-silent", "-locations", "none", "-no-obsolete", "-I", "src"]
    for language in PLURAL_FORMS:
        options = ["-pluralonly"] if language == SOURCE_LANGUAGE else []
        path = catalogue_path(folder, language)
        arguments = [*command, *options, *SOURCES, "-ts", str(path)]
        if subprocess.run(arguments, cwd=ROOT, check=False).returncode != 0:
            raise ToolError(f"lupdate failed on {path.name}.")


def read_catalogue(path: Path) -> dict[Key, Translation]:
    try:
        tree = ElementTree.parse(path)
    except (OSError, ElementTree.ParseError) as error:
        raise ToolError(f"{path.name} cannot be read: {error}") from error
    messages = {}
    for context in tree.iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            key = Key(name, message.findtext("source", ""), message.findtext("comment", ""))
            element = message.find("translation")
            is_plural = message.get("numerus") == "yes"
            texts = message.findall("translation/numerusform" if is_plural else "translation")
            messages[key] = Translation(
                state="" if element is None else element.get("type", ""),
                is_plural=is_plural,
                forms=tuple("".join(text.itertext()) for text in texts),
            )
    return messages


def placeholders(text: str) -> str:
    return " ".join(sorted(PLACEHOLDER.findall(text))) or "none"


def translation_faults(source: str, translation: Translation, language: str) -> Iterator[str]:
    if translation.state:
        yield translation.state
        return
    expected = PLURAL_FORMS[language] if translation.is_plural else 1
    filled = [form for form in translation.forms if form.strip()]
    if not filled:
        yield "empty"
    elif len(filled) != expected or len(translation.forms) != expected:
        yield f"has {len(filled)} plural forms, not {expected}"
    for form in filled:
        if placeholders(form) != placeholders(source):
            yield f"placeholders are {placeholders(form)}, not {placeholders(source)}"


def catalogue_faults(
    stored: dict[Key, Translation], fresh: dict[Key, Translation], language: str
) -> Iterator[tuple[Key, str]]:
    """Judge the stored texts, which are what ships. The fresh catalogue says what is needed."""
    for key in sorted(stored.keys() | fresh.keys()):
        if key not in stored:
            yield key, "missing"
        elif key not in fresh:
            yield key, "obsolete"
        elif stored[key].is_plural != fresh[key].is_plural:
            yield key, "plural forms are missing" if fresh[key].is_plural else "is not a plural"
        else:
            for fault in translation_faults(key.source, stored[key], language):
                yield key, fault


def check_catalogues() -> list[str]:
    """Return a line for each fault, leaving the catalogues untouched."""
    stored = {code: read_catalogue(catalogue_path(CATALOGUES, code)) for code in PLURAL_FORMS}
    lines = []
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for language in PLURAL_FORMS:
            shutil.copyfile(catalogue_path(CATALOGUES, language), catalogue_path(folder, language))
        update_catalogues(folder)
        for language in PLURAL_FORMS:
            path = catalogue_path(folder, language)
            for key, fault in catalogue_faults(stored[language], read_catalogue(path), language):
                lines.append(f"{path.name}: {key.context}: {key.source!r}: {fault}")
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--update", action="store_true", help="merge the source's strings into the catalogues"
    )
    arguments = parser.parse_args()
    try:
        if arguments.update:
            update_catalogues(CATALOGUES)
            return 0
        faults = check_catalogues()
    except ToolError as error:
        print(error, file=sys.stderr)
        return 1
    if faults:
        print(*faults, sep="\n", file=sys.stderr)
        print("Run translations/check.py --update, then translate in Qt Linguist.", file=sys.stderr)
        return 1
    print("The translations are complete.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
