"""`pyramid report`: one block that says what a board is, holds and has met, fit to publish."""

import contextlib
import platform
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from host_tools.device.commands import backup
from host_tools.device.connect import Bench, Facts, reach_game, stopped
from host_tools.device.discovery.scan import Device
from host_tools.device.installer import settings
from host_tools.device.installer.install import read_settings
from host_tools.device.installer.manifest import read_manifest
from host_tools.device.installer.rescue import read_nvm
from host_tools.device.installer.survey import differences
from host_tools.device.shelf import Shelf
from host_tools.device.transport.game import SerialLink
from host_tools.device.transport.repl import Repl
from host_tools.device.transport.volume import FolderVolume, ReplVolume, Volume
from host_tools.system.errors import UserError
from pyramid.core.saves.journal import HEADER
from pyramid.core.version import VERSION
from pyramid.hardware import boards
from pyramid.hardware.keys import KEYS
from pyramid.hardware.panels import DRIVERS
from pyramid.ui.platform import BUTTONS

_ORDER = (
    *("tools", "board", "circuitpython", "game", "installed", "wiring", "free heap", "save"),
    *("packs", "files", "last error"),
)
_OTHER_PROGRAMS = ("boot.py", "main.py", "code.txt")
_OTHERS_VALUE = re.compile(r"""^\s*\w+\s*=\s*["'](.{6,})["']""", re.MULTILINE)


def report(bench: Bench, port: str | None, drive: Path | None) -> str:
    device = bench.pick(port, drive, flags="--port or --drive")
    if device.bootloader:
        raise UserError("The board is in its bootloader. Press reset, or run `pyramid flash`.")
    found = _Report(device)
    try:
        if device.port:
            with contextlib.closing(SerialLink(bench.console(device))) as link:
                found.over_serial(link)
    except UserError as error:
        if not device.drive and "game" not in found.rows:
            raise
        found.rows.setdefault("game", str(error))
    if device.drive and "files" not in found.rows:
        found.from_drive(FolderVolume(device.drive))
    return found.text()


class _Report:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._info: dict[str, Any] = {}
        self._private = {str(path) for path in (Path.home(), device.drive) if path} - {"/"}
        system = f"{platform.system()} {platform.release()}"
        self.rows = {"tools": f"{VERSION} on Python {platform.python_version()}, {system}"}

    def over_serial(self, link: SerialLink) -> None:
        self._row("game", lambda: self._game(link))
        with stopped(link.console) as (repl, facts):
            self._device = facts.onto(self._device)
            self._row("circuitpython", lambda: _circuitpython(facts))
            self._row("save", lambda: _save(read_nvm(repl)))
            self._row("last error", lambda: _last_error(repl))
            self.from_drive(ReplVolume(repl))

    def from_drive(self, volume: Volume) -> None:
        self._row("installed", lambda: _installed(volume))
        self._row("wiring", lambda: "\n".join(self._wiring(read_settings(volume))))
        self._row("packs", lambda: _packs(volume))
        self._row("files", lambda: _files(volume, self._info.get("board")))

    def text(self) -> str:
        rows = {"board": self._device.board_id, "circuitpython": self._device.version} | self.rows
        missing = "not known" if self._device.port else "not known without the serial port"
        lines = []
        for name in _ORDER:
            value = rows.get(name) or missing
            for secret in sorted(self._private, key=len, reverse=True):
                value = value.replace(secret, "...")
            for index, line in enumerate(value.splitlines()):
                lines.append(
                    f"{'' if index else name:<14} {''.join(filter(str.isprintable, line))}"
                )
        return "\n".join(["```", *lines, "```"])

    def _row(self, name: str, find: Callable[[], str]) -> None:
        """What cannot be found out is itself worth reporting."""
        try:
            self.rows[name] = find()
        except (UserError, OSError) as error:
            self.rows[name] = str(error)

    def _game(self, link: SerialLink) -> str:
        reach_game(link)
        info = self._info = link.info
        self.rows["free heap"] = f"{info['free']:,} bytes"
        battery = {None: "no reading", 101: "charging"}.get(info.get("battery"))
        battery = battery or f"{info['battery']}%"
        running = f"{info['version']} is running as {info['board']}; battery: {battery}"
        return "\n".join(filter(None, (running, info.get("problem"))))

    def _wiring(self, text: bytes) -> Iterator[str]:
        keys = settings.keys_in(text)
        # An error might quote another program's key. The game's own are pins and the like.
        values = _OTHERS_VALUE.findall(text.decode())
        self._private |= set(values) - {keys.get(key) for key in KEYS.split()}
        board = settings.board_in(text) or boards.detect(self._device.board_id or "")
        if board not in boards.NAMES:
            yield "PYRAMID_BOARD in settings.toml names no profile."
            return
        profile, remarks = settings.wiring_in(text, board)
        yield "{}, {}x{}".format(board, *profile.size)
        if profile.panel:
            yield _pairs(boards.PANEL_PINS, profile.panel)
            made = DRIVERS["st7789"] | {"driver": "st7789"} | profile.screen
            x, y = profile.start_up()[1]
            traits = [name for name in ("mirrored", "inverted", "bgr", "lit_low") if made.get(name)]
            clock = f"{profile.spi_hertz / 1e6:g} MHz"
            turn = f"rotation {profile.rotation}"
            yield ", ".join([made["driver"], clock, turn, f"offset {x} {y}", *traits])
        yield "buttons built in" if profile.shifter else _pairs(BUTTONS, profile.buttons)
        yield _pairs(
            ("speaker", "battery"), (profile.speaker, profile.battery and profile.battery[0])
        )
        yield from remarks


def _pairs(roles: tuple[str, ...], pins: tuple[object, ...]) -> str:
    return ", ".join(f"{role} {pin or 'none'}" for role, pin in zip(roles, pins, strict=True))


def _circuitpython(facts: Facts) -> str:
    return facts.version + (f", in safe mode ({facts.safe_mode})" if facts.safe_mode else "")


def _installed(volume: Volume) -> str:
    manifest = read_manifest(volume)
    install = f"{manifest.version} for {manifest.board}" if manifest else "no record of an install"
    return "; also ".join([install, *volume.checksums(_OTHER_PROGRAMS)])


def _save(nvm: bytes) -> str:
    if not nvm.startswith(HEADER[:4]):
        return "none"
    data = backup.from_nvm(nvm)
    holds = backup.describe(data) if data else "newer than these tools, or damaged"
    used = len(nvm.rstrip(b"\xff"))
    return f"format {nvm[4]}, {used:,} of {len(nvm):,} bytes; {holds}"


def _last_error(repl: Repl) -> str:
    version, _, text = bytes(repl.call("facts.last_error")).decode(errors="replace").partition("\n")
    return f"{text}\n(version {version}, innermost call first)" if text else "none is kept"


def _packs(volume: Volume) -> str:
    rows = [
        f"{item.name!r}: {item.problem or f'{len(item.data):,} bytes'}"
        for item in Shelf(volume, print).items()
    ]
    manifest = read_manifest(volume)
    rows += [f"{path} is the owner's" for path in (manifest.own if manifest else ())]
    return "\n".join(rows) or "only the shipped ones"


def _files(volume: Volume, board: str | None) -> str:
    count, faults = differences(volume, board)
    return "\n".join(faults) or f"all {count} are as installed"
