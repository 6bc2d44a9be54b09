"""Reads whole packs with the firmware's own reader, and names what is wrong with them."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from host_tools.packs.whole import WholePack
from host_tools.system.errors import UserError
from pyramid.core.deals import Proof
from pyramid.core.deals.pack import PackError
from pyramid.core.deals.shelf import name_of


class Summary(NamedTuple):
    passes: int
    open_rules: bool
    counts: tuple[int, ...]
    first_deal: int
    last_deal: int
    size: int
    complete: tuple[int, ...] | None = None  # the first and last deal numbers that it is whole over
    name: str = ""

    @property
    def deals(self) -> int:
        return sum(self.counts)


@contextmanager
def _opened(path: Path | str) -> Iterator[WholePack]:
    if not Path(path).is_file():
        state = "is not a pack file" if Path(path).exists() else "does not exist"
        raise UserError(f"{path} {state}. Name a file that `pyramid pack build` made.")
    try:
        pack = WholePack(str(path))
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
        return _summary(pack, path)


def read_records(path: Path | str) -> Iterator[Proof]:
    """Every record, by deal number. Damage is reported before the first of them."""
    with _opened(path) as pack:
        _summary(pack, path)
        yield from pack.records()


def verify_pack(path: Path | str, progress: Callable[[int], object] | None = None) -> Summary:
    """As `inspect_pack`, and also replay every line through the game's rules."""
    with _opened(path) as pack:
        summary = _summary(pack, path)
        for _ in pack.records(replayed=True):
            if progress:
                progress(1)
        return summary


def _summary(pack: WholePack, path: Path | str) -> Summary:
    first = last = 0
    for last, _ in pack.deals():
        first = first or last
    try:
        name = name_of(pack.name, Path(path).name)
    except UnicodeError:
        raise PackError("damaged: its name is not text") from None
    complete = pack.complete if pack.complete[1] else None
    size = Path(path).stat().st_size
    return Summary(pack.passes, pack.open_rules, pack.counts, first, last, size, complete, name)
