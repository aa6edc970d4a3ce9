#!/usr/bin/env python3
"""Measures Board's engine on one core. The exit status is 1 if a target is missed."""

import argparse
import os
import shlex
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import Command, Comparison, best_seconds, output_of, peak_mebibytes

GAMES = 5000
POSITION = "15/15/15/15/15/15/15/5CASAS5/9A5/9LADO2/15/15/15/15/15"


def self_play(cli: Path, *options: str) -> Command:
    return [cli, "selfplay", "expert,expert", "--games", str(GAMES), "--threads", "1", *options]


def in_each_language(cli: Path) -> Iterator[Comparison]:
    for language in ("en", "es"):
        games = self_play(cli, "--language", language)
        moves: Command = [cli, "moves", "AEINR??", "--position", POSITION, "--language", language]
        playing, listing = best_seconds([games, moves], rounds=3)
        count = len(output_of(moves).splitlines())
        print(f"{language}: {GAMES / playing:.0f} games a second", end="; ")
        print(f"all {count} moves of a position in {listing * 1e3:.0f} ms")
        yield Comparison(f"{language}: peak memory", peak_mebibytes(games), "64 MB", 61, "MiB", 1)


def beside_peer(cli: Path, peer: str, words: str) -> Comparison:
    commands = [self_play(cli, "--words", words), shlex.split(peer.format(games=GAMES))]
    ours, theirs = best_seconds(commands, rounds=3)
    return Comparison(f"{GAMES} games", ours, "the peer", theirs, "s", limit=1 / 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build_dir", type=Path)
    parser.add_argument(
        "--peer", nargs=2, metavar=("COMMAND", "WORDS"), help="it plays {games} games on WORDS"
    )
    arguments = parser.parse_args()
    cli: Path = arguments.build_dir / "bin" / "wordhall-cli"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDHALL_HOME"] = folder
        comparisons = list(in_each_language(cli))
        if arguments.peer:
            comparisons.append(beside_peer(cli, *arguments.peer))
    print(*comparisons, sep="\n")
    return 0 if all(comparison.met for comparison in comparisons) else 1


if __name__ == "__main__":
    sys.exit(main())
