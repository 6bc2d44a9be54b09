"""Tells which CircuitPython a UF2 holds, and checks it before a bootloader sees it."""

import re
from dataclasses import dataclass
from pathlib import Path

from host_tools.bundle.uf2 import Uf2, parse_uf2, read_uf2, write_uf2
from host_tools.device.discovery import chips
from host_tools.system.errors import UserError
from pyramid.hardware.boards import MODELS

NVM_BYTES = 4096  # on an RP2, just before the drive
REMEDY = "Get the .uf2 for your board from circuitpython.org/downloads, or use --download."
# The record by which an RP2 build tells picotool where its drive is: type, tag, name, offset, size.
_DRIVE_RECORD = re.compile(rb"\x07\x00CP...\x10(\x00..\x00)(\x00..\x00)", re.DOTALL)


@dataclass(frozen=True)
class Image:
    name: str
    data: bytes  # a UF2 that leaves the save and the drive alone
    flash: bytes  # what that writes, from the start of the chip's flash
    chip: chips.Chip | None  # None if it is no chip that the game runs on
    version: str | None  # of the CircuitPython in it
    board_id: str | None  # if it is one that the game runs on
    drive: range | None  # where CIRCUITPY is in the flash, on an RP2

    def check_fits(self, board_ids: list[str], wanted: str = "this board") -> None:
        """Refuse it unless it is for one of these boards, which together are called `wanted`."""
        fitting = [id_ for id_ in board_ids if chips.chip_of(id_) == self.chip]
        if not fitting:
            made_for = f"the {self.chip.name}" if self.chip else "another chip family"
            has = " or ".join(dict.fromkeys(MODELS[id_].chip for id_ in board_ids))
            raise UserError(f"{self.name} is for {made_for}, and {wanted} has the {has}. {REMEDY}")
        if self.board_id and self.board_id not in fitting:
            raise UserError(
                f"{self.name} is for {self.board_id}, not {' or '.join(fitting)}, so it is the "
                f"wrong image for {wanted}. {REMEDY}"
            )


def read_image(path: Path) -> Image:
    return _identify(read_uf2(path, REMEDY))


def parse_image(name: str, data: bytes) -> Image:
    return _identify(parse_uf2(name, data, REMEDY))


def _identify(uf2: Uf2) -> Image:
    chip, data, flash = _chip_of(uf2), uf2.data, uf2.flash()
    drive = None
    if record := _DRIVE_RECORD.search(flash):
        start, least_size = (int.from_bytes(field, "little") for field in record.groups())
        drive = range(start, start + least_size)
        if len(flash) > start - NVM_BYTES:  # it brings a drive along, or is a copy of a whole flash
            flash = flash[: start - NVM_BYTES]
            flash = flash[: len(flash.rstrip(b"\xff")) + NVM_BYTES]  # it may end in 0xFF itself
            data = write_uf2(uf2.family, {uf2.start: flash})
    banner = re.search(rb"Adafruit CircuitPython (\d+\.[!-~]+)", flash)
    version = banner[1].decode() if banner else None
    if chips.is_too_old(version):
        raise UserError(
            f"{uf2.name} is CircuitPython {version}, which is too old: the game needs "
            f"{chips.OLDEST_MAJOR} or later. {REMEDY}"
        )
    board_id = next((id_ for id_ in MODELS if f"{id_}\0".encode() in flash), None)
    # The record gives only the least size of flash that any board has; the profile knows better.
    if board_id and (span := MODELS[board_id].flash):
        drive = range(drive.start if drive else span[0], span[1])
    return Image(uf2.name, data, flash, chip, version, board_id, drive)


def _chip_of(uf2: Uf2) -> chips.Chip | None:
    # CircuitPython's SAMD images name no family, so their address has to tell.
    for chip in chips.CHIPS.values():
        named = uf2.family == chip.family or (not uf2.family and chip == chips.SAMD51)
        if named and uf2.start == chip.flash_start:
            return chip
    return None
