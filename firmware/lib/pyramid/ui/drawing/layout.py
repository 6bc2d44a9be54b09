"""Where things stand on each of the boards' three screens. A phone's is in `tall.layout`."""

# The cursor stops at pyramid places 0-27 and at these three.
WASTE = 28
FACE = 29  # the stock's face-up card, under open rules
STOCK = 30
DISCARDS = 31  # no stop, but it has a spot
PYRAMID = 0  # the whole of it, in a list of piles
ALL_DEALT = 8  # as a count of rows: the seven, and then the last one's turning over

# Card width, card height, row step, top margin, line height, and the pixels in a unit of spacing.
SIZES = {
    (160, 128): (22, 28, 15, 3, 9, 1),
    (240, 240): (34, 46, 29, 6, 15, 2),
    (320, 240): (44, 56, 29, 4, 15, 2),
}

ROWS = bytes([row for row in range(7) for _ in range(row + 1)])
# In half cards from the left. No two free cards ever share a column.
COLUMNS = bytes([6 - row + 2 * i for row in range(7) for i in range(row + 1)])


class Layout:
    tall = False
    finger = 6  # the least of a target that must show
    crop = 0  # rows of the art file's sky that are above the screen

    def __init__(self, width: int, height: int) -> None:
        if (width, height) not in SIZES:
            raise ValueError("There is no layout for a %dx%d screen." % (width, height))
        self.width = width
        self.height = height
        self.card_w, self.card_h, self.step, self.top, self.line, self.unit = SIZES[width, height]
        self.left = (width - 7 * self.card_w) // 2
        self.head = self.card_h // 2  # the rows of a card that hold its rank and its suit
        self.lift = 2 * self.unit  # a selected card rises by this much
        self.plinth = height - 2 * self.line - 5 * self.unit - 1  # the top of a band of two lines
        self.bar = self.line + self.unit  # the height of a row of choices
        self.skyline = height * 3 // 8  # no landscape reaches above it
        self.lead = self.line  # from one of the table's counters to the next
        self.below = self.lift + self.card_h + self.unit  # where those at the sides begin
        self.right = width - self.card_w - 2 * self.unit - 1  # where those at the top end

    def spot(self, stop: int, open_rules: bool) -> tuple[int, int]:
        """The top left corner of the card at a cursor stop."""
        card_w = self.card_w
        if stop < WASTE:
            return self.left + COLUMNS[stop] * card_w // 2, self.top + ROWS[stop] * self.step
        x = self.unit
        if stop == DISCARDS:
            return self.width - card_w - x, self.lift
        if stop != STOCK and open_rules:
            x += card_w * 2 // 5
        if stop == WASTE:
            x += card_w + self.unit
        return x, self.lift
