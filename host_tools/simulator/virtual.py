"""A `Platform` with queues for its buttons and console, and a clock that moves when it is told to.

The browser's MicroPython runs it too. A subclass adds the pixels, the files and the date.
"""

from pyramid.ui.platform import BUTTONS, OWN, PRESSED, Platform

TICKS_AT_POWER_ON = (1 << 29) - 65_536  # as on a board, whose ticks first wrap after a minute


class VirtualPlatform(Platform):
    shelf = ""
    nvm_appends = True
    ram = None
    has_volume = True
    controls = OWN
    labels = ("Select", "Start")

    def __init__(self, board: str, size: tuple[int, int], root: str, nvm: object) -> None:
        self.board = board
        self.width, self.height = size
        self.root = f"{root}/"
        self.nvm = nvm
        self.ms = TICKS_AT_POWER_ON
        self.events: list[int] = []
        self.heard: list[str] = []
        self.said: list[str] = []
        self._line = ""
        self.percent = self.hertz = 0
        self.quiet = False
        self.charge = -1

    def set_button(self, name: str, down: bool) -> None:
        self.events.append(BUTTONS.index(name) + PRESSED * down)

    def send(self, request: str) -> None:
        """Put a request on the console, and drop whatever was said before it."""
        self.said.clear()
        self.heard.append(request)

    def ticks(self) -> int:
        return self.ms % (1 << 29)

    def button(self) -> int:
        return self.events.pop(0) if self.events else -1

    def collect_garbage(self) -> None:
        """A PC has memory to spare."""

    def backlight(self, percent: int) -> None:
        self.percent = percent

    def tone(self, hertz: int) -> None:
        self.hertz = hertz if self.has_volume else 0

    def volume(self, quiet: bool) -> None:
        self.quiet = quiet

    def amplifier(self, on: bool) -> None:
        """Its speaker is always ready."""

    def shut_down(self) -> None:
        """It has no battery to spare."""

    def reset(self) -> None:
        """Whoever runs it makes a new one."""

    def battery(self) -> int:
        return self.charge

    def listen(self) -> str | None:
        return self.heard.pop(0) if self.heard else None

    def say(self, line: str, end: str = "\r\n") -> None:
        self._line += line
        if end:
            self.said.append(self._line)
            self._line = ""
