"""The game as the page's script sees it. All of it goes through `call`.

This MicroPython collects garbage only between calls, so no call may work for long.
"""

from __future__ import annotations

import json
import time

from host_tools.web.browser import saves, shelf
from host_tools.web.browser.links import Link, link_of
from host_tools.web.browser.page import ROOT, Page, size_for
from host_tools.web.browser.speech import spoken
from pyramid.core import ledger
from pyramid.core.deals.days import day_of
from pyramid.ui.app import App
from pyramid.ui.platform import GAMEPAD, KEYS, TAPS
from pyramid.ui.remote.service import reopen, use_controls
from pyramid.ui.tall.turning import reshape

_TURN_NS = 8_000_000  # a search gives the page its turn this often
_CONTROLS = {"taps": TAPS, "keys": KEYS, "gamepad": GAMEPAD}
_REPLY = "@pyr asked "


class Game:
    """Only `examine`, `set_date`, `check_pack` and `packs` may come before `load`."""

    def __init__(self) -> None:
        self._unspoken = False
        self._check: shelf.Check | None = None

    def examine(self, save: str) -> dict[str, str]:
        return saves.examine(save, ROOT + "/packs/")

    def set_date(self, year: int, month: int, date: int) -> None:
        Page.day = day_of(year, month, date)

    def load(self, save: str, controls: str, upright: float) -> None:
        self._nvm = saves.nvm_of(save)
        self._kept = bytes(self._nvm)
        self._switch_on(size_for(upright), _CONTROLS[controls])

    def power(self) -> None:
        forced = self.app.session.forced
        self._switch_on((self.page.width, self.page.height), self.page.controls)
        self.app.session.forced = forced

    def _switch_on(self, size: tuple[int, int], controls: int) -> None:
        self.page = Page(self._nvm, size, controls)
        self.app = App(self.page)

    def fit(self, upright: float) -> None:
        size = size_for(upright)
        if size != (self.page.width, self.page.height):
            self.page.resize(*size)
            reshape(self.app)

    def use(self, controls: str) -> None:
        use_controls(self.app.navigator, _CONTROLS[controls])

    def keep_still(self, still: bool) -> None:
        self.app.session.forced = ledger.STILL if still else -1

    def advance(self, ms: int) -> int:
        """Let `ms` pass, and work for a turn or until it paints. Returns how long it may sleep."""
        self.page.ms += ms
        end = time.time_ns() + _TURN_NS
        idle = self.app.step()
        while not (idle or self.page.has_painted()) and time.time_ns() < end:
            idle = self.app.step()
        return idle

    def button(self, name: str, down: bool) -> None:
        self.app.power.wake()  # a page never goes dark, so no press is spent on waking it
        self.page.set_button(name, down)

    def send(self, command: str) -> None:
        self.app.power.wake()
        self.page.send("sent " + command)

    def ask(self, command: str) -> None:
        self.page.send("asked " + command)

    def answer(self) -> str:
        """Work on what was asked for one turn, in the game's own time. Gives its reply when due."""
        end = time.time_ns() + _TURN_NS
        while time.time_ns() < end:
            self.page.ms += self.app.step()
            for line in self.page.said:
                if line.startswith(_REPLY + "{"):
                    return line[len(_REPLY) :]
        return ""

    def news(self) -> dict[str, object]:
        """What the page has to act on after a turn."""
        app, page = self.app, self.page
        painted = page.hand_over()
        news: dict[str, object] = {"hertz": page.hertz, "quiet": page.quiet, "painted": painted}
        news["screen"] = app.navigator.name
        self._unspoken = self._unspoken or bool(painted)
        if self._unspoken and not app.busy:
            self._unspoken = False
            news["spoken"] = spoken(app.navigator)
        if self._nvm != self._kept and not app.sandboxed:
            self._kept = bytes(self._nvm)
            news["save"] = saves.text_of(app.session.saver.export())
        return news

    def flush(self) -> None:
        self.app.session.saver.flush()

    def save(self) -> str:
        """The player's own save as it is now, whether or not the browser could store it."""
        return saves.text_of(self._nvm)

    def in_progress(self) -> bool:
        return self.app.session.in_progress()

    def has_won(self) -> bool:
        return bool(saves.earnings(self.app.session))

    def check_pack(self, file_name: str | None) -> dict[str, object]:
        """Begin on the file that the page has put out, or with None, go on for a turn."""
        if file_name is not None:
            self._check = shelf.Check(file_name)
        assert self._check
        return self._check.go_on(time.time_ns() + _TURN_NS)

    def packs(self, is_playing: bool) -> list[dict[str, object]]:
        return shelf.listed(self.app.session if is_playing else None)

    def shelf_changed(self) -> None:
        session, navigator = self.app.session, self.app.navigator
        if session.mode == ledger.PACK and not session.pack:  # it may be back
            session.resume()
            reopen(navigator)
        if navigator.name == "packs":
            reopen(navigator)
            navigator.trail[-1][2] = -1  # it has other rows now

    def would_give_up(self, key: int) -> bool:
        return self.in_progress() and not self.app.session.is_playing(ledger.PACK, key)

    def play_pack(self, key: int) -> None:
        session = self.app.session
        if session.is_playing(ledger.PACK, key):
            self.app.navigator.resume()
        else:
            self.app.navigator.begin(session.start, ledger.PACK, key)

    def link(self) -> str:
        return link_of(self.app.session)

    def check_link(self, asked: str) -> dict[str, object]:
        """`asked` is the link's names and values, as JSON."""
        try:
            link = Link(json.loads(asked), self.app.session, Page.day)
        except ValueError as error:
            return {"fault": str(error)}
        return {"name": link.name, "playing": link.is_on_the_table()}

    def open_link(self, asked: str) -> None:
        self.app.navigator.begin(Link(json.loads(asked), self.app.session, Page.day).start)


_game = Game()


def call(method: str, *arguments: object) -> str:
    """Only numbers and text cross, so that neither side has to keep the other's objects alive."""
    return json.dumps(getattr(_game, method)(*arguments))
