"""What USB ids and bootloaders tell about a board."""

from typing import NamedTuple


class Chip(NamedTuple):
    name: str
    family: int  # its id in a UF2 block
    flash_start: int  # where an application begins


RP2040 = Chip("RP2040", 0xE48BFF56, 0x10000000)
RP2350 = Chip("RP2350", 0xE48BFF59, 0x10000000)
SAMD51 = Chip("SAMD51", 0x55114460, 0x4000)


class Model(NamedTuple):
    chip: Chip
    usb_id: tuple[int, int]
    bootloader: str  # how the Board-ID in its INFO_UF2.TXT begins


MODELS = {
    "adafruit_feather_rp2040": Model(RP2040, (0x239A, 0x80F2), "RPI-RP2"),
    "raspberry_pi_pico": Model(RP2040, (0x239A, 0x80F4), "RPI-RP2"),
    "raspberry_pi_pico_w": Model(RP2040, (0x239A, 0x8120), "RPI-RP2"),
    "raspberry_pi_pico2": Model(RP2350, (0x2E8A, 0x000B), "RP2350"),
    "raspberry_pi_pico2_w": Model(RP2350, (0x239A, 0x8162), "RP2350"),
    "pimoroni_picosystem": Model(RP2040, (0x16D0, 0x08C8), "RPI-RP2"),
    "pajenicko_picopad": Model(RP2040, (0x2E8A, 0x1063), "RPI-RP2"),
    "pybadge": Model(SAMD51, (0x239A, 0x8034), "SAMD51J19A-PyBadge"),
    "pygamer": Model(SAMD51, (0x239A, 0x803E), "SAMD51J19A-PyGamer"),
}
"""By CircuitPython's board id."""


def board_id_of_usb(vid: int | None, pid: int | None) -> str | None:
    return next((name for name, model in MODELS.items() if model.usb_id == (vid, pid)), None)


def board_ids_behind(bootloader: str) -> list[str]:
    """The boards that a bootloader may be on. An RP2's is the same on all of them."""
    return [name for name, model in MODELS.items() if bootloader.startswith(model.bootloader)]
