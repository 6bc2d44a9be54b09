"""Finds a wired screen's keys, from what its owner says that the test card looks like."""

from collections.abc import Callable

from host_tools.device.dialog import Dialog
from host_tools.system.errors import UserError
from pyramid.hardware.boards import PANEL_PINS, WIRED_HERTZ, Profile
from pyramid.hardware.panels import DRIVERS

Keys = dict[str, str]  # of settings.toml, less their prefix; an empty one is left out

_KINDS = {
    "st7789": ("st7789", (320, 240), 'oblong, most often 2.0"'),
    "st7789-square": ("st7789", (240, 240), 'square, 1.3" or 1.54"'),
    "st7735": ("st7735", (160, 128), 'oblong, 1.8"'),
    "ili9341": ("ili9341", (320, 240), 'oblong, 2.2" to 3.2"'),
}
_SHAPES = {kind: looks for kind, (_, _, looks) in _KINDS.items()}
_CARD = (
    'The card should say "This way up" on a dark ground, below red, green, blue and white bars, '
    "with a thin white line along all four edges. Hold an oblong screen with its long side across."
)
_SIGHTS = {
    "dark": "Nothing, and no glow from behind",
    "blank": "Nothing, but it is lit: plain white or black",
    "noise": "Speckles or streaks all over",
    "size": "A bar is cut off, or the card fills only a part of the screen",
    "sideways": "The words run up or down",
    "upside-down": "The bars are below the words",
    "mirrored": "The words are in mirror writing",
    "negative": "The ground is pale, and the words are dark",
    "blue": "The first bar is blue, not red",
    "stripe": "There is a stripe along an edge, or an edge has no white line",
    "right": "None of these: it is right",
}
_EDGES = {
    "left": (1, 0),
    "right": (-1, 0),
    "top": (0, 1),
    "bottom": (0, -1),
}  # the step that shows it
_SLOWER_MHZ = (16, 8, 4)
_GREEN_TAB = (1, 2)  # the offset of most ST7735s that have one
_GAP = 80  # rows that a square glass does not show, at one end of its memory or the other
_DC, _RESET, _CS = (PANEL_PINS.index(role) for role in ("dc", "reset", "cs"))


