"""Runs whole processes in turn, and reports each figure beside its peer's."""

import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE

Command = Sequence[str | Path]


def output_of(command: Command) -> str:
    return subprocess.run(command, check=True, stdout=PIPE, encoding="utf-8").stdout


def best_seconds(commands: Sequence[Command], rounds: int) -> list[float]:
    """Each command's best wall-clock time. They take turns, so that noise falls on all alike."""
    best = [float("inf")] * len(commands)
    for _ in range(rounds):
        for at, command in enumerate(commands):
            start = time.perf_counter()
            subprocess.run(command, check=True, stdout=DEVNULL, stderr=DEVNULL)
            best[at] = min(best[at], time.perf_counter() - start)
    return best


def peak_mebibytes(command: Command) -> float:
    """A child inherits its parent's peak, so the small GNU time stands between us and it."""
    finished = subprocess.run(
        ["time", "--format=%M", "--", *command],
        check=True,
        stdout=DEVNULL,
        stderr=PIPE,
        encoding="utf-8",
    )
    return int(finished.stderr.split()[-1]) / 1024


@dataclass(frozen=True)
class Comparison:
    work: str
    ours: float
    peer_name: str
    peer: float
    unit: str
    #: The target: the most that ours divided by the peer's may be.
    limit: float

    @property
    def met(self) -> bool:
        return self.ours <= self.limit * self.peer

    def __str__(self) -> str:
        if self.limit <= 1 and self.unit != "MiB":
            ratio = f"{self.peer / self.ours:.1f}x faster (target: at least {1 / self.limit:g}x)"
        else:
            ratio = f"{self.ours / self.peer:.2f}x as much (target: at most {self.limit:g}x)"
        return (
            f"{self.work}: {self.ours:.4g} {self.unit}\n"
            f"    beside {self.peer_name}: {self.peer:.4g} {self.unit}\n"
            f"    {ratio}: {'met' if self.met else 'MISSED'}"
        )
