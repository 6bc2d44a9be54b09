"""Carries out a request of the console, or hands it to the code that does. It is borrowed."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.ui import screen
from pyramid.ui.platform import BUTTONS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pyramid.ui.remote.console import Console

_MAX_MS = const(86_400_000)
_TABLE_COMMANDS = {
    "undo": screen.UNDO, "redo": screen.REDO, "finish": screen.FINISH, "tracker": screen.TRACKER,
    "hint": screen.HINT, "rewind": screen.REWIND, "show_win": screen.SHOW_WIN,
}  # fmt: skip
# One long string, since short ones would stay in the chip's list of names.
_POINTING = " touch press slide lift cancel wheel drag drop type draw offer_hint "


def number(word: str, least: int, most: int) -> int:
    if not word.isdigit() or not least <= int(word) <= most:
        raise ValueError("%s is not a whole number from %d to %d." % (word, least, most))
    return int(word)


def obey(console: Console, command: str, words: list[str]) -> dict[str, Any] | None:
    """Returns the reply, or None if that is to be the state. A refusal is a ValueError."""
    app = console.app
    navigator = app.navigator
    if " %s " % command in _POINTING:
        _point(console, command, words)
        return None
    _drop_pointer(console, command)
    if command in BUTTONS and (not words or command != "start"):
        _hold(console, [command, "0"] + words)
    elif command == "hold":
        _hold(console, words)
    elif command == "wait":
        _expect(words, 1, "wait MS")
        console.wait_ms = number(words[0], 0, _MAX_MS)
    elif command in ("state", "targets"):
        _expect(words, 0, command)
    elif command in _TABLE_COMMANDS:
        _expect(words, 0, command)
        console.owe_state()
        app.power.wake()
        if navigator.on_table() and not app.session.game.is_won():
            console.action = lambda: navigator.obey(_TABLE_COMMANDS[command])
    elif command == "start":
        with Borrowed():
            from pyramid.ui.remote import options
        options.start(navigator, words)
        app.power.wake()
    elif command == "power":
        _expect(words, 0, command)
        console.say("{}")
        app.platform.reset()
    else:
        with Borrowed():
            from pyramid.ui.remote.service import Service
        return Service(app, console).method(command)(words)
    return None


def _expect(words: list[str], count: int, form: str) -> None:
    if len(words) != count:
        raise ValueError("Write it as: " + form)


def _hold(console: Console, words: list[str]) -> None:
    _expect(words, 2, "BUTTON, or hold BUTTON MS")
    if words[0] not in BUTTONS:
        raise ValueError("There is no button %s. They are %s." % (words[0], ", ".join(BUTTONS)))
    console.wait_ms = number(words[1], 0, _MAX_MS)
    console.holding = BUTTONS.index(words[0])


def _point(console: Console, command: str, words: list[str]) -> None:
    if not console.pointer:
        with Borrowed(not console.app.session.tight):
            from pyramid.ui.remote.pointer import Pointer
        console.pointer = Pointer(console)
    navigator = console.app.navigator
    if navigator.state.stale and command in ("press", "touch"):
        navigator.draw()  # a screen declares what it last drew
    console.owe_state()
    console.pointer.obey(command, words)


def _drop_pointer(console: Console, command: str) -> None:
    """A board needs the heap. Two taps with this between them are no double tap."""
    pointer = console.pointer
    if not pointer or command in ("state", "wait", "shot"):
        return
    if command != "targets" or not pointer.is_down():
        pointer.cancel()
        console.pointer = None
