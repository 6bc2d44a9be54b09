"""What a benchmark is given, and what it reports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink, game_files


@dataclass(frozen=True)
class Setup:
    uf2: Path
    layout: str
    quick: bool

    def files(self, prelude: str = "") -> dict[str, bytes]:
        """The game's drive, with `prelude` run at the top of code.py."""
        files = game_files(self.layout)
        return files | {"code.py": prelude.encode() + files["code.py"]}

    def start(self, prelude: str = "") -> EmulatedLink:
        return EmulatedLink(Board(self.uf2, self.files(prelude), layout=self.layout))


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    limit: float | None = None
    detail: str = ""

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        verdict = "" if self.limit is None else "MISSED" if self.missed else "ok"
        limit = "" if self.limit is None else f"<= {self.limit:g}"
        figure = f"{round(self.value, 1):g} {self.unit}"
        return f"{self.name:<46}{figure:>13}  {limit:<10}{verdict:<7}{self.detail}".rstrip()


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so it is always one of the values."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def timing(name: str, times: Sequence[float], percent: int, limit: float | None) -> Figure:
    name += ", slowest" if percent == 100 else f", {percent}th percentile"
    detail = f"{len(times)} times, median {percentile(times, 50):.1f}, most {max(times):.1f}"
    return Figure(name, percentile(times, percent), "ms", limit, detail)
