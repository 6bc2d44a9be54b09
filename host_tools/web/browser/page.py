"""The browser as a `Platform`."""

from __future__ import annotations

import io

from host_tools.simulator.virtual import VirtualPlatform
from host_tools.web.browser import bitmaps
from host_tools.web.browser.shelf import SHELF
from pyramid.ui.tall import layout as tall

ROOT = "/game"  # where runtime.js unpacks the game
_ROWS_FILE = "/rows"  # MicroPython's files are all of its memory that JavaScript can read
_SIDEWAYS = (320, 240)


def size_for(upright: float) -> tuple[int, int]:
    """The screen for a window whose room is `upright` times as high as wide, or with 0, is wide."""
    rows = max(tall.SHORTEST, min(int(tall.WIDTH * upright + 0.01), tall.TALLEST))
    return (tall.WIDTH, rows) if upright else _SIDEWAYS


class Page(VirtualPlatform):
    day = 0  # today, which outlasts any one game
    shelf = SHELF

    def __init__(self, nvm: bytearray, size: tuple[int, int], controls: int) -> None:
        super().__init__("web", size, ROOT, nvm)
        self.controls = controls
        self.resize(*size)

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._panel = bitmaps.Bitmap(width, height)
        self._top, self._bottom = height, 0  # of the rows that the page has yet to take

    def show(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        bitmaps.arrayblit(self._panel, pixels, x, y, x + width, y + height)
        self._top = min(self._top, y)
        self._bottom = max(self._bottom, y + height)

    def has_painted(self) -> bool:
        return bool(self._bottom)

    def hand_over(self) -> dict[str, object] | None:
        """Put the rows that were painted in a file, and say where they belong."""
        top, bottom = self._top, self._bottom
        if not bottom:
            return None
        with open(_ROWS_FILE, "wb") as file:
            file.write(self._panel.pixels[top * self.width : bottom * self.width])
        self._top, self._bottom = self.height, 0
        return {"file": _ROWS_FILE, "top": top, "width": self.width, "height": self.height}

    def open(self, path: str) -> io.BytesIO:
        with open(path, "rb") as file:
            return io.BytesIO(file.read())

    def bitmap(self, width: int, height: int) -> tuple[bitmaps.Bitmap, memoryview]:
        bitmap = bitmaps.Bitmap(width, height)
        return bitmap, bitmap.pixels

    def bitmap_tools(self) -> object:
        return bitmaps

    def today(self) -> int:
        return self.day
