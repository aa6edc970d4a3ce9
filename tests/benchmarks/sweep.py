#!/usr/bin/env python3
"""Times every command, page, menu and move, worst first. It exits with 1 if a target is missed."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from inputs import random_racks, write_lines
from measure import output_of

FRAME_MS = 16
#: Below this, start-up and noise decide a ratio.
LEAST_SECONDS = 0.05
SIZES = (0, 1, 10)
MOVES = "e\na\nseroa\nzz\n/pass\n/finish\nn\n"


@dataclass(frozen=True)
class Finding:
    #: The figure divided by its target.
    badness: float
    text: str


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float


def commands_of(cli: Path, folder: Path, language: str, size: int) -> dict[str, list[str]]:
    """The arguments of each command and mode, for an input of this size."""
    count = max(size, 1)
    course = json.loads(output_of([cli, "course", "--json", "--language", language]))
    lesson = course["stages"][0]["lessons"][0]
    week = write_lines(folder / "week.txt", [entry["word"] for entry in lesson["words"]])
    racks = write_lines(folder / "racks.txt", random_racks(20_000 * count, 8, 0))
    record = folder / "game.gcg"
    record.write_text(">a: AACSEIO -AA +0 0\n>b: AEINRST - +0 0\n" * 2 * count)
    lines = {
        "hangman": "",
        "guess": "",
        "spell": f"--lesson {lesson['id']}",
        "modes": "--json",
        "course": "--json",
        "review": "--json",
        "scores": "--json",
        "players": "--json",
        "words": "--json",
        "puzzle": "--seed 1 --json",
        "define": f"{lesson['words'][0]['word']} --json",
        "tiles": f"--players A,B --seed 1 --games {1000 * count} --json",
        "solve": "AEINRSTLODCMAEUPI??? --json",
        "solve --batch": f"{racks} --json",
        "moves": "AEINR?? --json",
        "selfplay": f"expert,expert --seed 1 --games {100 * count} --json",
        "coach": f"{record} --json",
        "report": f"--words {week} --json",
        "sheet": f"wordsearch --words {week} --json",
        "backup": str(folder / "backup.json"),
        "restore": str(folder / "backup.json"),
        "pin": "reset",
    }
    for mode in json.loads(output_of([cli, "modes", "--json"]))["modes"]:
        lines[f"play {mode['id']}"] = "--players A,B --seed 1"
    listed = re.findall(r"^  ([a-z]+) ", output_of([cli, "--help"]).split("Options:")[0], re.M)
    if missing := set(listed) - {name.split()[0] for name in lines}:
        sys.exit(f"The sweep has no arguments for: {', '.join(missing)}")
    return {
        name: [*name.split(), *line.split(), "--language", language] for name, line in lines.items()
    }


def cost_of(cli: Path, arguments: list[str]) -> Cost:
    timed = ["time", "--format=%U %S %M", "--", str(cli), *arguments]
    done = subprocess.run(
        timed, input=MOVES, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8"
    )
    if done.returncode != 0:
        sys.exit(f"{' '.join(arguments)} failed: {done.stderr}")
    user, system, memory = done.stderr.split()[-3:]
    return Cost(max(float(user) + float(system), LEAST_SECONDS), int(memory) / 1024)


def sweep_terminal(cli: Path, folders: dict[int, Path], language: str) -> Iterator[Finding]:
    costs: dict[str, dict[int, Cost]] = defaultdict(dict)
    for size, folder in folders.items():
        os.environ["WORDHALL_HOME"] = str(folder / "home")
        for name, arguments in commands_of(cli, folder, language, size).items():
            text = costs[name][size] = cost_of(cli, [part for part in arguments if part != "--json"])
            where = f"{name} ({language}, size {size})"
            if "--json" in arguments:
                data = cost_of(cli, arguments)
                slower, larger = data.seconds / text.seconds, data.mebibytes / text.mebibytes
                yield Finding(slower / 3, f"{where}: JSON takes {slower:.1f}x the time of text")
                yield Finding(larger / 1.5, f"{where}: JSON takes {larger:.1f}x the memory")
    for name, by_size in costs.items():
        usual, large = by_size[1], by_size[10]
        growth = large.seconds / usual.seconds
        figures = f"{usual.seconds:.2f} s to {large.seconds:.2f} s, {large.mebibytes:.0f} MiB"
        yield Finding(growth / 12, f"{name} ({language}): {growth:.1f}x for tenfold, {figures}")


def sweep_window(program: Path, folders: dict[int, Path], language: str) -> Iterator[Finding]:
    for size, folder in folders.items():
        runs: dict[tuple[str, int], list[float]] = defaultdict(list)
        for _ in range(2):
            seen: dict[str, int] = defaultdict(int)
            for line in output_of([program, folder / "home"]).splitlines():
                name, milliseconds = line.split("\t")
                seen[name] += 1
                runs[name, seen[name]].append(float(milliseconds))
        worst: dict[str, float] = defaultdict(float)
        for (name, _), times in runs.items():
            worst[name] = max(worst[name], min(times))
        ordered = sorted(min(times) for times in runs.values())
        slow = ordered[len(ordered) * 99 // 100]
        where = f"({language}, size {size})"
        late = sum(time > FRAME_MS for time in ordered)
        print(f"Window {where}: {late} of {len(ordered)} steps take over a frame", end="; ")
        print(f"median {ordered[len(ordered) // 2]:.1f} ms, 99th percentile {slow:.1f} ms")
        for name, held in worst.items():
            yield Finding(held / FRAME_MS, f"{name} {where}: holds the window for {held:.0f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build_dir", type=Path, help="built with -DWORDHALL_BENCHMARKS=ON")
    parser.add_argument("--languages", nargs="+", default=["en", "es"])
    parser.add_argument("--most", type=int, default=40, help="how many findings to print")
    arguments = parser.parse_args()
    cli = arguments.build_dir / "bin" / "wordhall-cli"
    window = arguments.build_dir / "tests" / "window-sweep"
    findings: list[Finding] = []
    for language in arguments.languages:
        with tempfile.TemporaryDirectory() as scratch:
            folders = {size: Path(scratch, str(size)) for size in SIZES}
            for size, folder in folders.items():
                folder.mkdir()
                output_of([window, folder / "home", language, str(size)])
            findings += sweep_window(window, folders, language)
            findings += sweep_terminal(cli, folders, language)
    findings.sort(key=lambda finding: -finding.badness)
    for finding in findings[: arguments.most]:
        print("MISSED" if finding.badness > 1 else "met   ", finding.text)
    missed = sum(finding.badness > 1 for finding in findings)
    print(f"{missed} of {len(findings)} targets are missed.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
