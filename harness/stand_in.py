"""The emulated Pico as a board whose own CircuitPython is not at hand, or cannot be emulated.

An RP2040 board keeps its own GPIO numbers. The SAMD51 boards get free ones of the right kind.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from host_tools.emulator import Board
from host_tools.emulator.wiring import ST7735_BLACK_TAB, Glass, gpios_of, wire
from pyramid.hardware.boards import PROFILES

SAMD51_GPIOS = {
    "TFT_SCK": 18, "TFT_MOSI": 19, "TFT_CS": 17, "TFT_DC": 16, "TFT_RST": 20, "TFT_LITE": 21,
    "BUTTON_CLOCK": 2, "BUTTON_OUT": 3, "BUTTON_LATCH": 4, "SPEAKER": 15, "SPEAKER_ENABLE": 13,
    "JOYSTICK_X": 26, "JOYSTICK_Y": 27, "A6": 28,
}  # fmt: skip
MADCTL = {0: 0xC0, 90: 0xA0, 180: 0x04, 270: 0x60}  # the last two as PicoSystem and Picopad set it


def gpios(name: str) -> dict[str, int]:
    return gpios_of(PROFILES[name].ids[0]) or SAMD51_GPIOS


def stand_in(
    uf2: Path,
    name: str,
    files: dict[str, bytes],
    held_off: bool = True,
    **options: Any,  # noqa: ANN401
) -> Board:
    """A Board whose code.py begins by replacing the `board` module."""
    profile = PROFILES[name]
    wiring = replace(wire(profile, gpios(name)), held_off=held_off)
    if profile.size == (160, 128):
        wiring = replace(wiring, glass=Glass(ST7735_BLACK_TAB.memory))
    arguments = (
        profile.ids[0],
        gpios(name),
        profile.size,
        profile.display,
        MADCTL[profile.rotation],
    )
    files = files | {
        "stand_in.py": Path(__file__).with_name("stand_in_board.py").read_bytes(),
        "code.py": f"import stand_in\nstand_in.pretend{arguments}\n".encode() + files["code.py"],
    }
    return Board(uf2, files, layout=wiring, **options)
