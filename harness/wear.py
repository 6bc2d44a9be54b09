"""Plays game after game on a session with no screen, to see what that does to the nvm."""

import random
from collections.abc import Callable
from itertools import chain

from host_tools.saves.nvm import Nvm
from host_tools.system.paths import DRIVE
from pyramid.core import ledger
from pyramid.core.deals import Dealer
from pyramid.core.deals.levels import LEVELS
from pyramid.core.deals.shelf import MOST
from pyramid.core.play import daily
from pyramid.core.session import Session


def _next_in_run(session: Session, _: int) -> None:
    if session.mode == ledger.RUN and session.game.is_won():
        session.start(ledger.RUN, session.number + 1)
    else:
        session.start(ledger.RUN, 1)


MODES: dict[str, Callable[[Session, int], None]] = {
    "free play": lambda session, _: session.new_game(),
    "journey": lambda session, number: session.start(ledger.JOURNEY, 1 + number % LEVELS),
    "daily": lambda session, _: session.start(ledger.DAILY, daily.next_day(session)),
    "runs": _next_in_run,
}


def open_session(nvm: Nvm, seed: int = 1) -> Session:
    session = Session(Dealer(f"{DRIVE}/packs/"))
    session.dealer.state = seed
    session.open(nvm, nvm.appends, None)
    return session


def fill(session: Session) -> None:
    """Make it the save of years of play: every star, every day, and thousands in each statistic."""
    values = session.values
    for index in range(ledger.stats_row(1, 0), ledger.NO_GUESS):
        values[index] = values[index] or 999
    for index in range(6):
        values[ledger.stats_row(1, 0) + 7 * index + ledger.PLAYED] = 5000
        values[ledger.BEST_SCORES + index] = 2000
    for index in range(LEVELS // 15):
        values[ledger.STARS + index] = (1 << 30) - 1
    for index in range(5):
        values[ledger.TOP_RUNS + index] = 15_000 << 8 | 8
    for index in range(60):
        values[ledger.DAYS + index] = (1 << 25) - 1
    session.saver.flush()


def fill_shelf(session: Session) -> None:
    """Twelve large packs in the middle of play, with a deal given up in every 30."""
    rows = [[(1 << 30) - 1 - slot, 500, 400] + [(1 << 30) - 2] * 4 for slot in range(MOST)]
    for index, value in enumerate(chain(*rows), ledger.SIZE - 7 * MOST):
        session.values[index] = value
    session.saver.flush()


def play_game(session: Session, dice: random.Random, pause_every: int = 40) -> None:
    """Take any match, undo one move in 20, think long over one in 50, and pause now and then.

    A game that is lost is left through the pause menu.
    """
    game = session.game
    while not (game.is_won() or session.run_over):
        move = dice.choice(game.removals() or [game.turn()])
        if move < 0 or game.is_out_of_moves() or (not game.rules.passes and game.is_stuck()):
            break
        session.ledger.clock_ms += dice.randrange(300, 4300) + 30_000 * (not dice.randrange(50))
        if dice.randrange(20) or session.undo() < 0:
            session.play(move)
        if not dice.randrange(pause_every):
            session.ledger.clock_ms += 700
            session.saver.flush()
    session.saver.flush()


def erases(
    nvm: Nvm,
    mode: str,
    games: int,
    *,
    full: bool = False,
    shelf: bool = False,
    pause_every: int = 40,
) -> int:
    session = open_session(nvm)
    if full:
        fill(session)
    if shelf:
        fill_shelf(session)
    dice = random.Random(1)
    for number in range(games):
        MODES[mode](session, number)
        play_game(session, dice, pause_every)
    return nvm.erases
