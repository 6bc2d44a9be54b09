"""Chooses a profile from the board's id and settings.toml. The PC tools use it too."""

from __future__ import annotations

from micropython import const

from pyramid.hardware import boards
from pyramid.ui.platform import SetupError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable

PATH = "/settings.toml"
_PREFIX = const("PYRAMID_")


def choose(board_id: str) -> tuple[str, boards.Profile]:
    """The profile's name and wiring, or a SetupError for the first key that is wrong."""
    settings = Settings(board_id)
    settings.check()
    return settings.profile.name, settings.profile


class Settings:
    """A key that is wrong is left out and noted, so that the screen can come up and say so."""

    def __init__(self, board_id: str, values: dict[str, str] | None = None) -> None:
        if values is None:
            try:
                with open(PATH, "rb") as file:
                    values = read_keys(file)
            except OSError:
                values = {}
        self.faults: list[SetupError] = []
        self.unknown: list[str] = []  # a remark on each key that means nothing; the game goes on
        self.profile = _copy(boards.PROFILES[self._name(board_id, values.get("BOARD", ""))])
        if len(values) > ("BOARD" in values):  # most boards never load this
            from pyramid.hardware.keys import Keys

            Keys(self, values).apply()

    def check(self) -> None:
        if self.faults:
            raise self.faults[0]

    def _name(self, board_id: str, given: str) -> str:
        fitting = boards.candidates(board_id)
        detected = boards.detect(board_id)
        name = given.lower() or detected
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
        self.faults.append(fault)
        return detected


def _copy(stock: boards.Profile) -> boards.Profile:
    """It is plain data, which `selftest --buttons` sends to the PC."""
    profile = boards.Profile(stock.name, stock.title, [], stock.size, buttons=stock.buttons)
    for field in stock.__dict__:
        if field != "models":
            setattr(profile, field, getattr(stock, field))
    return profile


def read_keys(lines: Iterable[bytes]) -> dict[str, str]:
    """The values by key, less its prefix. Of two lines with one key, the first counts.

    os.getenv loses the first key after a byte-order mark, sees nothing in UTF-16, and refuses a
    value in single quotes or none.
    """
    values: dict[str, str] = {}
    for line in lines:
        # Ours are ASCII, so dropping all else drops the mark and UTF-16's zero bytes.
        text = str(bytes([byte for byte in line if byte == 9 or 31 < byte < 127]), "ascii")
        key, _, value = text.partition("=")
        key = key.strip().upper()
        if key.startswith(_PREFIX):
            values.setdefault(key[len(_PREFIX) :], value.partition("#")[0].strip("\"' \t"))
    return values
