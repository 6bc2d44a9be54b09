"""Starts the game on a board, and brings it back after an error."""

from __future__ import annotations

import gc
import time

import supervisor
from micropython import const

from pyramid.core import Borrowed
from pyramid.hardware.device import Device

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pyramid.ui.app import App

_NAME_LIST = const(8000)  # bytes
_NAMES_SHORT = const(210)  # of that many, once the game has started; a few to spare do no harm
# What is free as `main` begins. It lies between a PyBadge's 143,000 and a Feather's 157,000.
_ROOMY_HEAP = const(150_000)
_COMPILING = const(100_000)  # what a library that is installed as source needs besides


def main() -> None:
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    device = Device()
    started = device.ticks()
    reloads = supervisor.runtime.autoreload
    try:
        try:
            _connect(device)
            gc.collect()  # here, where no stale word of the C stack can hold on to the wiring code
            _play(device, _load(device, free))
        except Exception as error:
            supervisor.runtime.autoreload = reloads  # mending a file starts it again
            # By now nothing refers to the game, so even after a MemoryError there is room.
            gc.collect()
            try:
                from pyramid.hardware.trouble import report

                report(device, error, started)
            except Exception:
                print("Pyramid stopped:", repr(error))
                time.sleep(15)
        supervisor.reload()
    finally:
        supervisor.runtime.autoreload = reloads
        if device.doze:
            device.doze.end()
        if device.display:
            device.backlight(100)  # CircuitPython's own console takes the screen back


def _connect(device: Device) -> None:
    """A function of its own, or main's frame would keep a hold on the borrowed code."""
    with Borrowed():
        from pyramid.hardware.wiring import connect

        connect(device)


def _load(device: Device, free: int) -> App:
    compiled = __file__.endswith(".mpy")
    if compiled:  # a PC writes to the drive unasked. With source, a restart is what is wanted.
        supervisor.runtime.autoreload = False
    room = bytearray(_NAME_LIST)
    from pyramid.ui.app import App

    device.wake()
    app = App(device, free < _ROOMY_HEAP + (0 if compiled else _COMPILING))
    _drop_start_up_code(app)
    del room
    gc.collect()
    _grow_name_list()
    for name in ("_connect", "_load", "_drop_start_up_code", "_grow_name_list"):
        del globals()[name]  # they have done their work too
    return app


def _drop_start_up_code(app: Any) -> None:  # noqa: ANN401
    """A board makes only one of each of these, so the code that made them is dead weight."""
    scene, navigator = app.scene, app.navigator
    parts = [app, app.platform, app.session, app.power, app.buttons]
    parts += navigator, navigator.sound, navigator.advice, navigator.advice.coach
    parts += scene, scene.art, scene.layout, scene._canvas
    for part in parts:
        type(part).__init__ = None  # `del` would leave it in the class's table
    type(app)._show_saved_game = type(app.platform).attach_panel = None


def _grow_name_list() -> None:
    """CircuitPython lists every name that it meets, and the 1,261st needs 7.7 KB in one piece.

    The first menu would bring that on, in a heap full of holes. So bring it on now.
    """
    for number in range(_NAMES_SHORT):
        hasattr(gc, str(number))


def _play(device: Device, app: App) -> None:
    try:
        while True:
            idle = app.step()
            try:
                if idle:
                    device.wait(idle)
            except MemoryError:  # for the code that dozes
                app.navigator.make_room()
                device.wait(idle)
    except BaseException as stop:
        if not isinstance(stop, Exception):  # Ctrl-C or a reload. An error may have hurt the game.
            app.session.saver.flush()
        raise
