"""The search's memo of positions that are proven lost."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_PAGES = const(8)  # of 512 bytes and 64 entries each, in a whole memo
_SPARE_PAGES = const(24)  # the heap that it leaves to the rest of the search and the game
# By pages: primes under which no two bits of a key weigh the same. Without one page, a scrap.
_SLOTS = (11, 59, 107, 181, 227, 317, 379, 443, 509)


class Memo:
    """A new entry may overwrite an old one, which costs time and never changes a verdict.

    The memo is made of pages, so it fits a fragmented heap, and a small heap gets fewer of them.
    """

    def __init__(self) -> None:
        pages: list[list[int]] = []
        try:
            while len(pages) < _PAGES + _SPARE_PAGES:
                pages.append([0] * 128)
        except MemoryError:
            pass
        for _ in range(min(_SPARE_PAGES, len(pages) - 1)):
            pages.pop().clear()  # which frees it at once
        self._size = _SLOTS[len(pages)]
        self.pages = pages or [[0] * 2 * self._size]

    def clear(self) -> Iterator[int]:
        for page in self.pages:
            for i in range(1, len(page), 2):
                page[i] = 0
            yield 3

    def lost_until(self, pyramid: int, talon: int) -> int:
        """These cards are lost with this much time or less; 0 if nothing is known."""
        key = pyramid << 1 ^ talon
        slot = key % self._size
        page = self.pages[slot >> 6]
        slot = 2 * (slot & 63)
        if page[slot] == key and page[slot + 1] >> 7 == talon >> 1:
            return page[slot + 1] & 127
        return 0

    def note_loss(self, pyramid: int, talon: int, time: int) -> None:
        """An entry's two words hold every card between them, so no two can be confused."""
        key = pyramid << 1 ^ talon
        slot = key % self._size
        page = self.pages[slot >> 6]
        slot = 2 * (slot & 63)
        page[slot] = key
        page[slot + 1] = talon >> 1 << 7 | time
