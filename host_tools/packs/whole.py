"""Goes through all of a pack, which the chip never does. The site's MicroPython runs this too."""

from __future__ import annotations

from host_tools.packs.seals import BLOCK_BYTES
from pyramid.core.cards import MAX_DEAL, deal_cards
from pyramid.core.deals.pack import Pack, PackError
from pyramid.core.rules import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.deals import Proof


class WholePack(Pack):
    def _load(self, index: int) -> None:
        try:
            super()._load(index)
        except PackError as error:
            first = self._start + index * BLOCK_BYTES
            last = min(first + BLOCK_BYTES, self._size) - 1
            raise PackError(f"{error} within bytes {first if index else 0} to {last}") from None

    def deals(self) -> Iterator[tuple[int, int]]:
        """Each deal and its grade. The tallies, which searches trust, must agree with them."""
        self._load(0)
        expected = [0, 0, 0, self._tally[3], 0]
        first = 0
        for index, _ in enumerate(range(self._start, self._size, BLOCK_BYTES)):
            self._load(index)
            if self._tally != expected:
                raise PackError("damaged: its blocks do not follow on")
            while (grade := self._next()) >= 0:
                if not expected[3] < self._tally[3] <= MAX_DEAL:
                    raise PackError("damaged: its deal numbers are wrong")
                expected = self._tally.copy()
                first = first or expected[3]
                yield expected[3], grade
        if tuple(expected[:3]) != self.counts or not any(self.counts):
            raise PackError("damaged: its counts are wrong")
        start, end = self.complete
        if end and not (0 < start <= first and end == expected[3]):
            raise PackError("damaged: its range is wrong")

    def records(self, *, replayed: bool = False) -> Iterator[Proof]:
        """With `replayed`, each line is also played through the game's rules."""
        for deal, grade in self.deals():
            try:
                record = self._record(grade)
            except PackError:
                record = None
            if not record or (replayed and not is_win(self._dealt(deal), record.line)):
                raise PackError(f"damaged: deal {deal} has no winning line")
            yield record

    def _dealt(self, deal: int) -> Position:
        return Position(deal_cards(deal), self.passes, self.open_rules)


def is_win(position: Position, line: list[int]) -> bool:
    """Play the line, and say whether every move was legal and the pyramid is gone."""
    for move in line:
        if not position.is_legal(move):
            return False
        position.apply(move)
    return position.is_won()
