"""Chooses a profile from the board's id and settings.toml, and applies the owner's own wiring."""

from __future__ import annotations

from micropython import const

from pyramid.hardware import boards
from pyramid.hardware.device import SetupError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

PATH = "/settings.toml"
_PREFIX = const("PYRAMID_")


def choose(board_id: str) -> tuple[str, boards.Profile]:
    """The profile's name and wiring, or a SetupError for the first key that is wrong."""
    settings = Settings(board_id)
    settings.check()
    return settings.profile.name, settings.profile


class Settings:
    """A key that is wrong is left out and noted, so that the screen can come up and say so."""

    def __init__(self, board_id: str) -> None:
        self._values = read_keys(PATH)
        self._faults: list[SetupError] = []
        self.profile = _copy(boards.PROFILES[self._name(board_id)])
        if self.profile.panel:
            self._panel()  # with these pins in doubt, driving any could short a button
        else:
            self._try(self._panel)
        for key in (self._rotation, self._spi, self._buttons, self._speaker, self._battery):
            self._try(key)

    def check(self) -> None:
        if self._faults:
            raise self._faults[0]

    def _try(self, apply: Callable[[], None]) -> None:
        try:
            apply()
        except SetupError as fault:
            self._faults.append(fault)

    def _name(self, board_id: str) -> str:
        fitting = boards.candidates(board_id)
        detected = boards.detect(board_id)
        name = self._text("BOARD").lower() or detected
        # A board that nobody has heard of may well be a clone, so only a known misfit is refused.
        if name and name in (fitting or boards.NAMES):
            return name
        if name:
            cause = '"%s" is no profile for %s.' % (name, board_id)
        else:
            cause = "What is wired to this %s?" if fitting else "The board %s is unknown."
            cause %= board_id
        choices = " or ".join(['"%s"' % choice for choice in fitting or boards.NAMES])
        fault = SetupError("%s In settings.toml, set PYRAMID_BOARD to %s." % (cause, choices))
        if not detected:
            raise fault
        self._faults.append(fault)
        return detected

    def _panel(self) -> None:
        profile = self.profile
        pins = self._words("PANEL", " ".join(boards.PANEL_PINS))
        if pins:
            if profile.size[1] != 240:
                raise SetupError('With PYRAMID_PANEL, use the profile "pico" or "pico-waveshare".')
            profile.panel = tuple([None if pin.lower() == "none" else pin for pin in pins])
            profile.spi_hertz = boards.WIRED_HERTZ

    def _rotation(self) -> None:
        profile = self.profile
        text = self._text("ROTATION")
        if text:
            rotation = _number("ROTATION", text, range(0, 360, 90), "0, 90, 180 or 270")
            if profile.panel and profile.size[0] != profile.size[1] and rotation % 180 == 0:
                raise SetupError("PYRAMID_ROTATION must be 90 or 270 for a 320x240 screen.")
            profile.rotation = rotation

    def _spi(self) -> None:
        text = self._text("SPI_MHZ")
        if text:
            megahertz = _number("SPI_MHZ", text, range(1, 64), "1 to 63")
            self.profile.spi_hertz = min(megahertz * 1_000_000, boards.FASTEST_HERTZ)

    def _buttons(self) -> None:
        pins = self._words("BUTTONS", "up down left right a b select start")
        if pins:
            self.profile.buttons = tuple(pins)
            self.profile.shifter = self.profile.stick = None

    def _speaker(self) -> None:
        text = self._text("SPEAKER")
        if text:
            self.profile.speaker = None if text.lower() == "none" else text
            self.profile.amplifier = None

    def _battery(self) -> None:
        if self._text("BATTERY").lower() == "none":
            self.profile.battery = None
        elif self._text("BATTERY"):
            pin, text = self._words("BATTERY", "pin divider")
            divider = _number("BATTERY's divider", text, range(2, 11), "2 to 10")
            self.profile.battery = (pin, divider, 0, 3400)

    def _text(self, key: str) -> str:
        return self._values.get(key, "")

    def _words(self, key: str, form: str) -> list[str]:
        words = self._text(key).replace(",", " ").split()
        count = len(form.split())
        if self._text(key) and len(words) != count:
            raise SetupError(
                'In settings.toml, PYRAMID_%s takes %d words: "%s".' % (key, count, form)
            )
        return words


def _copy(stock: boards.Profile) -> boards.Profile:
    """It is plain data, which `selftest --buttons` sends to the PC."""
    profile = boards.Profile(stock.name, stock.title, [], stock.size, buttons=stock.buttons)
    for field in stock.__dict__:
        if field != "models":
            setattr(profile, field, getattr(stock, field))
    return profile


def _number(key: str, text: str, allowed: range, described: str) -> int:
    if not text.isdigit() or int(text) not in allowed:
        raise SetupError(
            "In settings.toml, PYRAMID_%s must be %s, not %s." % (key, described, text)
        )
    return int(text)


def read_keys(path: str) -> dict[str, str]:
    """The values by key, less its prefix. Of two lines with one key, the first counts.

    os.getenv loses the first key after a byte-order mark, sees nothing in UTF-16, and refuses a
    value in single quotes or none.
    """
    values: dict[str, str] = {}
    try:
        with open(path, "rb") as file:
            for line in file:
                # Ours are ASCII, so dropping all else drops the mark and UTF-16's zero bytes.
                text = str(bytes([byte for byte in line if 8 < byte < 127]), "ascii")
                key, _, value = text.partition("=")
                key = key.strip().upper()
                if key.startswith(_PREFIX):
                    value = value.partition("#")[0].strip("\"' \t\r\n")
                    values.setdefault(key[len(_PREFIX) :], value)
    except OSError:
        pass
    return values
