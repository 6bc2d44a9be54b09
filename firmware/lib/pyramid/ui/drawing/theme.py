"""The colours of text and panels, and the number of each sprite in an art file."""


def rgb(colour: int) -> int:
    """0xRRGGBB as a bitmap holds it: RGB565 with its bytes swapped, ready for the panel."""
    value = colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F
    return value >> 8 | (value & 0xFF) << 8


CLEAR = rgb(0xFF00FF)  # transparent in a sprite
NIGHT = rgb(0x14122E)
SLATE = rgb(0x2C2856)
IVORY = rgb(0xFFF6E0)
HAZE = rgb(0xBCB0DC)
GOLD = rgb(0xFFC840)
AMBER = rgb(0xD8862C)
UMBER = rgb(0x8C4A28)
CORAL = rgb(0xFF8870)
GREEN = rgb(0x88F0A0)
RED = rgb(0xFF4858)

# Card bodies, then what else a pile can show. A DOOMED card is the reason for a loss; that body is
# only the card's top. The odd bodies have no large suit.
FREE, COVERED, SELECTED, DOOMED, BACK, SLOT, RECYCLE_SIGN, SPENT_SIGN = range(8)
CURSOR, HINT, AVOID = 8, 9, 10
SPARK = 11  # three frames
OUTLOOK = 14  # the lamp: unknown, winnable, lost
BATTERY = 17  # empty to full, in four, and then charging
RANK = 22  # thirteen in black, thirteen in red
SUIT = 48
PIP = 52
COURT = 56  # jack, queen, king
BIG_STAR = 59  # hollow and gold, a card wide
LOCK = 61
# The tall layout's icons follow.

SCENERIES = 13  # the desert at dusk, and the regions of the journey
