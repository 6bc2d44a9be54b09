"""Starts the game on a board, and brings it back after an error."""

import gc
import sys
import time

import supervisor

from pyramid.hardware.device import Device


def main() -> None:
    device = Device()
    started = device.ticks()
    try:
        try:
            _connect(device)
            _play(device)
        except Exception as error:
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
        if device.display:
            device.backlight(100)  # CircuitPython's own console takes the screen back


def _connect(device: Device) -> None:
    from pyramid.hardware.wiring import connect

    connect(device)
    for name in ("boards", "settings", "wiring"):  # their heap is better spent on the game
        del sys.modules["pyramid.hardware." + name]
        delattr(sys.modules["pyramid.hardware"], name)


def _play(device: Device) -> None:
    gc.collect()
    from pyramid.ui.app import App

    device.wake()
    app = App(device)
    while True:
        idle = app.step()
        if idle:
            device.wait(idle)
