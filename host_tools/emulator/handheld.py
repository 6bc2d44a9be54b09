"""The game on the emulated board, as the window and headless play drive it."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from host_tools.bundle.drive import bundle
from host_tools.device.installer.settings import SETTINGS, with_board
from host_tools.emulator.board import Board
from host_tools.emulator.wiring import layout_of_image
from host_tools.remote.link import MARK, Reply
from host_tools.saves.folder import SaveFile
from host_tools.system.errors import UserError
from pyramid.core.deals.shelf import is_shelved

_PATIENCE_MS = 60_000  # emulated time for a reply, beyond what the command itself asks to wait
_STEP_MS = 250
_PROGRAM_ENDED = "\x1b]0;\N{SNAKE}Done"  # the title that CircuitPython sets, in any language
_ESCAPES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[\d*[A-Z]")


def game_files(
    layout: str = "pico", *, source: bool = False, packs: Sequence[Path] = ()
) -> dict[str, bytes]:
    """The drive as `pyramid flash` would leave it."""
    return bundle(layout, source=source, packs=packs) | {SETTINGS: with_board(b"", layout)}


class EmulatedLink:
    """The line protocol to a game on a `Board`, whose time passes only inside these calls."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.transcript = ""
        """The end of what the chip has printed apart from replies, such as a traceback."""
        self._ids = (f"e{number}" for number in itertools.count(1))
        self._partial_line = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.board.close()

    def request(self, command: str) -> Reply:
        request_id = self._post(command)
        reply = Reply()
        waiting = re.fullmatch(r"\s*(?:wait|hold\s+\w+)\s+(\d{1,10})\s*", command)
        deadline = self.board.ms + _PATIENCE_MS + (int(waiting[1]) if waiting else 0)
        while self.board.ms < deadline and self.board.status.powered:
            if any(reply.take(line, request_id) for line in self._run(_STEP_MS, "\n")):
                return reply
            if _PROGRAM_ENDED in self.transcript:
                break
        printed = _ESCAPES.sub("", self.transcript).strip() or "(nothing)"
        raise UserError(f"The game on the emulated board does not answer. It printed:\n{printed}")

    def send(self, command: str) -> None:
        self._post(command)

    def advance(self, ms: float) -> None:
        self._run(ms)

    def power(self) -> None:
        self.board.power_on()
        self.transcript = self._partial_line = ""
        self.request("info")

    def _post(self, command: str) -> str:
        request_id = next(self._ids)
        self.board.write(f"{MARK}{request_id} {command}\n")
        return request_id

    def _run(self, ms: float, until: str = "") -> list[str]:
        """Run the board, and return the lines that it completed."""
        *lines, self._partial_line = (self._partial_line + self.board.run(ms, until)).split("\n")
        others = "".join(f"{line.rstrip()}\n" for line in lines if MARK not in line)
        self.transcript = (self.transcript + others)[-4000:]
        return lines


class EmulatedHandheld(EmulatedLink):
    """A `host_tools.remote.link.Handheld`. `state` is a folder whose nvm.bin keeps the save.

    The packs in the folder `shelf` are copied to its drive.
    """

    def __init__(
        self,
        uf2: Path | str,
        board: str | None = None,
        state: Path | None = None,
        packs: Sequence[Path] = (),
        source: bool = False,
        *,
        shelf: Path | None = None,
        seed: int = 0,
    ) -> None:
        board = layout_of_image(uf2, board)
        files = game_files(board, source=source, packs=packs)
        for path in shelf.glob("*") if shelf else ():
            if path.is_file() and is_shelved(path.name):
                files[f"packs/{path.name}"] = path.read_bytes()
        self._save = SaveFile(state) if state else None
        stored = self._save.data if self._save else b""
        self._flash_operations = 0
        super().__init__(Board(uf2, files, layout=board, nvm=stored, seed=seed))
        self.width, self.height = self.board.width, self.board.height
        try:
            self.request("info")
        except BaseException:
            self.close()
            raise

    def set_button(self, name: str, down: bool) -> None:
        self.board.set_button(name, down)

    def picture(self) -> bytes:
        return self.board.picture()

    def backlight_percent(self) -> int:
        return self.board.backlight_percent()

    def tone_hertz(self) -> int:
        return self.board.tone_hertz()

    def is_quiet(self) -> bool:
        pin = self.board.wiring.speaker
        output = None if pin is None else self.board.output(pin)
        return output is not None and output.duty < 0.25

    def request(self, command: str) -> Reply:
        reply = super().request(command)
        self._keep_save()
        return reply

    def advance(self, ms: float) -> None:
        super().advance(ms)
        self._keep_save()

    def _keep_save(self) -> None:
        """Copy nvm to the state folder, but not while the chip is partway through rewriting it."""
        status = self.board.status
        operations = status.erases + status.programs
        if not self._save or operations == self._flash_operations or status.writing:
            return
        self._flash_operations = operations
        self._save.keep(self.board.nvm)
