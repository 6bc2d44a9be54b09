"""A board's owner, who is told nothing of its wiring and answers from what the panel shows."""

import re

from PIL import ImageChops

from tests.device.support import User

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def bar(image, colour):
    """The middle and the width of a patch of that colour, or None. Noise has stray pixels."""
    width, height = image.size
    spots = [
        (x, y)
        for y in range(0, height - 1)
        for x in range(0, width - 1)
        if image.getpixel((x, y)) == colour == image.getpixel((x + 1, y + 1))
    ]
    if len(spots) < 50:
        return None
    xs, ys = zip(*spots, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys), len(spots)


def bare_edges(image):
    """Those with no white line on them, or near."""
    turned = {"top": 0, "right": 90, "bottom": 180, "left": 270}
    bare = []
    for edge, angle in turned.items():
        side = image.rotate(angle, expand=True)
        rows = (side.crop((0, y, side.width, y + 1)).getcolors(999) for y in range(81))
        if not any(max(row)[1] == WHITE and max(row)[0] > 0.6 * side.width for row in rows):
            bare.append(edge)
    return bare


def sight(board):
    image = board.image()
    width, height = image.size
    if not board.backlight_percent():
        return "dark"
    colours = len(image.getcolors(width * height))
    if colours == 1:
        return "blank"
    negative = not bar(image, GREEN)
    if negative:
        image = ImageChops.invert(image)
    red, green, blue = (bar(image, colour) for colour in (RED, GREEN, BLUE))
    if not (red or green or blue) and colours > width * height / 3:
        return "noise"
    if not green or not 0.8 < green[2] / (width * height / 35) < 1.1:
        return "size"
    other = red or blue
    if abs(other[1] - green[1]) > abs(other[0] - green[0]):
        return "sideways"
    if green[1] > height / 2:
        return "upside-down"
    if green[0] > width / 2:
        return "mirrored"
    if negative:
        return "negative"
    if blue[0] < green[0]:
        return "blue"
    return "stripe" if bare_edges(image) else "right"


class Owner(User):
    """Types `pins` in turn, and does not know which screen it is."""

    def __init__(self, board, *pins, writes=True):
        super().__init__()
        self.board, self.pins, self.writes = board, list(pins), writes
        self.sights, self.driven, self.down = [], set(), None

    def ask(self, question, default):
        return self.pins.pop(0) or default

    def choose(self, question, options, remedy):
        self.look_at_the_pins()
        if "unknown" in options:
            return "unknown"
        if "shape" in question:
            width, height = self.board.image().size
            return "st7789-square" if width == height else "st7735" if width < 200 else "st7789"
        if "edge" in question:
            return bare_edges(self.board.image())[0]
        self.sights.append(sight(self.board))
        assert len(self.sights) < 12, self.sights
        return self.sights[-1]

    def confirm(self, question):
        return self.writes or "settings.toml" not in question

    def note(self, text):
        super().note(text)
        if self.down:
            self.look_at_the_pins()
            self.board.set_button(self.down, False)
        asked = re.match(r"Press (\w+)\.", text)
        self.down = asked and asked[1].lower()
        if self.down:
            self.board.set_button(self.down, True)

    def look_at_the_pins(self):
        self.driven |= {gpio for gpio in range(29) if self.board.output(gpio)}
