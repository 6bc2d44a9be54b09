"""The keys of settings.toml that replace parts of a profile. docs/boards.md describes them."""

from __future__ import annotations

from micropython import const

from pyramid.hardware import boards
from pyramid.hardware.panels import DRIVERS
from pyramid.ui.platform import SetupError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.hardware.settings import Settings

KEYS = (
    "BOARD PANEL DRIVER SIZE ROTATION MIRRORED INVERTED COLOURS OFFSET BACKLIGHT SPI_MHZ "
    "BUTTONS SPEAKER BATTERY"
)
_SAME_AS = {"true": "yes", "1": "yes", "on": "yes", "false": "no", "0": "no", "off": "no"}


class Keys:
    def __init__(self, settings: Settings, values: dict[str, str]) -> None:
        self._settings = settings
        self._profile = settings.profile
        self._values = values

    def apply(self) -> None:
        settings = self._settings
        for key in sorted(self._values):
            if key not in KEYS.split():
                settings.unknown.append(
                    "In settings.toml, PYRAMID_%s is no key. The nearest is PYRAMID_%s."
                    % (key, _nearest(key))
                )
        self._profile.screen = {}
        steps = [self._panel, self._driver, self._size, self._rotation, self._glass, self._offset]
        for step in steps + [self._spi, self._buttons, self._speaker, self._battery]:
            try:
                step()
            except SetupError as fault:
                if step is steps[0] and self._profile.panel:
                    raise  # with these pins in doubt, driving any could short a button
                settings.faults.append(fault)

    def _panel(self) -> None:
        profile = self._profile
        pins = self._words("PANEL", " ".join(boards.PANEL_PINS))
        if pins:
            if profile.size[1] != 240:
                raise SetupError('With PYRAMID_PANEL, use the profile "pico" or "pico-waveshare".')
            profile.panel = tuple([None if pin.lower() == "none" else pin for pin in pins])
            profile.spi_hertz = boards.WIRED_HERTZ

    def _driver(self) -> None:
        profile = self._profile
        name = self._one_of("DRIVER", sorted(DRIVERS))
        if name and profile.panel:
            driver = DRIVERS[name]
            profile.screen = dict(driver, driver=name)
            profile.spi_hertz = min(profile.spi_hertz, driver["hertz"])
            if profile.size not in driver["sizes"]:
                profile.size = driver["sizes"][0]

    def _size(self) -> None:
        profile = self._profile
        if profile.panel:
            name = profile.screen.get("driver", "st7789")
            sizes = DRIVERS[name]["sizes"]
            texts = ["%dx%d" % size for size in sizes]
            text = self._one_of("SIZE", texts, ' with PYRAMID_DRIVER = "%s"' % name)
            if text:
                profile.size = sizes[texts.index(text)]

    def _rotation(self) -> None:
        profile = self._profile
        text = self._text("ROTATION")
        if text:
            rotation = _number("ROTATION", text, range(0, 360, 90), "0, 90, 180 or 270")
            if profile.panel and profile.size[0] != profile.size[1] and rotation % 180 == 0:
                raise SetupError(
                    "PYRAMID_ROTATION must be 90 or 270 for a %dx%d screen." % profile.size
                )
            profile.rotation = rotation

    def _glass(self) -> None:
        for key, field, choices in (
            ("BACKLIGHT", "lit_low", ["high", "low"]),
            ("MIRRORED", "mirrored", ["no", "yes"]),
            ("INVERTED", "inverted", ["no", "yes"]),
            ("COLOURS", "bgr", ["rgb", "bgr"]),
        ):
            text = self._one_of(key, choices)
            if text:
                self._profile.screen[field] = text == choices[1]

    def _offset(self) -> None:
        words = self._words("OFFSET", "x y")
        if words:
            offset = [_number("OFFSET", word, range(81), "0 to 80") for word in words]
            self._profile.screen["offset"] = tuple(offset)

    def _spi(self) -> None:
        text = self._text("SPI_MHZ")
        if text:
            megahertz = _number("SPI_MHZ", text, range(1, 64), "1 to 63")
            self._profile.spi_hertz = min(megahertz * 1_000_000, boards.FASTEST_HERTZ)

    def _buttons(self) -> None:
        pins = self._words("BUTTONS", "up down left right a b select start")
        if pins:
            self._profile.buttons = tuple(pins)
            self._profile.shifter = self._profile.stick = None

    def _speaker(self) -> None:
        text = self._text("SPEAKER")
        if text:
            self._profile.speaker = None if text.lower() == "none" else text
            self._profile.amplifier = None

    def _battery(self) -> None:
        if self._text("BATTERY").lower() == "none":
            self._profile.battery = None
        elif self._text("BATTERY"):
            pin, text = self._words("BATTERY", "pin divider")
            divider = _number("BATTERY's divider", text, range(2, 11), "2 to 10")
            self._profile.battery = (pin, divider, 0, 3400)

    def _text(self, key: str) -> str:
        return self._values.get(key, "")

    def _one_of(self, key: str, choices: list[str], condition: str = "") -> str:
        text = self._text(key).lower().replace(" ", "")
        text = _SAME_AS.get(text, text)
        if text and text not in choices:
            raise _must_be(key, " or ".join(choices) + condition, self._text(key))
        return text

    def _words(self, key: str, form: str) -> list[str]:
        words = self._text(key).replace(",", " ").split()
        count = len(form.split())
        if self._text(key) and len(words) != count:
            raise SetupError(
                'In settings.toml, PYRAMID_%s takes %d words: "%s".' % (key, count, form)
            )
        return words


def _number(key: str, text: str, allowed: range, described: str) -> int:
    if not text.isdigit() or int(text) not in allowed:
        raise _must_be(key, described, text)
    return int(text)


def _must_be(key: str, described: str, text: str) -> SetupError:
    return SetupError("In settings.toml, PYRAMID_%s must be %s, not %s." % (key, described, text))


def _nearest(typed: str) -> str:
    """The key that has most of its letters and pairs of letters."""
    parts = list(typed) + [typed[at : at + 2] for at in range(len(typed) - 1)]
    return max(KEYS.split(), key=lambda key: (sum([part in key for part in parts]), -len(key)))
