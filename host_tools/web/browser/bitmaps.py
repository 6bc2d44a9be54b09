"""The part of displayio and bitmaptools that the game draws with, on MicroPython's framebuf."""

from array import array

from framebuf import RGB565, FrameBuffer


class Bitmap:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.pixels = memoryview(array("H", bytes(2 * width * height)))
        self.frame = FrameBuffer(self.pixels, width, height, RGB565)
        self.fill = self.frame.fill


def fill_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    bitmap.frame.fill_rect(x1, y1, x2 - x1, y2 - y1, value)


def arrayblit(
    bitmap: Bitmap, data: memoryview, x1: int, y1: int, x2: int, y2: int, skip: int = -1
) -> None:
    bitmap.frame.blit((data, x2 - x1, y2 - y1, RGB565), x1, y1, skip)


def blit(
    bitmap: Bitmap,
    source: Bitmap,
    x: int,
    y: int,
    *,
    x1: int,
    y1: int,
    x2: int,
    y2: int,
    skip_source_index: int,
) -> None:
    piece = source.pixels[y1 * source.width + x1 :], x2 - x1, y2 - y1, RGB565, source.width
    bitmap.frame.blit(piece, x, y, skip_source_index)
