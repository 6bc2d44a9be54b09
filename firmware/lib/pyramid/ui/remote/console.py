"""The game's end of the line protocol in docs/protocol.md. It is imported at the first request."""

from __future__ import annotations

import json

from micropython import const

from pyramid.core import Borrowed
from pyramid.ui import screen
from pyramid.ui.platform import BUTTONS, PRESSED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pyramid.ui.app import App

_MAX_MS = const(86_400_000)
_TABLE_COMMANDS = {
    "undo": screen.UNDO, "redo": screen.REDO, "finish": screen.FINISH, "tracker": screen.TRACKER,
    "hint": screen.HINT, "rewind": screen.REWIND, "show_win": screen.SHOW_WIN,
}  # fmt: skip
_POINTING = ("touch", "drag", "drop", "type")


def number(word: str, least: int, most: int) -> int:
    if not word.isdigit() or not least <= int(word) <= most:
        raise ValueError("%s is not a whole number from %d to %d." % (word, least, most))
    return int(word)


def _expect(words: list[str], count: int, form: str) -> None:
    if len(words) != count:
        raise ValueError("Write it as: " + form)


class Console:
    """A request that has no reply of its own is answered with the state."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._id = ""
        self._owed = self._due = self._started = False
        self._wait_ms = 0
        self._holding = -1
        self._words: list[str] = []  # of the request, until it has been carried out
        self.upload = bytearray()  # a backup on its way in

    def request(self, line: str) -> None:
        """Take a request, for `catch_up` to carry out."""
        words = line.split()
        if len(words) > 1:
            self._let_go()  # whoever sent the last request has given up on it
            self._id = words.pop(0)
            self._words = words

    def tick(self, ms: int, idle: int) -> int:
        """Send the state once the game is at rest. Returns how much of `idle` may be slept."""
        if not self._owed:
            return idle
        self._wait_ms -= ms if self._started else 0
        self._started = True
        if self._wait_ms > 0:
            return min(idle, self._wait_ms)
        if self._holding >= 0:
            self._let_go()
        elif self._app.busy:
            return idle
        else:
            self._due = True
            self.catch_up()
        return 0

    def catch_up(self) -> None:
        """Carry out the request or send the state, if either is due. It may be a second try."""
        if self._words:
            try:
                reply = self._obey(self._words[0], self._words[1:])
            except ValueError as error:
                reply = {"error": str(error)}
            if reply is None:
                self._owe_state()
                if self._holding >= 0:  # it is pressed from here, where the call stack is short
                    self._app.buttons.event(self._holding + PRESSED)
                    if not self._wait_ms:
                        self._let_go()
            else:
                self._words = []
                self._owed = False
                self.say(json.dumps(reply))
        elif self._due:
            with Borrowed():
                from pyramid.ui.remote.state import describe
            # In parts, since a full heap may have no hole as large as the whole line.
            parts = ['"%s": %s' % pair for pair in describe(self._app.navigator)]
            self._owed = self._due = False
            say = self._app.platform.say
            before = "@pyr %s {" % self._id
            for part in parts:
                say(before, "")
                say(part, "")
                before = ", "
            say("}")

    def _obey(self, command: str, words: list[str]) -> dict[str, Any] | None:
        app = self._app
        navigator = app.navigator
        if command in BUTTONS and (not words or command != "start"):
            self._hold([command, "0"] + words)
        elif command == "hold":
            self._hold(words)
        elif command == "wait":
            _expect(words, 1, "wait MS")
            self._wait_ms = number(words[0], 0, _MAX_MS)
        elif command == "state":
            _expect(words, 0, command)
        elif command in _TABLE_COMMANDS:
            _expect(words, 0, command)
            self._owe_state()
            app.power.wake()
            if navigator.on_table() and not app.session.game.is_won():
                navigator.obey(_TABLE_COMMANDS[command])
        elif command in _POINTING:
            with Borrowed():
                from pyramid.ui.remote import pointer
            self._owe_state()
            pointer.obey(app, command, words)
        elif command == "start":
            with Borrowed():
                from pyramid.ui.remote import options
            options.start(navigator, words)
            app.power.wake()
        elif command == "power":
            _expect(words, 0, command)
            self.say("{}")
            app.platform.reset()
        else:
            with Borrowed():
                from pyramid.ui.remote.service import Service
            return Service(app, self).obey(command, words)
        return None

    def _hold(self, words: list[str]) -> None:
        _expect(words, 2, "BUTTON, or hold BUTTON MS")
        if words[0] not in BUTTONS:
            raise ValueError("There is no button %s. They are %s." % (words[0], ", ".join(BUTTONS)))
        self._wait_ms = number(words[1], 0, _MAX_MS)
        self._holding = BUTTONS.index(words[0])

    def _owe_state(self) -> None:
        """The request counts as made from here on, so it is not made again if code does not fit."""
        self._words = []
        self._owed = True
        self._started = False
        self._app.navigator.refresh()

    def _let_go(self) -> None:
        self._wait_ms = 0
        if self._holding >= 0:
            button = self._holding
            self._holding = -1
            self._app.buttons.event(button)

    def say(self, text: str) -> None:
        self._app.platform.say("@pyr %s %s" % (self._id, text))
