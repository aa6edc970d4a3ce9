"""Assembles each folder's LICENSE.txt from the notices that its sources ship."""

from pathlib import Path

import sources
from review_lists import LISTS
from sources import DebianPackage, Package

# Debian's packages refer to these files instead of carrying the texts.
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_PACKAGES: dict[str, tuple[Package, ...]] = {
    "en": (sources.SCOWL, sources.WORDNET, sources.CMU_DICTIONARY, sources.CUSS),
    "de": (sources.WNGERMAN, sources.HUNSPELL_DE, sources.DING, sources.SCOWL),
    "fr": (sources.WFRENCH, sources.HUNSPELL_FR, sources.CUSS),
    "es": (sources.HUNSPELL_ES, sources.WSPANISH, sources.CUSS),
    "common": (sources.NOTO_EMOJI, sources.EMOJIBASE),
}
_LICENCES = {
    "de": ("GPL-2",),
    "fr": ("GPL-2", "MPL-2.0"),
    "es": ("MPL-1.1",),
    "common": ("Apache-2.0",),
}


def _notice(package: Package) -> str:
    if not isinstance(package, DebianPackage):
        paths = sorted(package.path("").iterdir(), reverse=True)
        names = [path.name for path in paths if path.stem.lower() in ("notice", "license")]
        return "\n\n".join(map(package.read, names))
    text = package.read(f"usr/share/doc/{package.name}/copyright")
    if package == sources.HUNSPELL_ES:
        # Its source package has one notice for the dictionaries of a hundred languages.
        return next(
            part for part in text.split("\n\n") if part.startswith("Files: dictionaries/es/*")
        )
    return text


def lines(folder: str) -> list[str]:
    packages = _PACKAGES[folder]
    if folder in sources.ZXCVBN:
        packages += (sources.ZXCVBN[folder], sources.NAUGHTY_WORDS)
    sections = [(f"{package.name} {package.version}", _notice(package)) for package in packages]
    for name in _LICENCES.get(folder, ()):
        sections.append((name, (_COMMON_LICENCES / name).read_text(encoding="utf-8")))

    found = (LISTS / folder / "licence_summary.txt").read_text(encoding="utf-8").splitlines()
    for title, text in sections:
        rule = "=" * 72
        found += ["", rule, title, rule, "", *text.strip("\n").splitlines()]
    return found
