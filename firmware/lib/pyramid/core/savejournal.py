"""A table of numbers kept in nvm: a header, one frame that holds it all, then what has changed."""

from __future__ import annotations

from pyramid.core import savecodec as codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

# Magic, version, and the version's complement, so that no torn header reads as a newer one.
HEADER = b"PYRS\x01\xfe"
_BLANK = b"\xff" * 64


def is_newer(data: bytes | bytearray) -> bool:
    return len(data) > 5 and data[:4] == HEADER[:4] and HEADER[4] < data[4] == 255 - data[5]


class Journal:
    """`table` is always what reading the nvm again would give."""

    def __init__(self, nvm: Any, table: array[int]) -> None:  # noqa: ANN401
        self.nvm = nvm
        self.table = table
        self.end = 0  # every byte from here on is blank
        self.chain = -1  # of the last good frame; -1 while there is nothing to append to
        self._torn = False  # the last bytes are no record, so only a frame can follow them

    def free(self) -> int:
        return len(self.nvm) - self.end

    def read(self) -> None:
        """Fill the table, which must be all zeros, from every record that can be trusted."""
        nvm = self.nvm
        end = len(nvm)
        while end and nvm[end - 64 : end] == _BLANK:
            end -= 64
        while end and nvm[end - 1] == 0xFF:
            end -= 1
        self.end = end
        self.chain = -1
        data = nvm[0:end]
        at = len(HEADER)
        if data[: at + 1] != HEADER + codec.BEGIN:
            return
        while at >= 0:
            stop = data.find(codec.END, at)
            if stop < 0:
                self._torn = True
                return
            # A frame that lost its END is followed by the BEGIN of the next.
            at = data.rfind(codec.BEGIN, at, stop)
            chain = codec.read_frame(data[at:stop], self.table, max(self.chain, 0))
            if chain >= 0:
                self.chain = chain
                stop = codec.read_steps(data, stop + 1, self.table)
            elif self.chain < 0:
                return
            self._torn = stop < end
            at = data.find(codec.BEGIN, stop)

    def append(self, new: array[int], exact: bool) -> bool:
        """Store `new` with no erase, or return False. Unless `exact`, a step rounds the clock."""
        if self.chain < 0:
            return False
        chain = self.chain
        table = self.table
        record = None if self._torn or exact else codec.write_step(table, new)
        if record:
            # Try it on the table itself, and put the game back: a whole copy would be garbage.
            game = table[: codec.VALUES]
            codec.read_steps(record, 0, table)
            clock = new[codec.CLOCK]
            new[codec.CLOCK] = table[codec.CLOCK]
            if new != table:
                new[codec.CLOCK] = clock
                record = None
            table[: codec.VALUES] = game
        if not record:
            record, chain = codec.write_frame(table, new, chain)
        if len(record) > self.free():
            return False
        self._write(self.end, record, len(record), new, chain)
        return True

    def rewrite(self, new: array[int], spare: memoryview | None) -> None:
        """Replace everything, in one assignment and so with at most one erase."""
        frame, chain = codec.write_frame(None, new, 0)
        used = len(HEADER) + len(frame)
        size = max(used, self.end) + 63 & ~63
        image = spare[:size] if spare and len(spare) >= size else bytearray(size)
        for at in range(0, len(image), 64):
            image[at : at + 64] = _BLANK
        image[:used] = HEADER + frame
        self._write(0, image, used, new, chain)

    def _write(
        self, at: int, data: bytearray | memoryview, used: int, new: array[int], chain: int
    ) -> None:
        self.nvm[at : at + len(data)] = data
        self.table[:] = new
        self.end = at + used
        self.chain = chain
        self._torn = False
