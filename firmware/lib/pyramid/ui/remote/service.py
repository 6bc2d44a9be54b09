"""The console's commands that play nothing: reports, pictures, backups, sandbox and controls.

It is borrowed for each command.
"""

from __future__ import annotations

import binascii
import gc

from micropython import const

from pyramid.core.version import VERSION
from pyramid.ui import catalog
from pyramid.ui.drawing.scene import fill
from pyramid.ui.platform import ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pyramid.ui.app import App
    from pyramid.ui.navigator import Navigator
    from pyramid.ui.remote.console import Console

    Reply = dict[str, Any] | None

PROTOCOL = 1
_MAX_UPLOAD = const(2688)  # the longest backup
_CONTROLS = ("own", "gamepad", "keys")  # in the platform's order


class Service:
    def __init__(self, app: App, console: Console) -> None:
        self._app = app
        self._console = console
        self._whole = fill(0, 0, app.platform.width, app.platform.height, 0)

    def method(self, command: str) -> Callable[[list[str]], Reply]:
        """Command `x` is `do_x`. It returns the reply, or None if that is the state."""
        do: Callable[[list[str]], Reply] | None = getattr(self, "do_" + command, None)
        if not do:
            raise ValueError("There is no command %s." % command)
        return do

    def do_info(self, words: list[str]) -> dict[str, Any]:
        platform = self._app.platform
        charge = platform.battery()
        gc.collect()
        return {
            "version": VERSION,
            "protocol": PROTOCOL,
            "board": platform.board,
            "width": platform.width,
            "height": platform.height,
            "free": getattr(gc, "mem_free", lambda: None)(),
            "save": self._app.session.saver.status,
            "problem": self._app.navigator.problem() or None,
            "battery": charge if charge >= 0 else None,
            "sandbox": self._app.sandboxed,
        }

    def do_refresh(self, words: list[str]) -> dict[str, Any]:
        platform = self._app.platform
        start = platform.ticks()
        self._app.scene.paint(self._whole, platform.show)
        return {"ms": ticks_diff(platform.ticks(), start)}

    def do_shot(self, words: list[str]) -> dict[str, Any]:
        platform = self._app.platform
        self._app.navigator.draw()  # in case the screen has had to make room for this
        self._app.scene.paint(self._whole, self._send_tile)
        return {"width": platform.width, "height": platform.height}

    def do_backup(self, words: list[str]) -> dict[str, Any]:
        data = self._app.session.saver.export()
        for start in range(0, len(data), 96):
            self._send("+", data[start : start + 96])
        return {"bytes": len(data)}

    def do_stage(self, words: list[str]) -> dict[str, Any]:
        upload = self._console.upload
        data = binascii.a2b_base64(words[0]) if words else b""
        if len(upload) + len(data) > _MAX_UPLOAD:
            raise ValueError("That is too long to be a backup.")
        upload[len(upload) if words else 0 :] = data
        return {"bytes": len(upload)}

    def do_restore(self, words: list[str]) -> None:
        app = self._app
        app.navigator.clear()
        try:
            app.session.saver.restore(self._console.upload)
        except ValueError:
            self._console.upload = bytearray()
            raise
        app.session.resume()
        self._console.upload = bytearray()  # only now, as all this may be tried again
        app.power.wake()
        app.navigator.show_game()

    def do_sandbox(self, words: list[str]) -> None:
        if words != ["on"] and words != ["off"]:
            raise ValueError("Write it as: sandbox on, or sandbox off")
        self._app.sandbox(words == ["on"])

    def do_controls(self, words: list[str]) -> None:
        if len(words) != 1 or words[0] not in _CONTROLS:
            raise ValueError("Write it as: controls own, controls gamepad, or controls keys")
        use_controls(self._app.navigator, _CONTROLS.index(words[0]))

    def _send_tile(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        for row in range(0, height, 4):
            rows = min(4, height - row)
            data = pixels[row * width : (row + rows) * width]
            self._send("+%d %d %d %d " % (x, y + row, width, rows), data)

    def _send(self, head: str, data: bytes | memoryview) -> None:
        self._console.say(head + binascii.b2a_base64(data).decode().strip())


def use_controls(navigator: Navigator, controls: int) -> None:
    """Have the screen put its prompts and rows in their terms. A question is left as it is."""
    before = navigator.platform.controls
    navigator.platform.controls = controls
    if controls != before and not navigator.screen().is_asking():
        reopen(navigator)
        if navigator.name == "settings":  # which has other rows now
            navigator.trail[-1][2] = -1


def reopen(navigator: Navigator) -> None:
    """Have the screen that is showing loaded afresh."""
    navigator.advice.cancel()
    navigator.clear()
    if navigator.trail and navigator.trail[-1][0] is catalog.victory:
        navigator.trail[-1][1] = (False,)  # it has been celebrated
