#!/usr/bin/env python3
"""Packs resources/icons into the Windows and macOS icon files. Run it when the icon changes."""

import struct
from pathlib import Path

HERE = Path(__file__).resolve().parent
ICO_SIZES = (16, 32, 48, 64, 128, 256)
# The last four are the double-density forms of 16, 32, 128 and 256.
ICNS_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512,
              b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512}


def _png(size: int) -> bytes:
    return (HERE.parent / "resources" / "icons" / f"wordhall-{size}.png").read_bytes()


def _ico() -> bytes:
    directory = struct.pack("<HHH", 0, 1, len(ICO_SIZES))
    start = len(directory) + 16 * len(ICO_SIZES)
    images = b""
    for size in ICO_SIZES:
        image = _png(size)
        side = size % 256  # The format writes 256 as 0.
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(image),
                                 start + len(images))
        images += image
    return directory + images


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", len(content) + 8) + content


def _icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, _png(size)) for kind, size in ICNS_SIZES.items()))


if __name__ == "__main__":
    (HERE / "windows" / "wordhall.ico").write_bytes(_ico())
    (HERE / "macos" / "wordhall.icns").write_bytes(_icns())
