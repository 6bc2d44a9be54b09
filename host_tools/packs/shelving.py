"""Which packs a shelf can take."""

from collections.abc import Iterable
from pathlib import Path

from host_tools.packs.reader import Summary, inspect_pack
from host_tools.system.errors import UserError
from pyramid.core.deals.shelf import MOST, number_of

MOST_BYTES = 4_000_000


def playable_packs(paths: Iterable[Path], most_bytes: int = MOST_BYTES) -> dict[Path, Summary]:
    """Refuse any that no shelf can take, and two that would replace each other."""
    packs: dict[Path, Summary] = {}
    for path in dict.fromkeys(paths):
        if path.is_file() and path.stat().st_size > most_bytes:
            raise UserError(f"{path} is too large: this shelf's limit is {most_bytes:,} bytes.")
        pack = inspect_pack(path)
        if pack.passes > 3:
            raise UserError(f"{path} is for {pack.passes} passes, which the game does not play.")
        for other, earlier in packs.items():
            if number_of(earlier.name) == number_of(pack.name):
                raise UserError(f"{other} and {path} are both named {pack.name!r}. Leave one out.")
        packs[path] = pack
        if len(packs) > MOST:
            raise UserError(f"A shelf holds {MOST} packs. Give fewer.")
    return packs
