from functools import cache
from pathlib import Path

from host_tools.system.paths import DRIVE
from pyramid.core import ledger
from pyramid.core.cards import deal_cards
from pyramid.core.deals.levels import LEVELS, read_level
from pyramid.core.rules import Position

SHIPPED = f"{DRIVE / 'packs'}/"
VERSION_1 = f"{Path(__file__).parent / 'version1'}/"


@cache
def levels(place=None):
    every = [read_level(SHIPPED, number) for number in range(1, LEVELS + 1)]
    return [level for level in every if place in (None, level.region)]


def start(level, **changes):
    return Position(deal_cards(level.deal), rules=level.rules._replace(**changes))


def give_stars(values, stars):
    """Write stars into a ledger, for the levels from the first on."""
    for index, count in enumerate(stars):
        values[ledger.STARS + index // 15] |= count << 2 * (index % 15)
