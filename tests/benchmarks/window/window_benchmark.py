#!/usr/bin/env python3
"""Start-up time, memory and idle CPU of the window, beside Tanglet and an empty Qt window.

Usage: xvfb-run -a -s "-screen 0 1280x800x24 -noreset" window_benchmark.py BUILD_DIR
Needs xdotool, tanglet, and a build with -DWORDHALL_BENCHMARKS=ON.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 15
IDLE_SECONDS = 5


@dataclass
class Running:
    pid: int
    window: str
    seconds_to_window: float

    def resident_mib(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_ms(self) -> float:
        tasks = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e6


def visible_window(pid: int) -> str:
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(pid)]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition("\n")[0]


@contextmanager
def launched(command: list[str], home: str) -> Iterator[Running]:
    environment = {"DISPLAY": os.environ["DISPLAY"], "HOME": home, "LANG": "C.UTF-8"}
    environment["XAUTHORITY"] = os.environ.get("XAUTHORITY", "")
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            while not (window := visible_window(process.pid)):
                if process.poll() is not None:
                    sys.exit(f"{command[0]} ended before it showed a window")
            yield Running(process.pid, window, time.perf_counter() - start)
        finally:
            process.kill()


def play_some_words(game: Running) -> None:
    subprocess.run(["xdotool", "windowfocus", "--sync", game.window], check=True)
    # Enough letters to end a word, so that its meaning is looked up too.
    subprocess.run(["xdotool", "type", "--delay", "80", "eaiostrnlcudpmhgbfywk"], check=True)
    time.sleep(1)


def verdict(ratio: float, most: float) -> str:
    return f"{ratio:.2f}x, target at most {most:g}x: {'met' if ratio <= most else 'MISSED'}"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    tanglet = shutil.which("tanglet", path=os.environ["PATH"] + ":/usr/games")
    if not tanglet:
        sys.exit("Install tanglet first.")
    commands = {
        "Wordhall": [str(build / "bin/wordhall"), "--game", "hangman"],
        "Tanglet": [tanglet],
        "empty window": [str(build / "tools/empty-window")],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as home:
        for _ in range(ROUNDS):
            for name, command in commands.items():
                with launched(command, home) as running:
                    times[name].append(running.seconds_to_window)
        with launched(commands["empty window"], home) as empty:
            time.sleep(1)
            empty_mib = empty.resident_mib()
        with launched(commands["Wordhall"], home) as game:
            play_some_words(game)
            game_mib = game.resident_mib()
            busy = game.cpu_ms()
            time.sleep(IDLE_SECONDS)
            idle_ms = game.cpu_ms() - busy

    ms = {name: 1000 * statistics.median(samples) for name, samples in times.items()}
    print("Launch to window:", ", ".join(f"{name} {value:.0f} ms" for name, value in ms.items()))
    print("  beside Tanglet:", verdict(ms["Wordhall"] / ms["Tanglet"], 0.75))
    print(f"Resident memory: Wordhall in play {game_mib:.1f} MiB, empty window {empty_mib:.1f} MiB")
    print("  beside the empty window:", verdict(game_mib / empty_mib, 2))
    print(f"CPU while idle for {IDLE_SECONDS} s: {idle_ms:.1f} ms")


if __name__ == "__main__":
    main()
