"""The PC as a `Platform`: a board's screen as a picture in memory."""

import io
from datetime import date
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import numpy as np

from host_tools.simulator import bitmaps
from host_tools.simulator.virtual import VirtualPlatform
from pyramid.core.deals.days import day_of
from pyramid.hardware import boards
from pyramid.ui.platform import TAPS

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

PHONE = "phone"  # in place of a board: the site, upright in a window of 390x844
PHONE_SIZE = (390, 800)


class _File(io.BytesIO):
    def readinto(self, buffer: "ReadableBuffer", count: int | None = None) -> int:
        return super().readinto(memoryview(buffer).cast("B")[:count])


class Machine(VirtualPlatform):
    def __init__(self, board: str, root: Path, nvm: object) -> None:
        profile = boards.PROFILES.get(board)
        super().__init__(board, profile.size if profile else PHONE_SIZE, str(root), nvm)
        self.date: date | None = None  # in place of the PC's
        if profile:
            self.labels = profile.labels
            self.has_volume = bool(profile.speaker)
        else:
            self.controls = TAPS
        self.resize(self.width, self.height)

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.panel = np.zeros((height, width), np.uint16)

    def show(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        tile = np.frombuffer(pixels, np.uint16).reshape(height, width)
        self.panel[y : y + height, x : x + width] = tile

    def open(self, path: str) -> _File:
        return _File(Path(path).read_bytes())

    def today(self) -> int:
        day = self.date or date.today()
        return day_of(day.year, day.month, day.day)

    def bitmap(self, width: int, height: int) -> tuple[bitmaps.Bitmap, memoryview]:
        bitmap = bitmaps.Bitmap(width, height)
        return bitmap, bitmap.pixels

    def bitmap_tools(self) -> ModuleType:
        return bitmaps
