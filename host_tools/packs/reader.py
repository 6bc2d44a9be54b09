"""Reads whole packs with the firmware's own reader, and names what is wrong with them."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from host_tools.packs.writer import BLOCK_BYTES
from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL, deal_cards
from pyramid.core.deals import Proof
from pyramid.core.deals.pack import Pack, PackError
from pyramid.core.rules import Position


class Summary(NamedTuple):
    passes: int
    open_rules: bool
    counts: tuple[int, ...]
    first_deal: int
    last_deal: int
    size: int
    complete: tuple[int, ...] | None = None  # the first and last deal numbers that it is whole over

    @property
    def deals(self) -> int:
        return sum(self.counts)


class _WholePack(Pack):
    """Adds what the chip never needs: going through every block."""

    def _load(self, index: int) -> None:
        try:
            super()._load(index)
        except PackError as error:
            first = self._start + index * BLOCK_BYTES
            last = min(first + BLOCK_BYTES, self._size) - 1
            raise PackError(f"{error} within bytes {first if index else 0} to {last}") from None

    def _grades(self) -> Iterator[int]:
        """Go to each record. The tallies, which searches trust, must agree with the records."""
        self._load(0)
        expected = [0, 0, 0, self._tally[3]]
        for index, _ in enumerate(range(self._start, self._size, BLOCK_BYTES)):
            self._load(index)
            if self._tally != expected:
                raise PackError("damaged: its blocks do not follow on")
            while (grade := self._next()) >= 0:
                if not expected[3] < self._tally[3] <= MAX_DEAL:
                    raise PackError("damaged: its deal numbers are wrong")
                expected = self._tally.copy()
                yield grade
        if tuple(expected[:3]) != self.counts or not any(self.counts):
            raise PackError("damaged: its counts are wrong")

    def records(self) -> Iterator[Proof]:
        for grade in self._grades():
            try:
                yield self._record(grade)
            except PackError:
                raise PackError(f"damaged: deal {self._tally[3]} has no winning line") from None

    def summary(self) -> Summary:
        first = 0
        for _ in self._grades():
            first = first or self._tally[3]
        last = self._tally[3]
        complete = self.complete if self.complete[1] else None
        if complete and not (0 < complete[0] <= first and complete[1] == last):
            raise PackError("damaged: its range is wrong")
        return Summary(self.passes, self.open_rules, self.counts, first, last, self._size, complete)


@contextmanager
def _opened(path: Path | str) -> Iterator[_WholePack]:
    if not Path(path).is_file():
        state = "is not a pack file" if Path(path).exists() else "does not exist"
        raise UserError(f"{path} {state}. Name a file that `pyramid pack build` made.")
    try:
        pack = _WholePack(str(path))
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    except PackError as error:
        raise _named(path, error) from error
    try:
        with closing(pack):
            yield pack
    except PackError as error:
        raise _named(path, error) from error


def _named(path: Path | str, error: PackError) -> UserError:
    remedy = "Copy it again, or make a new one with `pyramid pack build`."
    if "newer" in str(error):
        remedy = "Update pyramid, or make a new pack with `pyramid pack build`."
    return UserError(f"{path} is {error}. {remedy}")


def inspect_pack(path: Path | str) -> Summary:
    """Check every checksum and count, which finds any accidental damage and takes no time."""
    with _opened(path) as pack:
        return pack.summary()


def read_records(path: Path | str) -> Iterator[Proof]:
    """Every record, by deal number. Damage is reported before the first of them."""
    with _opened(path) as pack:
        pack.summary()
        yield from pack.records()


def verify_pack(path: Path | str, progress: Callable[[int], object] | None = None) -> Summary:
    """As `inspect_pack`, and also replay every line through the game's rules."""
    with _opened(path) as pack:
        summary = pack.summary()
        for record in pack.records():
            if not is_win(Position(deal_cards(record.deal), pack.passes), record.line):
                raise PackError(f"damaged: deal {record.deal} has no winning line")
            if progress:
                progress(1)
        return summary


def is_win(position: Position, line: list[int]) -> bool:
    """Play the line, and say whether every move was legal and the pyramid is gone."""
    for move in line:
        if not position.is_legal(move):
            return False
        position.apply(move)
    return position.is_won()
