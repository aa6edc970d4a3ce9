"""Seeded word lists and racks."""

import random
import string
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

TILE_COUNTS = (10, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 5, 2, 2, 1, 2, 1)
BAG = "".join(letter * count for letter, count in zip(string.ascii_uppercase, TILE_COUNTS))


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def random_racks(count: int, tiles: int, blanks: int = 0) -> Iterator[str]:
    """Each rack is drawn from a full standard bag. `tiles` includes the blanks."""
    generator = random.Random(1)
    for _ in range(count):
        yield "".join(generator.sample(BAG, tiles - blanks)) + "?" * blanks


def write_large_list(path: Path, words: Sequence[str], size: int) -> Path:
    """About `size` bytes of different words: these, each time with two more letters in front."""
    generator = random.Random(3)
    shuffled = generator.sample(words, len(words))
    starts = (first + second for first in string.ascii_lowercase for second in "aeiouyxqz")
    with path.open("wb") as file:
        for start in starts:
            lines = "".join(f"{start}{word}\n" for word in shuffled).encode()
            file.write(lines[: lines.rfind(b"\n", 0, size - file.tell()) + 1])
    return path


def write_workbook(path: Path, words: Sequence[str]) -> Path:
    """An .xlsx with a word and a clue in each row, in shared strings as Excel writes them."""
    texts = ["Word", "Clue"]
    for word in words:
        texts += [word, f"It starts with {word[:3]} and has {len(word)} letters"]
    rows = "".join(
        f'<row r="{row + 1}"><c r="A{row + 1}" t="s"><v>{2 * row}</v></c>'
        f'<c r="B{row + 1}" t="s"><v>{2 * row + 1}</v></c></row>'
        for row in range(len(texts) // 2)
    )
    links = "".join(
        f'<Relationship Id="{kind}" Type="relationships/{kind}" Target="{kind}.xml"/>'
        for kind in ("worksheet", "sharedStrings")
    )
    strings = "".join(f"<si><t>{text}</t></si>" for text in texts)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", '<workbook><sheet name="A" id="worksheet"/></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        book.writestr("xl/sharedStrings.xml", f"<sst>{strings}</sst>")
        book.writestr("xl/worksheet.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    return path


def shuffled_list(words: Sequence[str], size: int) -> list[str]:
    """`size` different words: these, and then these with one letter changed."""
    generator = random.Random(2)
    chosen = dict.fromkeys(words[:size])
    while len(chosen) < size:
        word = generator.choice(words)
        at = generator.randrange(len(word))
        chosen[word[:at] + generator.choice(string.ascii_lowercase) + word[at + 1 :]] = None
    shuffled = list(chosen)
    generator.shuffle(shuffled)
    return shuffled
