"""Where things stand on an upright phone. This folder goes into the site, and onto no board.

A pixel is about a CSS pixel, so a target is 48 of them at least. From the bottom up, the table has
a bar of buttons, the piles, the tracker, the message and the pyramid.
"""

from pyramid.ui.drawing.layout import COLUMNS, DISCARDS, FACE, ROWS, WASTE, Layout

WIDTH = 390
SHORTEST, TALLEST = 576, 864
FINGER = 48
HORIZON = 225  # above the foot of the screen
LANDSCAPE = 171  # from the skyline to the horizon

# The top of each of these, above the foot of the screen.
PILES, TRACKER, MESSAGE = 158, 220, 278

_LONGEST_STEP = 60
_ACROSS = {FACE: 22, WASTE: 252, DISCARDS: 324}  # the stock is at the margin


class TallLayout(Layout):
    tall = True
    finger = FINGER
    card_w = 54
    card_h = 80
    head = 34
    line = 15
    lead = 20
    unit = 3
    lift = 6
    bar = 68
    margin = 12

    def __init__(self, width: int, height: int) -> None:
        if width != WIDTH or not SHORTEST <= height <= TALLEST:
            raise ValueError("There is no layout for a %dx%d screen." % (width, height))
        self.width = width
        self.height = height
        self.crop = TALLEST - height
        self.left = (width - 7 * self.card_w) // 2
        self.plinth = height - 128
        self.skyline = height - HORIZON - LANDSCAPE
        self.below = self.lift + 3 * self.lead + self.unit
        self.right = width - 2 * self.unit
        room = height - MESSAGE - 4 - self.card_h - 10
        self.step = min(room // 6, _LONGEST_STEP)
        self.top = 10 + (room - 6 * self.step) // 2

    def spot(self, stop: int, open_rules: bool) -> tuple[int, int]:
        if stop < WASTE:
            return self.left + COLUMNS[stop] * self.card_w // 2, self.top + ROWS[stop] * self.step
        return _ACROSS.get(stop, self.margin), self.height - PILES
