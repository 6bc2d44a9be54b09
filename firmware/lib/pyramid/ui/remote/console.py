"""The game's end of the line protocol in docs/protocol.md. It is imported at the first request."""

from __future__ import annotations

import json

from micropython import const

from pyramid.core import Borrowed
from pyramid.ui.platform import PRESSED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.app import App
    from pyramid.ui.remote.pointer import Pointer
    from pyramid.ui.screen import Action


class Console:
    """A request that has no reply of its own is answered with the state."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._id = ""
        self._owed = self._due = self._started = self._lists_targets = False
        self._words: list[str] = []  # of the request, until it has been carried out
        self.wait_ms = 0
        self.holding = -1  # the button that the request holds down
        self.action: Action | None = None  # what the request leaves to be done
        self.pointer: Pointer | None = None
        self.upload = bytearray()  # a backup on its way in

    def request(self, line: str) -> None:
        """Take a request, for `catch_up` to carry out."""
        words = line.split()
        if len(words) > 1:
            self._let_go()  # whoever sent the last request has given up on it
            self._id = words.pop(0)
            self._lists_targets = words == ["targets"]
            self._words = words

    def tick(self, ms: int, idle: int) -> int:
        """Send the state once the game is at rest. Returns how much of `idle` may be slept."""
        if self.pointer:
            self.pointer.tick(ms)
        if not self._owed:
            return idle
        self.wait_ms -= ms if self._started else 0
        self._started = True
        if self.wait_ms > 0:
            return min(idle, self.wait_ms)
        if self.holding >= 0:
            self._let_go()
        elif self.app.busy:
            return idle
        else:
            self._due = True
            if self.pointer:
                self.pointer.rest()
            self.catch_up()
        return 0

    def catch_up(self) -> None:
        """Carry out the request or send the state, if either is due. It may be a second try."""
        if self._words:
            reply = self._obey()
            if reply:
                self._words = []
                self._owed = False
                self.say(reply)
                return
            self.owe_state()
            # The work is done from here, where the call stack is short. It may leave more.
            while self.action:
                action, self.action = self.action, None
                action()
            if self.holding >= 0:
                self.app.buttons.event(self.holding + PRESSED)
                if not self.wait_ms:
                    self._let_go()
        elif self._due:
            with Borrowed():
                from pyramid.ui.remote.state import describe
            # In parts, since a full heap may have no hole as large as the whole line.
            pairs = describe(self.app.navigator, self._lists_targets)
            parts = ['"%s": %s' % pair for pair in pairs]
            self._owed = self._due = False
            say = self.app.platform.say
            before = "@pyr %s {" % self._id
            for part in parts:
                say(before, "")
                say(part, "")
                before = ", "
            say("}")

    def owe_state(self) -> None:
        """The request counts as made from here on, so it is not made again if code does not fit."""
        self._words = []
        self._owed = True
        self._started = False
        self.app.navigator.refresh()

    def say(self, text: str) -> None:
        self.app.platform.say("@pyr %s %s" % (self._id, text))

    def _obey(self) -> str:
        """Returns the reply, or nothing if that is to be the state."""
        with Borrowed(not self.app.session.tight):
            from pyramid.ui.remote.requests import obey
        try:
            reply = obey(self, self._words[0], self._words[1:])
        except ValueError as error:
            reply = {"error": str(error)}
        return "" if reply is None else json.dumps(reply)

    def _let_go(self) -> None:
        self.wait_ms = 0
        if self.holding >= 0:
            button = self.holding
            self.holding = -1
            self.app.buttons.event(button)
