"""Puts CircuitPython itself on a board, through its UF2 bootloader."""

import contextlib
import errno
import os
from collections.abc import Callable
from pathlib import Path

from host_tools.device.connect import Bench, let_game_save
from host_tools.device.discovery import chips
from host_tools.device.discovery.scan import Device, read_drive
from host_tools.device.installer.rescue import back_up_save
from host_tools.device.installer.uf2 import Image
from host_tools.device.transport.clock import Deadline
from host_tools.device.transport.console import Silent
from host_tools.device.transport.repl import BoardError, Repl
from host_tools.system.errors import UserError

_BOOTLOADER_SECONDS = 30
_FIRST_BOOT_SECONDS = 60
_MOUNT_SECONDS = 15
_SOUND_SAMD_BOOTLOADER = (3, 9, 0)
_BY_HAND = "hold BOOTSEL while plugging it in (PicoSystem: X; PyBadge, PyGamer: press reset twice)"
_AGAIN = "run the command again with --keep-files"


class NotBack(UserError):
    """The bootloader took the image and left, but the board has not shown itself."""


def bootloader_warning(device: Device) -> str | None:
    ids = chips.board_ids_behind(device.bootloader or "")
    old = chips.is_before(device.bootloader_version, _SOUND_SAMD_BOOTLOADER)
    if not (old and ids and chips.chip_of(ids[0]) == chips.SAMD51):
        return None
    return (
        f"Warning: this bootloader, version {device.bootloader_version}, can erase part of the "
        "flash at power-up, which 3.9.0 and later do not. Drag the bootloader update from "
        f"circuitpython.org/board/{ids[0]} onto its drive, then install CircuitPython again."
    )


def install_circuitpython(bench: Bench, device: Device, image: Image) -> Device:
    """Returns the board as it comes back."""
    uid = device.uid
    others = {_key(other) for other in bench.finder.devices()} - {_key(device)}
    if not device.bootloader:
        device = _enter_bootloader(bench, device, others)
        if warning := bootloader_warning(device):
            bench.dialog.note(warning)
        image.check_fits(boards_behind(device))
    assert device.drive
    folder = device.drive
    _copy(bench, image, folder)
    bench.dialog.note("Waiting for CircuitPython to start.")

    def returned() -> Device | None:
        here = read_drive(folder)  # a mount point that the user set up may be used again
        for found in bench.finder.devices() + ([here] if here else []):
            if not found.bootloader and (found.uid == uid if uid else _key(found) not in others):
                return found
        return None

    back = _wait_for(returned, _FIRST_BOOT_SECONDS)
    if not back:
        raise (UserError if read_drive(folder) else NotBack)(
            f"{image.name} was copied, but no CircuitPython drive appeared. Press reset, open the "
            "drive CIRCUITPY in your file manager and run `pyramid flash`. If the bootloader's "
            "drive is back instead, the image is not for this board."
        )

    def whole() -> Device | None:
        found = returned()
        return found if found and found.port and found.drive else None

    return _wait_for(whole, _MOUNT_SECONDS) or returned() or back


def boards_behind(device: Device) -> list[str]:
    ids = chips.board_ids_behind(device.bootloader or "")
    if not ids:
        raise UserError(
            f"The bootloader at {device.drive} ({device.bootloader}) is that of an unsupported "
            "board. docs/boards.md lists the boards that the game runs on."
        )
    return ids


def _key(device: Device) -> object:
    return device.uid or device.drive or device.port


def _wait_for(look: Callable[[], Device | None], seconds: float) -> Device | None:
    deadline = Deadline(seconds)
    while not (found := look()) and deadline.pause():
        pass
    return found


def _enter_bootloader(bench: Bench, device: Device, others: set[object]) -> Device:
    if not device.port:
        raise UserError(
            f"{device} shows no serial port to send it to its bootloader through. "
            f"Unplug it, {_BY_HAND} and {_AGAIN}."
        )
    bench.dialog.note("Restarting the board in its bootloader.")
    with contextlib.closing(bench.console(device)) as console:
        try:
            let_game_save(console, device)
            repl = Repl(console)
            try:
                with contextlib.suppress(BoardError):  # what runs there may not be CircuitPython
                    back_up_save(repl, bench.dialog)
            except UserError:
                repl.abandon()
                raise
            repl.reset(bootloader=True)
        except Silent:  # second best, since an RP2 then does not flush its drive
            console.touch_1200_baud()

    def waiting() -> Device | None:
        found = bench.finder.devices()
        return next((d for d in found if d.bootloader and _key(d) not in others), None)

    found = _wait_for(waiting, _BOOTLOADER_SECONDS)
    if not found:
        raise UserError(
            "The bootloader's drive did not appear. If your file manager shows it, open it so "
            f"that it is mounted; if not, unplug the board and {_BY_HAND}. Then {_AGAIN}."
        )
    return found


def _copy(bench: Bench, image: Image, folder: Path) -> None:
    step = 1 << 16
    written = 0
    try:
        with (
            bench.dialog.progress("Copying the image", len(image.data)) as advance,
            (folder / "firmware.uf2").open("wb", buffering=0) as file,
        ):
            while written < len(image.data):
                count = file.write(image.data[written : written + step])
                written += count
                os.fsync(file.fileno())
                advance(count)
    except OSError as error:
        # The board restarts on the last block, before the PC has closed the file.
        if written + step >= len(image.data) and written and error.errno != errno.ENOSPC:
            return
        raise UserError(
            f"Cannot copy {image.name} to {folder}: {error.strerror}. The bootloader cannot be "
            f"harmed: unplug the board, {_BY_HAND} and {_AGAIN}."
        ) from None
