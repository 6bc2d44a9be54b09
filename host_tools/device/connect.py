"""Picks the board that is meant, and reaches its game or its REPL."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from host_tools.device.dialog import Dialog
from host_tools.device.discovery import chips
from host_tools.device.discovery.scan import Device, Finder
from host_tools.device.transport.console import Console
from host_tools.device.transport.game import START_SECONDS, NoGame, SerialLink
from host_tools.device.transport.repl import BoardError, Repl
from host_tools.device.transport.volume import ReplVolume
from host_tools.system.errors import UserError

GREET_SECONDS = 20

_DAMAGED_DRIVE = (
    "its drive is damaged. To erase the drive and every file on it (the game's save is elsewhere), "
    "type `import storage; storage.erase_filesystem()` at its REPL, then run `pyramid flash`"
)
_SAFE_MODE_REMEDIES = {
    "USER": "reset or BOOTSEL was pressed as it started. Press reset once, and only once",
    "BROWNOUT": "its power dipped. Charge the battery or try another cable, then press reset",
    "NO_CIRCUITPY": _DAMAGED_DRIVE,
}


class NoBoardError(UserError):
    """Nothing is plugged in, so a command that can do without a board may say how."""


class Facts(NamedTuple):
    """What a board says of itself. Unlike boot_out.txt, it cannot be out of date."""

    board_id: str
    uid: str
    version: str
    mpy: int
    safe_mode: str | None

    def onto(self, device: Device) -> Device:
        board_id = self.board_id or device.board_id
        return replace(device, board_id=board_id, uid=self.uid, version=self.version)


def safe_mode_error(reason: str) -> UserError:
    remedy = _SAFE_MODE_REMEDIES.get(
        reason, "CircuitPython met a fault. Press reset; if it comes back, remove boot.py"
    )
    return UserError(f"The board is in safe mode ({reason}), where it runs no program: {remedy}.")


class Bench:
    """The PC's side of things: what is plugged in, and who is watching."""

    def __init__(self, dialog: Dialog | None = None, finder: Finder | None = None) -> None:
        self.dialog = dialog or Dialog()
        self.finder = finder or Finder()

    def pick(self, port: str | None, drive: Path | None = None, *, flags: str = "--port") -> Device:
        if port and drive:
            return self._both(self.finder.at_port(port), self.finder.at_drive(drive))
        if port:
            return self.finder.at_port(port)
        if drive:
            return self.finder.at_drive(drive)
        devices = self.finder.devices()
        if flags == "--port":  # the command needs a console
            devices = [device for device in devices if device.port] or devices[:1]
        if not devices:
            raise NoBoardError(self.finder.nothing_found())
        if len(devices) == 1:
            return devices[0]
        named = {str(device.port or device.drive): device for device in devices}
        options = {
            name: device.board_id or device.bootloader or "" for name, device in named.items()
        }
        question = f"{len(devices)} boards are plugged in. Which one?"
        return named[self.dialog.choose(question, options, f"Say with {flags}:")]

    @staticmethod
    def _both(by_port: Device, by_drive: Device) -> Device:
        check_same_board(by_port.uid, by_drive, by_port.port)
        return replace(by_drive, port=by_port.port)

    def console(self, device: Device) -> Console:
        if device.bootloader:
            raise UserError(
                f"The board at {device.drive} is in its bootloader. Run `pyramid flash`."
            )
        if not device.port:
            raise UserError(
                f"The board at {device.drive} shows no serial port. If its boot.py turns the "
                "console off, remove that line and press reset; or name the port with --port."
            )
        listed = self.finder.with_uid(device.uid)

        def relocate() -> str | None:
            if not (listed and listed.port):
                return device.port
            found = self.finder.with_uid(device.uid)
            return found.port if found else None

        return Console(device.port, relocate, self.dialog.note)

    def game(self, port: str | None) -> SerialLink:
        """A link to the running game. A board left at its REPL is started again."""
        link = SerialLink(self.console(self.pick(port)))
        try:
            reach_game(link)
        except BaseException:
            link.close()
            raise
        return link


def connect(port: str | None) -> SerialLink:
    """A link to the owner's game, even if a selftest was killed in its sandbox."""
    link = Bench().game(port)
    if link.info.get("sandbox", True):  # release 1.0.0 does not say
        link.request("sandbox off")
    return link


def check_same_board(uid: str | None, drive: Device, port: str | None) -> None:
    if uid and drive.uid and uid != drive.uid:
        raise UserError(
            f"{drive.drive} and {port} belong to different boards (UID {drive.uid} and {uid}). "
            "Give only one of --drive and --port."
        )


def reach_game(link: SerialLink) -> None:
    try:
        link.greet(GREET_SECONDS)
        return
    except NoGame as error:
        if not error.at_repl:
            raise
    with stopped(link.console) as (repl, facts):
        if facts.safe_mode:
            raise safe_mode_error(facts.safe_mode)
        if not ReplVolume(repl).files_under("lib/pyramid"):
            raise UserError(
                f"The game is not installed on {link.console.name}. Run `pyramid flash`."
            )
    link.greet(START_SECONDS)


@contextlib.contextmanager
def stopped(console: Console, *, restart: bool = True) -> Iterator[tuple[Repl, Facts]]:
    """The board at its raw REPL. Whatever goes wrong, its program is started again."""
    repl = Repl(console)
    try:
        yield repl, _facts(repl)
    except BaseException:
        repl.abandon()
        raise
    if restart:
        repl.restart()


@contextlib.contextmanager
def claimed(repl: Repl, refusal: UserError | None = None) -> Iterator[ReplVolume]:
    """A stopped board's drive, to be changed over serial."""
    volume = ReplVolume(repl)
    if not volume.claim():
        raise refusal or UserError(
            f"The board on {repl.console.name} will not take files over serial while the PC "
            "holds its drive. Mount CIRCUITPY, or name its folder with --drive."
        )
    try:
        yield volume
    finally:
        with contextlib.suppress(UserError, OSError):
            volume.release()


def _facts(repl: Repl) -> Facts:
    try:
        return Facts(**repl.call("facts.facts"))
    except BoardError as error:
        raise UserError(
            f"What runs on {repl.console.name} is not CircuitPython, or is too old, or the board "
            f"is unsupported ({error.cause}). Hold BOOTSEL while plugging it in (PyBadge, PyGamer: "
            "press reset twice) and run `pyramid flash`."
        ) from None


def let_game_save(console: Console, device: Device) -> None:
    """A SAMD51 saves only at rest, so have its game save before it is stopped."""
    if chips.chip_of(device.board_id) == chips.SAMD51:
        with contextlib.suppress(UserError):  # it may be running anything, or nothing
            link = SerialLink(console)
            link.greet(1)
            link.request("sandbox off")  # saves first
