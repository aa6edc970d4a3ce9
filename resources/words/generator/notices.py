"""Assembles each language's LICENSE.txt from the notices that its sources ship."""

from pathlib import Path

from review_lists import LISTS
from sources import CUSS, NAUGHTY_WORDS, SCOWL, WFRENCH, WNGERMAN, WORDNET, WSPANISH, ZXCVBN
from sources import DebianPackage, Package

# Debian's packages refer to this file instead of carrying the text.
_GPL = Path("/usr/share/common-licenses/GPL-2")
_DICTIONARIES = {
    "en": (SCOWL, WORDNET),
    "de": (WNGERMAN, SCOWL),
    "fr": (WFRENCH,),
    "es": (WSPANISH, SCOWL),
}


def _title(package: Package) -> str:
    return f"{package.name} {package.version}"


def _debian_notice(package: DebianPackage) -> tuple[str, str]:
    return _title(package), package.read(f"usr/share/doc/{package.name}/copyright")


def _sections(language: str) -> list[tuple[str, str]]:
    ranks = ZXCVBN[language]
    sections = [_debian_notice(package) for package in _DICTIONARIES[language]]
    sections.append((_title(ranks), f"{ranks.read('NOTICE.md')}\n\n{ranks.read('LICENSE.txt')}"))
    if language != "de":
        sections.append((_title(CUSS), CUSS.read("license")))
    sections.append((_title(NAUGHTY_WORDS), NAUGHTY_WORDS.read("LICENSE")))
    if language in ("de", "fr"):
        sections.append(("GNU General Public License", _GPL.read_text(encoding="utf-8")))
    return sections


def lines(language: str) -> list[str]:
    found = (LISTS / language / "licence_summary.txt").read_text(encoding="utf-8").splitlines()
    for title, text in _sections(language):
        rule = "=" * 72
        found += ["", rule, title, rule, "", *text.strip("\n").splitlines()]
    return found
