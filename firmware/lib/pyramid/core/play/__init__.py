"""What the modes of play have in common: the score, and the functions of `Mode`.

Each mode is a module in this folder. It is borrowed, and it borrows the readers that it needs
before it changes anything.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.deals import Found
from pyramid.core.ledger import DAILY, DAY_ZERO, JOURNEY, PACK, RUN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from pyramid.core.game import Game
    from pyramid.core.session import Session

    class Mode(Protocol):
        """Each may be called again after a MemoryError, until it sets `session.is_changing`."""

        def start(self, session: Session, number: int) -> tuple[Game, Found]:
            """The game with that number, or a ValueError whose message fits the screen."""

        def resume(self, session: Session, game: Game, number: int) -> Found:
            """What is known of a game that was saved or picked. It can go on without that."""

        def count_win(self, session: Session) -> None:
            """Add what the won game has earned to the ledger."""


MODES = 5

_PYRAMID_CARD = const(10)
_STOCK_CARD = const(5)
_ROW = const(25)  # for the bottom row; twice that for the next, and so on
_CHAIN = const(5)  # for the second pair with no draw between; twice that for the third...
_MOST_FOR_CHAIN = const(25)
_WIN = const(500)
_SPARE_PASS = const(250)


def load(mode: int) -> Mode:
    code: Mode
    if mode == JOURNEY:
        from pyramid.core.play import journey as code
    elif mode == DAILY:
        from pyramid.core.play import daily as code
    elif mode == RUN:
        from pyramid.core.play import run as code
    elif mode == PACK:
        from pyramid.core.play import packs as code
    else:
        from pyramid.core.play import free as code
    return code


def zero(mode: int) -> int:
    """What the ledger stores for a mode's number 0, since it holds nothing negative."""
    return DAY_ZERO if mode == DAILY else 0


def found_again(
    session: Session, saved: Game, number: int, read: Callable[[Session, int], tuple[Game, Found]]
) -> Found:
    """The `resume` of a mode that reads each number's game from a file."""
    try:
        game, found = read(session, number)
        if game.deal == saved.deal and game.rules == saved.rules:
            return found
    except ValueError as error:
        session.dealer.problem = str(error)
    return Found()


def score(game: Game) -> int:
    """From the deal and the moves alone. docs/playing.md has the table."""
    points = _PYRAMID_CARD * game.cleared() + _STOCK_CARD * (24 - bin(game.talon).count("1"))
    row_points = 0
    for first_place in (21, 15, 10, 6, 3, 1, 0):
        if game.pyramid >> first_place:
            break
        row_points += _ROW
        points += row_points
    chain_points = next_move = 0
    for entry in game.log:
        if entry >> 12 != next_move:  # the stock was turned
            chain_points = 0
        next_move = (entry >> 12) + 1
        if not game.is_king(entry & 63):
            points += chain_points
            chain_points = min(chain_points + _CHAIN, _MOST_FOR_CHAIN)
    if game.is_won():
        points += _WIN + _SPARE_PASS * max(0, (game.rules.passes or 3) - game.pass_number)
    return points
