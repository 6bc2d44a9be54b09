"""`pyramid devices`: what is plugged in, and what is on it."""

import contextlib
import re
from dataclasses import replace
from typing import NamedTuple

from host_tools.device.connect import Bench, stopped
from host_tools.device.discovery.scan import Device
from host_tools.device.installer.bootloader import bootloader_warning
from host_tools.device.installer.manifest import is_incomplete, read_manifest
from host_tools.device.transport.game import SerialLink
from host_tools.device.transport.volume import FolderVolume, ReplVolume, Volume
from host_tools.system.errors import UserError


class Entry(NamedTuple):
    device: Device
    game: str | None = None  # its version, "incomplete", or "unknown" if copied by hand
    board: str | None = None  # the profile that it was installed for
    problem: str | None = None


def inventory(bench: Bench, port: str | None) -> list[Entry]:
    """A board with a mounted drive is sent nothing. Only one named by `port` is ever stopped."""
    entries = []
    for device in [bench.pick(port)] if port else bench.finder.devices():
        try:
            if device.drive:
                entries.append(_from_files(device, FolderVolume(device.drive)))
            else:
                entries.append(_from_repl(bench, device) if port else _from_game(bench, device))
        except (UserError, OSError) as error:
            if port:
                raise
            entries.append(Entry(device, problem=str(error)))
    return entries


def _from_files(device: Device, volume: Volume) -> Entry:
    if device.bootloader:
        return Entry(device, problem=bootloader_warning(device))
    if is_incomplete(volume):
        return Entry(device, "incomplete")
    if not volume.checksums(["lib/pyramid/core/__init__.mpy", "lib/pyramid/core/__init__.py"]):
        return Entry(device)
    manifest = read_manifest(volume)
    return Entry(device, manifest.version, manifest.board) if manifest else Entry(device, "unknown")


def _ask_game(link: SerialLink, seconds: float) -> tuple[str | None, str | None]:
    try:
        info = link.greet(seconds)
    except UserError as error:
        return "incomplete" if "incomplete" in str(error) else None, None
    return info["version"], info["board"]


def _from_game(bench: Bench, device: Device) -> Entry:
    with contextlib.closing(SerialLink(bench.console(device))) as link:
        game, board = _ask_game(link, 2)
        title = re.search(r"\| (\d+\.\S+)$", link.console.titles.title)
    return Entry(replace(device, version=title[1] if title else None), game, board)


def _from_repl(bench: Bench, device: Device) -> Entry:
    with contextlib.closing(SerialLink(bench.console(device))) as link:
        game, board = _ask_game(link, 2)
        with stopped(link.console) as (repl, facts):
            entry = Entry(facts.onto(device))
            with contextlib.suppress(UserError):  # an old CircuitPython cannot run the script
                entry = _from_files(entry.device, ReplVolume(repl))
    problem = f"It is in safe mode ({facts.safe_mode}). Press reset." if facts.safe_mode else None
    return Entry(entry.device, game or entry.game, board or entry.board, problem)
