#!/usr/bin/env python3
"""Measures wordhall-cli beside its peers. The exit status is 1 if a target is missed."""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from inputs import random_racks, shuffled_list, write_large_list, write_lines, write_workbook
from measure import Command, Comparison, best_seconds, output_of, peak_mebibytes

RACK = "ZAEFIEEC"
LIST_SIZE = 180_000


class Benchmarks:
    def __init__(self, cli: str, scan: str, an: str, folder: Path) -> None:
        self.cli = cli
        self.scan = scan
        self.an = an
        self.folder = folder
        self.words = output_of([cli, "words"]).split()
        self.built_in = write_lines(folder / "built-in.txt", self.words)
        self.unfiltered = write_lines(
            folder / "unfiltered.txt", output_of([cli, "words", "--no-filter"]).split()
        )
        self.user_list = write_lines(folder / "list.txt", shuffled_list(self.words, LIST_SIZE))

    def all(self) -> Iterator[Comparison]:
        yield self.one_rack("One rack, built-in words", [], self.built_in, limit=1 / 10)
        options: Command = ["--words", self.user_list]
        yield self.one_rack("One rack, a user's 180,000 words", options, self.user_list, limit=1)
        yield self.batch("Batch of 8-tile racks", count=100_000, tiles=8, blanks=0, limit=1 / 25)
        yield self.batch("Batch of 15 tiles with 2 blanks", count=500, tiles=15, blanks=2, limit=1)
        yield self.batch_memory()
        yield from self.loading()
        yield self.largest_list()
        yield self.workbook_rows()

    def one_rack(self, work: str, options: Command, words: Path, limit: float) -> Comparison:
        solve: Command = [self.cli, "solve", RACK, *options]
        an: Command = [self.an, "-w", "-d", words, RACK]
        our_words = {line.split()[1] for line in output_of(solve).splitlines() if " - " in line}
        if our_words != {word for word in output_of(an).split() if len(word) > 1}:
            sys.exit(f"{work}: an finds other words")
        ours, peer = best_seconds([solve, an], rounds=25)
        return Comparison(work, ours * 1e3, "an -w", peer * 1e3, "ms", limit)

    def batch(self, work: str, count: int, tiles: int, blanks: int, limit: float) -> Comparison:
        racks = write_lines(self.folder / "racks.txt", random_racks(count, tiles, blanks))
        one_rack = write_lines(self.folder / "rack.txt", random_racks(1, tiles, blanks))
        solve: Command = [self.cli, "solve", "--no-filter", "--threads", "1", "--batch"]
        scan: Command = [self.scan, self.unfiltered]
        if output_of([*solve, racks]) != output_of([*scan, racks]):
            sys.exit(f"{work}: the scan gives other results")
        # Start-up is taken off both, or the scan would be charged for reading its list.
        ours, our_start, peer, peer_start = best_seconds(
            [[*solve, racks], [*solve, one_rack], [*scan, racks], [*scan, one_rack]], rounds=5
        )
        ours, peer = (ours - our_start) * 1e6 / count, (peer - peer_start) * 1e6 / count
        return Comparison(f"{work}, one thread", ours, "the scan", peer, "µs a rack", limit)

    def batch_memory(self) -> Comparison:
        peaks = []
        for count in (100_000, 1_000_000):
            racks = write_lines(self.folder / "racks.txt", random_racks(count, 8))
            peaks.append(peak_mebibytes([self.cli, "solve", "--batch", racks]))
        # "The same" leaves room for the run-to-run spread of resident memory.
        work = "Peak memory for a million racks"
        return Comparison(work, peaks[1], "100,000 racks", peaks[0], "MiB", limit=1.05)

    def loading(self) -> Iterator[Comparison]:
        tenfold = write_lines(self.folder / "large.txt", shuffled_list(self.words, 10 * LIST_SIZE))
        load: Command = [self.cli, "words", "--words", self.user_list]
        load_tenfold: Command = [self.cli, "words", "--words", tenfold]
        sort: Command = ["sort", "-u", self.user_list]
        if output_of([*load, "--no-filter"]) != output_of(sort):
            sys.exit("Loading: sort gives another list")
        ours, peer, large = (1e3 * best for best in best_seconds([load, sort, load_tenfold], 7))
        yield Comparison("Loading 180,000 words", ours, "sort -u", peer, "ms", limit=2)
        yield Comparison("Loading 1,800,000 words", large, "180,000", ours, "ms", limit=12)
        memory, large_memory = peak_mebibytes(load), peak_mebibytes(load_tenfold)
        work = "Peak memory for 1,800,000 words"
        yield Comparison(work, large_memory, "180,000", memory, "MiB", limit=12)

    def largest_list(self) -> Comparison:
        largest = write_large_list(self.folder / "large.txt", self.words, 99 * 2**20)
        memory = peak_mebibytes([self.cli, "words", "--words", largest])
        size = largest.stat().st_size / 2**20
        return Comparison("Peak memory for the largest list", memory, "its size", size, "MiB", 6)

    def workbook_rows(self) -> Comparison:
        loads: list[Command] = []
        for rows in (20_000, 200_000):
            book = write_workbook(self.folder / f"{rows}.xlsx", shuffled_list(self.words, rows))
            loads.append([self.cli, "words", "--words", book])
        small, large = (1e3 * best for best in best_seconds(loads, rounds=5))
        return Comparison("An .xlsx of 200,000 rows", large, "20,000 rows", small, "ms", limit=12)


def find_program(name: str, path: str | Path, advice: str) -> str:
    return shutil.which(name, path=path) or sys.exit(f"{name} was not found. {advice}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build_dir", type=Path, help="built with -DWORDHALL_BENCHMARKS=ON")
    build: Path = parser.parse_args().build_dir
    advice = "Configure with -DWORDHALL_BENCHMARKS=ON and build."
    cli = find_program("wordhall-cli", build / "bin", advice)
    scan = find_program("letter-count-scan", build / "tests", advice)
    path = os.environ["PATH"] + os.pathsep + "/usr/games"
    an = find_program("an", path, "Install Debian's package an.")
    find_program("time", path, "Install Debian's package time.")

    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        # sort is quickest when it compares bytes. Qt needs a UTF-8 locale for the rest.
        os.environ.pop("LC_ALL", None)
        os.environ.update(WORDHALL_HOME=folder, LANG="C.UTF-8", LC_COLLATE="C")
        for comparison in Benchmarks(cli, scan, an, Path(folder)).all():
            print(comparison, flush=True)
            all_met &= comparison.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
