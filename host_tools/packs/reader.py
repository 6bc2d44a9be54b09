"""Reads whole packs with the firmware's own reader, and names what is wrong with them."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from host_tools.errors import UserError
from pyramid.core.cards import deal_cards
from pyramid.core.pack import Pack, PackError, Record
from pyramid.core.rules import Position


class Summary(NamedTuple):
    passes: int
    open_rules: bool
    counts: tuple[int, ...]
    first_deal: int
    last_deal: int
    size: int
    identity: int

    @property
    def deals(self) -> int:
        return sum(self.counts)


class _WholePack(Pack):
    """Adds what the chip never needs: going through every block."""

    def deals(self) -> Iterator[tuple[int, int]]:
        """Each deal and grade. The tallies, which searches trust, must agree with the records."""
        expected = [0, 0, 0, self._load(0)[3]]
        for index in range(self._blocks):
            tally = self._load(index)
            if tally != expected:
                raise PackError("damaged: its blocks do not follow on")
            last = tally[3]
            for _, grade in self._entries(tally):
                if tally[3] <= last:
                    raise PackError("damaged: a deal stands twice")
                last = tally[3]
                yield last, grade
            expected = tally
        if tuple(expected[:3]) != self.counts or not any(self.counts):
            raise PackError("damaged: its counts are wrong")

    def records(self) -> Iterator[Record]:
        return (self._record(deal, grade) for deal, grade in self.deals())

    def summary(self) -> Summary:
        first, last = self.deals(), deque(self.deals(), maxlen=1)
        return Summary(
            self.passes,
            self.open_rules,
            self.counts,
            next(first)[0],
            last[0][0],
            self._size,
            self.identity,
        )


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


def read_records(path: Path | str) -> Iterator[Record]:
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
                raise PackError(f"damaged: the line of deal {record.deal} does not win")
            if progress:
                progress(1)
        return summary


def is_win(position: Position, line: list[int]) -> bool:
    """Play the line, and say whether every move was legal and the pyramid is gone."""
    for move in line:
        if not position.is_legal(move):
            return False
        position.apply(move)
    return not position.pyramid
