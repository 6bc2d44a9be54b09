"""The game in this process, behind the same link as a board's."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from host_tools.remote.link import Reply
from host_tools.saves.nvm import Rp2Nvm
from host_tools.simulator.machine import Machine
from host_tools.simulator.storage import FileNvm
from host_tools.system import paths
from host_tools.system.errors import UserError
from pyramid.ui.app import App


class SimulatedHandheld:
    """Work takes no time here: the clock moves only while the game sleeps.

    It saves as an RP2 board does, whichever board's screen it has. Without `state`, nothing
    outlasts it. Each of `packs` stands in for the shipped pack with the same passes, and `shelf`
    is the folder of the player's own. With `tight` it loads and drops code as a small board does.
    """

    def __init__(
        self,
        board: str = "pico",
        state: Path | None = None,
        packs: Sequence[Path] = (),
        *,
        shelf: Path | None = None,
        tight: bool = False,
    ) -> None:
        self._board = board
        self._tight = tight
        self._shelf = shelf
        self._nvm = FileNvm(state) if state else Rp2Nvm()
        self._drive = None
        self._root = paths.DRIVE
        if packs:
            from host_tools.bundle.drive import pack_files

            self._drive = tempfile.TemporaryDirectory(prefix="pyramid-")
            self._root = Path(self._drive.name)
            shutil.copytree(paths.DRIVE / "art", self._root / "art")
            (self._root / "packs").mkdir()
            for name, content in pack_files(packs).items():
                (self._root / name).write_bytes(content)
        self._boot()
        self.width, self.height = self.machine.width, self.machine.height

    def request(self, command: str) -> Reply:
        machine = self.machine
        machine.send(f"asked {command}")
        reply = Reply()
        while True:
            while machine.said:
                if reply.take(machine.said.pop(0), "asked"):
                    return reply
            machine.ms += self.app.step()

    def power(self) -> None:
        self._boot()

    def close(self) -> None:
        self.app.session.saver.flush()  # for the clock's sake
        if self._drive:
            self._drive.cleanup()

    def set_button(self, name: str, down: bool) -> None:
        self.machine.set_button(name, down)

    def send(self, command: str) -> None:
        self.machine.send(f"sent {command}")

    def advance(self, ms: int) -> None:
        end = self.machine.ms + ms
        while self.machine.ms < end:
            self.machine.ms = min(self.machine.ms + self.app.step(), end)

    def picture(self) -> bytes:
        return self.machine.panel.tobytes()

    def backlight_percent(self) -> int:
        return self.machine.percent

    def tone_hertz(self) -> int:
        return self.machine.hertz

    def is_quiet(self) -> bool:
        return self.machine.quiet

    def _boot(self) -> None:
        self.machine = Machine(self._board, self._root, self._nvm)
        if self._shelf:
            self.machine.shelf = f"{self._shelf}/"
        try:
            self.app = App(self.machine, self._tight)
        except ValueError as error:  # the art is missing or damaged
            raise UserError(f"{str(error).partition(' Run ')[0]} Install the game again.") from None
