"""The browser as a `Platform`, and the game on it as the page's script sees it."""

import base64
import json
import time
from pathlib import Path
from types import ModuleType

from host_tools.simulator.virtual import VirtualPlatform
from host_tools.web.browser import bitmaps
from host_tools.web.browser.speech import spoken
from pyramid.core import ledger
from pyramid.ui.app import App
from pyramid.ui.platform import GAMEPAD, KEYS, TAPS
from pyramid.ui.remote.service import use_controls
from pyramid.ui.tall import layout as tall
from pyramid.ui.tall.turning import reshape

SIZE = (320, 240)  # unless the window is upright
NVM_BYTES = 4096
_TURN_SECONDS = 0.008  # a search gives the page its turn this often
_CONTROLS = {"taps": TAPS, "keys": KEYS, "gamepad": GAMEPAD}


def _size(upright: float) -> tuple[int, int]:
    """The screen for a window whose room is `upright` times as high as wide, or with 0, is wide."""
    rows = max(tall.SHORTEST, min(int(tall.WIDTH * upright + 0.01), tall.TALLEST))
    return (tall.WIDTH, rows) if upright else SIZE


class Page(VirtualPlatform):
    def __init__(self, root: Path, nvm: bytearray, size: tuple[int, int], controls: int) -> None:
        super().__init__("web", size, root, nvm)
        self.controls = controls
        self.resize(*size)

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.panel = bitmaps.Bitmap(width, height)
        self.painted = False

    def show(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        panel = self.panel.pixels
        for row in range(height):
            first = (y + row) * self.width + x
            panel[first : first + width] = pixels[row * width : (row + 1) * width]
        self.painted = True

    def bitmap(self, width: int, height: int) -> tuple[bitmaps.Bitmap, memoryview]:
        bitmap = bitmaps.Bitmap(width, height)
        return bitmap, bitmap.pixels

    def bitmap_tools(self) -> ModuleType:
        return bitmaps


class Game:
    """Saves and backups cross to the page as base64."""

    def __init__(self, root: str, save: str, controls: str, upright: float) -> None:
        self._root = Path(root)
        self._nvm = bytearray(base64.b64decode(save).ljust(NVM_BYTES, b"\xff"))
        self._kept = bytes(self._nvm)
        self._unspoken = False
        self._switch_on(_size(upright), _CONTROLS[controls])

    def _switch_on(self, size: tuple[int, int], controls: int) -> None:
        self.page = Page(self._root, self._nvm, size, controls)
        self.app = App(self.page)

    def power(self) -> None:
        self._switch_on((self.page.width, self.page.height), self.page.controls)

    def fit(self, upright: float) -> None:
        size = _size(upright)
        if size != (self.page.width, self.page.height):
            self.page.resize(*size)
            reshape(self.app)

    def use(self, controls: str) -> None:
        use_controls(self.app.navigator, _CONTROLS[controls])

    def advance(self, ms: int) -> int:
        """Let `ms` pass, and work for one turn. Returns how long the game may now sleep."""
        self.page.ms += ms
        end = time.monotonic() + _TURN_SECONDS
        idle = self.app.step()
        while not idle and time.monotonic() < end:
            idle = self.app.step()
        return idle

    def button(self, name: str, down: bool) -> None:
        self.app.power.wake()  # a page never goes dark, so no press is spent on waking it
        self.page.set_button(name, down)

    def send(self, command: str) -> None:
        self.app.power.wake()
        self.page.send(f"sent {command}")

    def request(self, command: str) -> str:
        """The reply's JSON, once the game has come to rest. That takes only the game's own time."""
        self.page.send(f"asked {command}")
        replies = (line.partition("@pyr asked ")[2] for line in self.page.replies(self.app.step))
        return next(reply for reply in replies if reply.startswith("{"))

    def news(self) -> str:
        """As JSON, what the page has to act on after a turn."""
        page = self.page
        news: dict[str, object] = {"hertz": page.hertz, "quiet": page.quiet}
        news["screen"] = self.app.navigator.name
        if page.painted:
            page.painted = False
            self._unspoken = True
            news["painted"] = page.width, page.height
        if self._unspoken and not self.app.busy:
            self._unspoken = False
            news["spoken"] = spoken(self.app.navigator)
        if self._nvm != self._kept:
            self._kept = bytes(self._nvm)
            news["save"] = base64.b64encode(self._kept.rstrip(b"\xff")).decode()
        return json.dumps(news)

    def pixels(self) -> memoryview:
        return self.page.panel.pixels

    def flush(self) -> None:
        self.app.session.saver.flush()

    def keep_still(self) -> None:
        self.app.session.set(ledger.STILL, 1)

    def in_progress(self) -> bool:
        return self.app.session.in_progress()

    def today(self) -> int:
        return self.page.today()

    def start_option(self) -> str:
        """The option of the console's `start` that deals this game; empty if there is none."""
        session = self.app.session
        if session.mode == ledger.JOURNEY:
            return f"level={session.level}"
        if session.mode == ledger.DAILY:
            return f"daily={session.number}"
        numbered = session.mode == ledger.FREE and session.game.deal
        return f"deal={session.game.deal}" if numbered else ""

    def backup(self) -> str:
        """As JSON: the backup, or an error."""
        try:
            return json.dumps({"data": base64.b64encode(self.app.session.saver.export()).decode()})
        except ValueError as error:
            return json.dumps({"error": str(error)})
