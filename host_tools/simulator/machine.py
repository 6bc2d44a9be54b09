"""The PC as a `Platform`: a board's screen as a picture in memory."""

from pathlib import Path
from types import ModuleType

import numpy as np

from host_tools.simulator import bitmaps
from host_tools.simulator.virtual import VirtualPlatform
from pyramid.hardware import boards
from pyramid.ui.platform import TAPS

PHONE = "phone"  # in place of a board: the site, upright in a window of 390x844
PHONE_SIZE = (390, 800)


class Machine(VirtualPlatform):
    def __init__(self, board: str, root: Path, nvm: object) -> None:
        profile = boards.PROFILES.get(board)
        super().__init__(board, profile.size if profile else PHONE_SIZE, root, nvm)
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

    def bitmap(self, width: int, height: int) -> tuple[bitmaps.Bitmap, memoryview]:
        bitmap = bitmaps.Bitmap(width, height)
        return bitmap, bitmap.pixels

    def bitmap_tools(self) -> ModuleType:
        return bitmaps
