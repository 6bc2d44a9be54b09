"""The coach alone on the emulated chip, with no screen or buttons."""

import json
from dataclasses import dataclass
from pathlib import Path

from harness.positions import Case
from host_tools.bundle.compiler import compile_module
from host_tools.bundle.drive import LIBRARY, library_files
from host_tools.emulator.board import Board


@dataclass(frozen=True)
class Reply:
    outlook: int
    safe_moves: int
    losing_move: int
    never_winnable: int
    slices: int
    total_us: int
    longest_slice_us: int
    ask_us: int
    start_us: int


class Chip(Board):
    def __init__(self, uf2: Path, source: bool = False) -> None:
        wanted = f"{LIBRARY}/core/"
        files = {k: v for k, v in library_files(source).items() if k.startswith(wanted)}
        probe = Path(__file__).with_name("coach_probe.py").read_text(encoding="utf-8")
        super().__init__(uf2, files | {"probe.mpy": compile_module("probe.py", probe)})

    def _probe(self, function: str, case: Case, *more: int) -> str:
        arguments = (case.deal, case.passes, case.open_rules, list(case.moves), *more)
        return self.exec(f"import probe\nprobe.{function}{arguments}")

    def question(self, case: Case, rewind: bool = False, seconds: int = 60) -> Reply:
        """With no search loaded and no packed line. It is cut short after `seconds`."""
        return Reply(*json.loads(self._probe("question", case, rewind, seconds * 1_000_000)))

    def follow(self, win: Case) -> list[int]:
        """Along a winning line: the longest start, ask and hint in µs, and the slices needed."""
        return list(json.loads(self._probe("follow", win)))

    def garbage(self, case: Case) -> int:
        """Bytes allocated while answering."""
        return int(self._probe("garbage", case))

    def heap_kept(self, statement: str) -> int:
        """Bytes of heap that a statement leaves in use."""
        measure = "gc.collect()\nbefore = gc.mem_alloc()\n{}\ngc.collect()\n"
        code = "import gc\n" + measure.format(statement) + "print(gc.mem_alloc() - before)"
        return int(self.exec(code))