class Screen:
    """A guess at the screen, which each answer improves."""

    def __init__(self, dialog: Dialog, pins: list[str], kind: str | None = None) -> None:
        self._dialog = dialog
        self.pins = pins
        self._is_named = bool(kind)
        self._lit_low = False
        self._megahertz = 0
        self._exchanges = [(_DC, _RESET), (_DC, _CS), (_CS, _RESET)]
        self._given = list(pins)
        self._become(kind or "st7789")

    @staticmethod
    def ask_kind(dialog: Dialog) -> str | None:
        options = _SHAPES | {"unknown": "I do not know"}
        kind = dialog.choose("Which screen is it? Its back or its listing says.", options, "")
        return kind if kind in _KINDS else None

    def _become(self, kind: str) -> None:
        self._kind = kind
        self._driver, self._size, _ = _KINDS[kind]
        self._rotation = 90
        self._mirrored = False
        self._inverted, self._bgr = (DRIVERS[self._driver][key] for key in ("inverted", "bgr"))
        self._is_displaced = False  # in the way that is usual for its kind
        self._offset: tuple[int, int] | None = None

    def keys(self) -> Keys:
        return {
            "PANEL": " ".join(self.pins),
            "DRIVER": self._driver,
            "SIZE": "{}x{}".format(*self._size),
            "ROTATION": str(self._rotation),
            "MIRRORED": "yes" if self._mirrored else "",
            "INVERTED": "yes" if self._inverted else "no",
            "COLOURS": "bgr" if self._bgr else "rgb",
            "OFFSET": "{} {}".format(*self._origin()) if self._offset or self._is_displaced else "",
            "BACKLIGHT": "low" if self._lit_low else "",
            "SPI_MHZ": str(self._megahertz or ""),
        }

    def correct(self, show: Callable[[Keys], None]) -> None:
        """Show the card and ask about it until it is right, or raise what to check."""
        self._dialog.note(_CARD)
        while True:
            show(self.keys())
            sights = dict(_SIGHTS)
            if self._size[0] != self._size[1]:
                sights["sideways"] += ", with the long side across"
            sight = self._dialog.choose("What do you see? Take the first that is so.", sights, "")
            if sight == "right":
                return
            self._mend(sight)

    def _mend(self, sight: str) -> None:
        is_square = self._size[0] == self._size[1]
        if sight == "dark":
            self._light()
        elif sight == "blank":
            self._exchange_pins()
        elif sight == "noise":
            self._slow_down()
        elif sight == "size" or (sight == "sideways" and not is_square):
            self._resize()
        elif sight in ("sideways", "upside-down"):
            self._rotation = (self._rotation + (90 if sight == "sideways" else 180)) % 360
            self._offset = None
        elif sight == "stripe":
            self._shift()
        else:
            self._mirrored ^= sight == "mirrored"
            self._inverted ^= sight == "negative"
            self._bgr ^= sight == "blue"
        # That is how an ILI9341 shows an ST7789's card. It looks better with its own registers.
        if not self._is_named and self._kind == "st7789" and self._mirrored and not self._inverted:
            self._kind = self._driver = "ili9341"
            self._mirrored = False

    def _resize(self) -> None:
        kind = self._dialog.choose("Which shape and size is the screen nearest to?", _SHAPES, "")
        if _KINDS[kind][1] == self._size:
            self._shift()
        else:
            self._is_named = False
            self._become(kind)

    def _light(self) -> None:
        light = self.pins[-1]
        if self._lit_low or light == "none":
            wire = "tied to 3.3 V" if light == "none" else f"on {light}"
            raise UserError(
                f"The screen stays dark. Check its 3.3 V and ground, and that its backlight pin "
                f"(BL, BLK or LED) is {wire}. Nothing was changed."
            )
        self._lit_low = True
        self._dialog.note("Trying a backlight that is lit by a low pin.")

    def _exchange_pins(self) -> None:
        """These three are all inputs of the screen, so driving them in any order does no harm."""
        while self._exchanges:
            one, other = self._exchanges.pop(0)
            self.pins = pins = list(self._given)
            pins[one], pins[other] = pins[other], pins[one]
            if "none" not in (pins[one], pins[other]):
                self._dialog.note(f"Trying {pins[one]} and {pins[other]} the other way round.")
                return
        wires = ", ".join(map(" ".join, zip(PANEL_PINS[:5], self._given, strict=False)))
        raise UserError(f"The screen stays blank. Check these wires: {wires}. Nothing was changed.")

    def _slow_down(self) -> None:
        now = self._megahertz or WIRED_HERTZ // 1_000_000
        self._megahertz = next((mhz for mhz in _SLOWER_MHZ if mhz < now), 0)
        if not self._megahertz:
            raise UserError(
                f"There is noise even at {now} MHz. Check the ground, and the wires from sck "
                f"{self.pins[0]} and mosi {self.pins[1]}: keep them short. Nothing was changed."
            )
        self._dialog.note(f"Trying a slower clock, {self._megahertz} MHz.")

    def _origin(self) -> tuple[int, int]:
        if self._offset:
            return self._offset
        profile = Profile("", "", [], self._size, buttons=(), rotation=self._rotation)
        profile.screen = DRIVERS[self._driver] | {"mirrored": self._mirrored}
        x, y = profile.start_up()[1]
        if not self._is_displaced:
            return x, y
        if self._driver == "st7735":
            return _GREEN_TAB
        return (_GAP - x, y) if self._rotation % 180 else (x, _GAP - y)

    def _shift(self) -> None:
        if self._size != (320, 240) and not self._is_displaced:
            self._is_displaced = True
            return
        edge = self._dialog.choose("Which edge has no white line?", dict.fromkeys(_EDGES, ""), "")
        x, y = (now + step for now, step in zip(self._origin(), _EDGES[edge], strict=True))
        if 0 <= min(x, y) <= max(x, y) <= _GAP:
            self._offset = x, y
        else:
            self._dialog.note("The card can move no further. Does a frame hide that edge?")
