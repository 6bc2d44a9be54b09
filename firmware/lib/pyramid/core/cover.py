"""Which places of the pyramid cover which. A set of places is an integer with a bit for each."""

# fmt: off
# For each place, the cards that have to leave before it ...
BENEATH = (
    0xFFFFFFE, 0x7EFBDD8, 0xFDF7BB0, 0x3E79CC0, 0x7CF3980, 0xF9E7300, 0x1E38C00, 0x3C71800,
    0x78E3000, 0xF1C6000, 0xE18000, 0x1C30000, 0x3860000, 0x70C0000, 0xE180000, 0x600000,
    0xC00000, 0x1800000, 0x3000000, 0x6000000, 0xC000000, 0, 0, 0, 0, 0, 0, 0,
)
# ... and the card itself, with all that have to wait for it.
ABOVE = (
    0x1, 0x3, 0x5, 0xB, 0x17, 0x25, 0x4B, 0x9F, 0x137, 0x225, 0x44B, 0x8DF, 0x11BF, 0x2337,
    0x4225, 0x844B, 0x10CDF, 0x219FF, 0x433BF, 0x86337, 0x104225, 0x20844B, 0x418CDF, 0x831DFF,
    0x1063BFF, 0x20C73BF, 0x4186337, 0x8104225,
)
# PLACE[(1 << n) % 37] is n. The chip has no faster way to number a bit.
PLACE = (
    0, 0, 1, 26, 2, 23, 27, 0, 3, 16, 24, 0, 0, 11, 0, 13, 4, 7, 17, 0, 25, 22, 0, 15, 0, 10, 12,
    6, 0, 21, 14, 9, 5, 20, 8, 19, 18,
)
# fmt: on
