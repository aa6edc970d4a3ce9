"""Seeded word lists and racks."""

import random
import string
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
