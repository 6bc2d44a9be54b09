"""The screens that the game can set up itself, as data. The PC tools read it too.

The registers, turns and clocks are those of Adafruit's drivers. All three controllers take the same
commands for a window and its pixels, so nothing of this is needed once the screen is up.
"""

from __future__ import annotations

from binascii import unhexlify

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The bits of MADCTL, and its value for each quarter turn.
_ROWS_REVERSED = const(0x80)
_COLUMNS_REVERSED = const(0x40)
_AXES_SWAPPED = const(0x20)
_BGR = const(0x08)
_TURNS = b"\xc0\xa0\x00\x60"

# `reversed` is what the usual glass turns round, and `inverted` and `bgr` are how it is made.
# `registers` are for power, timing and gamma: each word is a command and its data.
DRIVERS: dict[str, dict[str, Any]] = {
    "st7789": {
        "sizes": ((320, 240), (240, 240)),
        "hertz": 62_500_000,
        "reversed": 0,
        "inverted": True,
        "bgr": False,
        "registers": "",
    },
    "ili9341": {
        "sizes": ((320, 240),),
        "hertz": 24_000_000,
        "reversed": _ROWS_REVERSED,
        "inverted": False,
        "bgr": True,
        "registers": "ef038002 cf00c130 ed64031281 e8850078 cb392c003402 f720 ea0000 c023 c110 "
        "c53e28 c786 b10018 b6088227 f200 2601 e00f312b0c0e084ef1370710030e0900 "
        "e1000e1403110731c148080f0c31360f",
    },
    "st7735": {
        "sizes": ((160, 128),),
        "hertz": 32_000_000,
        "reversed": 0,
        "inverted": False,
        "bgr": False,
        "registers": "b1012c2d b2012c2d b3012c2d012c2d b407 c0a20284 c1c5 c20a00 c38a2a c48aee "
        "c50e e0021c07123732292d29252b3900010310 e1031d07062e2c292d2e2e373f00000210",
    },
}


def start_up(
    size: tuple[int, int], rotation: int, screen: dict[str, Any]
) -> tuple[list[bytes], tuple[int, int]]:
    """The commands for a panel that is awake, and where its glass begins in its memory.

    `screen` may name a `driver`, and give `inverted`, `bgr`, `mirrored` and `offset`.
    """
    made = dict(DRIVERS[screen.get("driver", "st7789")])
    made.update(screen)
    madctl = _TURNS[rotation // 90] ^ made["reversed"] | _BGR * made["bgr"]
    swapped = madctl & _AXES_SWAPPED
    if made.get("mirrored"):
        madctl ^= _ROWS_REVERSED if swapped else _COLUMNS_REVERSED
    # A square glass shows the first 240 of 320 rows, so from the other end it begins at the 80th.
    gap = 80 if size == (240, 240) and madctl & _ROWS_REVERSED else 0
    # 16-bit colour, the turn, inversion on or off, normal mode, display on.
    words = "%s 3a55 36%02x %x 13 29" % (made["registers"], madctl, 0x20 + made["inverted"])
    commands = [unhexlify(word) for word in words.split()]
    return commands, made.get("offset") or ((gap, 0) if swapped else (0, gap))
