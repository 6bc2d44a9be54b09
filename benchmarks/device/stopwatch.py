"""Times real presses of the pins against the pixels that reach the panel."""

import random
from collections.abc import Iterable
from typing import Any, NamedTuple

from benchmarks.device.player import Player, packed_deal
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink
from host_tools.emulator.records import PanelWrite

Window = tuple[int, int, int, int]

HOLD_MS = 70
_QUIET_MS = 90  # without a pixel: longer than the pause between an animation's frames
_LONGEST_MS = 1500  # to wait for a first pixel


class Press(NamedTuple):
    kind: str
    ms: float
    pixels: int
    where: str


def window(write: PanelWrite) -> Window:
    return write.left, write.top, write.right, write.bottom


def area(write: PanelWrite) -> set[tuple[int, int]]:
    rows = range(write.top, write.bottom + 1)
    return {(x, y) for x in range(write.left, write.right + 1) for y in rows}


def first_frame(writes: Iterable[PanelWrite]) -> list[PanelWrite]:
    """The writes before the first that only goes back over painted ground and changes it."""
    painted: set[tuple[int, int]] = set()
    frame = []
    for write in writes:
        if write.changed and area(write) <= painted:
            break
        painted |= area(write)
        frame.append(write)
    return frame


def kind_of(before: dict[str, Any], button: str, after: dict[str, Any]) -> str:
    if after["deal"] != before["deal"]:
        return "new game"
    if before["screen"] != "table" or after["screen"] != "table" or before["status"] == "won":
        return "menu"
    if after["moves"] < before["moves"]:
        return "undo"
    if after["moves"] > before["moves"]:
        return "removal" if button == "a" else "draw" if after["waste"] else "recycle"
    return "cursor" if after["selected"] == before["selected"] else "selection"


def awake_share(board: Board, ms: float) -> float:
    """Run for `ms`, and return the share of it in which the processor was not asleep."""
    slept = board.status.slept_ms
    board.run(ms)
    return 1 - (board.status.slept_ms - slept) / ms


def writes_until_quiet(board: Board, ignored: set[Window]) -> list[PanelWrite]:
    """Run until the panel has been written to and then left alone."""
    writes: list[PanelWrite] = []
    deadline = board.ms + _LONGEST_MS
    while board.ms < deadline:
        board.run(20)
        for write in board.panel_log():
            if window(write) not in ignored:
                writes.append(write)
                deadline = write.end_ms + _QUIET_MS
    return writes


class TimedPlayer(Player):
    """Asks for the state only after a press has been timed, and then pauses as a person would."""

    def __init__(self, link: EmulatedLink) -> None:
        super().__init__(link)
        self.board = link.board
        self.log: list[Press] = []
        self.random = random.Random(1)
        # The clock ticks whenever it likes. It can delay a press, but is not its last pixel.
        self.command(f"start deal={packed_deal(0, 0)} passes=3 open=0")
        self.command("b")
        self.board.panel_log()
        self.board.run(2500)
        self.clock_windows = set(map(window, self.board.panel_log()))

    def pause(self) -> None:
        self.board.run(self.random.uniform(10, 350))

    def press(self, button: str) -> None:
        board = self.board
        before = self.state
        self.pause()
        board.panel_log()
        pressed = board.ms
        board.press(button, HOLD_MS, 0)
        writes = writes_until_quiet(board, self.clock_windows)
        self.command("state")
        kind = kind_of(before, button, self.state)
        if kind == "removal":
            writes = first_frame(writes)
        if kind == "recycle":  # it is made as the button comes up
            pressed += HOLD_MS
        assert writes or kind in ("cursor", "menu"), f"a {kind} drew nothing"
        where = f"deal {before['deal']}, move {before['moves']}, {button} at {before['cursor']}"
        if writes:
            pixels = sum(write.pixels for write in writes)
            self.log.append(Press(kind, writes[-1].end_ms - pressed, pixels, where))
