"""Times real presses of the pins against the pixels that reach the panel."""

import itertools
import random
from collections.abc import Iterable
from typing import Any, NamedTuple

from harness.player import Player, packed_deal
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink
from host_tools.emulator.records import PanelWrite

Window = tuple[int, int, int, int]

HOLD_MS = 70
_QUIET_MS = 90  # without a pixel: longer than the pause between an animation's frames
_LONGEST_MS = 1500  # to wait for a first pixel


# Goes at the top of code.py. The game listens to its console once a step, and a step paints a whole
# frame, so one pixel sent then marks the end of a frame in the panel's log.
MARK_FRAMES = """
from pyramid.hardware.device import Device
def listen(device, listen=Device.listen):
    if device._columns >= 0:
        device.show(0, 0, 1, 1, b"\\0\\0")
        device._columns = -1
    return listen(device)
Device.listen = listen
"""
_ANIMATED = ("draw", "recycle", "removal", "undo")


class Press(NamedTuple):
    kind: str
    frames: list[float]  # from the press to the last pixel of each
    where: str
    had_message: bool

    @property
    def ms(self) -> float:
        """To the first frame of a move, and to the last pixel of anything else."""
        return self.frames[0 if self.kind in _ANIMATED else -1]


def window(write: PanelWrite) -> Window:
    return write.left, write.top, write.right, write.bottom


def area(write: PanelWrite) -> set[tuple[int, int]]:
    rows = range(write.top, write.bottom + 1)
    return {(x, y) for x in range(write.left, write.right + 1) for y in rows}


def frame_ends(writes: Iterable[PanelWrite]) -> list[float]:
    runs = itertools.groupby(writes, lambda write: write.pixels == 1)
    return [list(run)[-1].end_ms for is_mark, run in runs if not is_mark]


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
                if write.pixels > 1:
                    deadline = write.end_ms + _QUIET_MS
    return writes


class TimedPlayer(Player):
    """Asks for the state only after a press has been timed, and then pauses as a person would.

    The game must have been started with `MARK_FRAMES`.
    """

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
        self.clock_windows = {window(write) for write in self.board.panel_log() if write.pixels > 1}

    def pause(self) -> None:
        """One pause in five is long enough for the game to read its buttons less often."""
        thinking_ms = 1100 if self.random.random() < 0.2 else 0
        self.board.run(thinking_ms + self.random.uniform(10, 350))

    def time(self, button: str) -> list[float]:
        """Press a button now. Returns the time from there to the end of each frame."""
        board = self.board
        board.panel_log()
        pressed = board.ms
        board.press(button, HOLD_MS, 0)
        return [end - pressed for end in frame_ends(writes_until_quiet(board, self.clock_windows))]

    def press(self, button: str) -> None:
        before = self.state
        self.pause()
        frames = self.time(button)
        self.command("state")
        kind = kind_of(before, button, self.state)
        if kind == "recycle":  # it is made as the button comes up
            frames = [end - HOLD_MS for end in frames if end > HOLD_MS]
        assert frames or kind in ("cursor", "menu"), f"a {kind} drew nothing"
        where = f"deal {before['deal']}, move {before['moves']}, {button} at {before['cursor']}"
        if frames:
            self.log.append(Press(kind, frames, where, bool(before["note"])))
