"""Pictures for the words that name an emoji exactly, cut from the Noto Color Emoji font."""

import json
import struct
from collections.abc import Set
from functools import cache

import review_lists
from sources import EMOJIBASE, NOTO_EMOJI

_FLAGS_AND_SYMBOLS = (8, 9)


def _table(font: bytes, tag: bytes) -> bytes:
    (count,) = struct.unpack_from(">H", font, 4)
    records = struct.iter_unpack(">4sIII", font[12 : 12 + 16 * count])
    return next(font[start : start + size] for name, _, start, size in records if name == tag)


def _glyphs(cmap: bytes) -> dict[int, int]:
    """Each code point's glyph, from the subtable of format 12."""
    (count,) = struct.unpack_from(">H", cmap, 2)
    starts = (start for _, _, start in struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count]))
    start = next(start for start in starts if cmap[start : start + 2] == b"\0\x0c")
    (count,) = struct.unpack_from(">I", cmap, start + 12)
    groups = struct.iter_unpack(">III", cmap[start + 16 : start + 16 + 12 * count])
    return {
        code: glyph + code - low for low, high, glyph in groups for code in range(low, high + 1)
    }


@cache
def images() -> dict[str, bytes]:
    """The font's PNG images by hexadecimal code point. It has one size, in formats 1 and 17."""
    font = NOTO_EMOJI.path("usr/share/fonts/truetype/noto/NotoColorEmoji.ttf").read_bytes()
    places, data = _table(font, b"CBLC"), _table(font, b"CBDT")
    array, _, count = struct.unpack_from(">III", places, 8)
    by_glyph: dict[int, bytes] = {}
    for low, high, offset in struct.iter_unpack(">HHI", places[array : array + 8 * count]):
        base, *starts = struct.unpack_from(f">{high - low + 2}I", places, array + offset + 4)
        for glyph, start in enumerate(starts, low):
            (size,) = struct.unpack_from(">I", data, base + start + 5)
            by_glyph[glyph] = data[base + start + 9 : base + start + 9 + size]
    glyphs = _glyphs(_table(font, b"cmap"))
    return {f"{code:x}": by_glyph[glyph] for code, glyph in glyphs.items() if glyph in by_glyph}


def names(language: str, words: Set[str]) -> dict[str, str]:
    """Each word's image. lists/LANG/pictures.txt adds `word/emoji`, and `word/` takes one away."""
    found = {
        emoji["label"].lower(): emoji["hexcode"].lower()
        for emoji in json.loads(EMOJIBASE.read(f"{language}/data.json"))
        if "group" in emoji and emoji["group"] not in _FLAGS_AND_SYMBOLS
    }
    for word, emoji in review_lists.pairs(language, "pictures"):
        found[word] = f"{ord(emoji[0]):x}" if emoji else ""
    return {word: name for word, name in found.items() if word in words and name in images()}
