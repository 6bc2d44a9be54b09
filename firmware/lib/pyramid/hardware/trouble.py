"""Tells the player and the console what is wrong. It is loaded only then."""

from __future__ import annotations

import json
import sys
import time
import traceback

import board
import microcontroller
import supervisor
from micropython import const

from pyramid.core.version import VERSION
from pyramid.hardware.device import Device
from pyramid.hardware.notice import show_notice
from pyramid.ui.platform import PRESSED, START, SetupError, ticks_diff

_RETRY_MS = const(15_000)
_REMARK_SECONDS = const(5)
_DARK_MS = const(60_000)
_MASHING_MS = const(1000)  # presses this soon were meant for the game


def report(device: Device, error: Exception, started: int) -> None:
    """Return when it is time to start again."""
    kind = type(error).__name__
    message = str(error)
    wiring = isinstance(error, SetupError)
    if isinstance(error, MemoryError) and _radio_takes_the_heap():
        wiring = True
        message = (
            "Too little memory. Update CircuitPython to 9.2.5 or later, from circuitpython.org."
        )
    plain = wiring or (isinstance(error, (ValueError, OSError)) and message.endswith("."))
    if not plain:
        message = "%s: %s" % (kind, message) if message else kind
    # A program that fails straight after its own restart would only fail again.
    again = (
        supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD
        and ticks_diff(device.ticks(), started) < _RETRY_MS
    )
    may_drop = again and not plain
    advice = "" if wiring else "Your save is kept. Press A to try again."
    if may_drop:
        advice = "A: try again. Start: drop this deal."
    lines = [] if wiring else "".join(traceback.format_exception(error)).splitlines()
    if device.ram is not None:
        _record(device, message, lines)
    device.tone(0)
    if device.send:
        device.wake()
        show_notice(device, "Pyramid stopped", message, advice)
        device.backlight(60)
    elif hasattr(board, "DISPLAY"):
        print(message)  # CircuitPython's own console is on that screen
    # With nowhere to keep the error, only the player's own press may end it.
    retry = not (wiring or again or device.ram is None)
    button = _hold(device, "Pyramid stopped: " + message, lines, retry)
    if may_drop and button == START:
        _drop_deal(device)


def show_remark(device: Device, text: str) -> None:
    device.say(text)
    device.wake()
    show_notice(device, "Key ignored", text, "")
    device.backlight(60)
    time.sleep(_REMARK_SECONDS)


def no_spi(given: list[str], error: ValueError) -> str:
    """On an RP2, every fourth GPIO can be SCK, and the next one its MOSI."""
    names = {id(getattr(board, name)): name for name in sorted(dir(board), key=len, reverse=True)}
    chip = microcontroller.pin  # type: ignore[attr-defined]
    named = [names.get(id(getattr(chip, "GPIO%d" % gpio, chip))) for gpio in range(30)]
    pairs = ["%s %s" % pair for pair in zip(named[2::4], named[3::4]) if all(pair)]
    text = "Cannot use %s as SCK and MOSI (%s)" % (" and ".join(given), error)
    return text + ". These pairs would do: " + ", ".join(pairs) if pairs else text


def _record(device: Device, message: str, lines: list[str]) -> None:
    """For `pyramid report`. There may be only 256 bytes, so the innermost calls come first."""
    calls = [line.split('"', 1)[1] for line in lines if line.startswith('  File "')]
    calls.reverse()
    text = "\n".join([VERSION, message[:100]] + calls)
    for long, short in (("/lib/", ""), ("pyramid.", ""), ('", line ', ":"), (", in ", " ")):
        text = text.replace(long, short)
    room = len(device.ram) // (1 if device.nvm_appends else 2)  # the rest is the saver's
    record = (b"PYRE\x01" + text.encode() + b"\n")[:room]
    record = record[: record.rfind(b"\n")] + b"\0"
    device.ram[0 : len(record)] = record


def _radio_takes_the_heap() -> bool:
    """Up to 9.2.4, builds with Wi-Fi keep some 50 KB for it, used or not."""
    try:
        __import__("cyw43")
    except ImportError:
        return False
    return tuple(sys.implementation.version[:3]) < (9, 2, 5)


def _hold(device: Device, message: str, details: list[str], retry: bool) -> int:
    """Answer the console until a button is pressed, which is returned, or it is time to retry."""
    since = device.ticks()
    told = False
    age = 0
    while not retry or age < _RETRY_MS:
        port = device.port
        connected = port is not None and port.connected
        if connected and not told:  # what is printed before a terminal opens is lost
            for line in details + [message]:
                device.say(line)
        told = connected
        words = (device.listen() or "").split()
        if words[1:] == ["power"]:
            device.say("@pyr %s {}" % words[0])
            device.reset()
        elif words:
            reply = words[0], json.dumps(message), json.dumps(details)
            device.say('@pyr %s {"error": %s, "traceback": %s}' % reply)
        event = device.button()
        if event >= PRESSED and age >= _MASHING_MS:
            return event - PRESSED
        device.wait(100)
        if age < _DARK_MS:
            age = ticks_diff(device.ticks(), since)
            if age >= _DARK_MS and device.send:
                device.backlight(0)
    return -1


def _drop_deal(device: Device) -> None:
    """The way out if the saved game itself brings the error on. Statistics and settings stay."""
    from pyramid.core.ledger import Ledger
    from pyramid.core.saves import Saver

    ledger = Ledger()
    saver = Saver(device.nvm, device.nvm_appends, ledger, None, device.ram)
    saver.load()
    ledger.game = None
    saver.flush()
