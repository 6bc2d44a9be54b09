"""The screens that the game can set up itself, as data. The PC tools read it too.

The registers, turns and clocks are those of Adafruit's drivers. All three controllers take the same
commands for a window and its pixels, so nothing of this is needed once the screen is up.
A board with no keys does not even load it: `Profile.start_up` takes an ST7789 for granted.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The usual glass has the bits `reversed` of MADCTL turned round, and is `inverted` or `bgr` or not.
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
        "reversed": 0x80,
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
