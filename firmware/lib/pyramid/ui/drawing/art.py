"""Reads an art file. Only its tables stay in memory; pixels and help pages are read as needed.

After the header come six sections:

- the sprites: where each starts in the pool, its width and height, and the offset to draw it at;
- where each list of each scenery starts in the pool;
- where each glyph's strokes start, each glyph's advance, and the strokes (x1, y1, x2 and y2, four
  bits each);
- the help pages.

The first two have 16-bit numbers, or 32-bit ones in a file of over WIDE_BYTES. The rest is the
pool, of 16-bit words. A sprite is its pixels, row by row. A scenery is lists: the
sky's bands (bottom, colour), and then rectangles (y1 << 8 | y2, x1, x2, colour) from the top down,
for the card back, and from the skyline for each card-wide column of the landscape.
"""

import binascii
import struct
from array import array

from pyramid.ui.platform import Platform

MAGIC = b"PYRART\x03\x00"
WIDE_BYTES = 0x20000
PAGE_BYTES = 256
HEADER = "<8sII6H"  # magic, the file's size, CRC-32 of the first five sections, each one's size


def letters(text: str) -> bytes:
    """A text in the font's codes. Code 127 stands in for a letter that is not ASCII."""
    codes = text.encode()
    return codes if len(codes) == len(text) else bytes([min(ord(c), 127) for c in text])


class Art:
    def __init__(self, platform: Platform, height: int) -> None:
        path = "%sart/%dx%d.art" % (platform.root, platform.width, height)
        try:
            self.file = file = platform.open(path)
        except OSError:
            raise ValueError("%s is missing. Run pyramid flash." % path)
        length = struct.calcsize(HEADER)
        header = struct.unpack(HEADER, (file.read(length) + bytes(length))[:length])
        sections = []
        check = 0
        if header[0] == MAGIC:
            for size in header[3:8]:
                sections.append(file.read(size))
                check = binascii.crc32(sections[-1], check)
        self._pages = file.tell()
        self.pool: int = self._pages + header[8]
        if not sections or check != header[2] or file.seek(0, 2) != header[1]:
            file.close()
            raise ValueError("%s is damaged. Run pyramid flash." % path)
        kind = "I" if header[1] > WIDE_BYTES else "H"
        self.sprites = array(kind, sections[0])
        self.lists = array(kind, sections[1])
        self.glyphs = array("H", sections[2])
        self.advances = sections[3]
        self.strokes = array("H", sections[4])

    def measure(self, text: str | bytes | bytearray) -> int:
        """The width of a text, less the gap after its last letter."""
        advances = self.advances
        width = -1
        for code in letters(text) if isinstance(text, str) else text:
            width += advances[code]
        return width

    def fit(self, text: str, width: int) -> str:
        """As much of a text as has room, with dots if that is not all."""
        end = len(text)
        while end and self.measure(text) > width:
            end -= 1
            text = text[:end].rstrip() + ".."
        return text

    def page(self, number: int) -> tuple[str, int]:
        """A help page, as a title and its lines, and how many pages there are."""
        self.file.seek(self._pages + number * PAGE_BYTES)
        page = self.file.read(PAGE_BYTES).rstrip().decode()
        return page, (self.pool - self._pages) // PAGE_BYTES
