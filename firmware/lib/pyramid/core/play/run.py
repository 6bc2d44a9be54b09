"""A run: board after board on one score, numbered from 1. `history` keeps the best five."""

from pyramid.core import Borrowed
from pyramid.core.deals import Found
from pyramid.core.game import Game
from pyramid.core.ledger import RUN, RUN_TOTAL
from pyramid.core.rules import Rules
from pyramid.core.session import Session

# The passes and the grade of each board. The last goes on for as long as the player can.
BOARDS = ((3, 0), (3, 0), (3, 1), (3, 1), (1, 1), (3, 2), (3, 2), (1, 2))


def start(session: Session, number: int) -> tuple[Game, Found]:
    """Board 1 begins a new run. Any other must follow the board that has just been won."""
    with Borrowed():
        from pyramid.core.deals import dealing
        from pyramid.core.play import history
    follows = session.mode == RUN and session.number == number - 1 and not session.run_over
    if number != 1 and not (follows and session.game.is_won()):
        raise ValueError("No board has been won")
    dealer = session.dealer
    passes, grade = BOARDS[min(number, len(BOARDS)) - 1]
    rules = Rules(passes=passes, open=False)
    recent = [entry.deal for entry in history.entries(session)] + [session.game.deal]
    problem = dealer.problem
    for _ in range(8):  # a small pack may have no other deal
        proof = dealing.any_of_grade(dealer, rules, grade)
        if not proof:
            problem, dealer.problem = dealer.problem, problem
            raise ValueError(problem)
        if proof.deal not in recent:
            break
    assert proof
    dealt = Game(proof.deal, rules=rules), Found(proof)
    session.is_changing = True
    if number == 1:
        history.end_run(session)
    session.values[RUN_TOTAL] = 0 if number == 1 else session.banked() + session.score()
    return dealt


def resume(session: Session, game: Game, number: int) -> Found:
    with Borrowed():
        from pyramid.core.deals import dealing
    return dealing.find(session.dealer, session.values, game)


def count_win(session: Session) -> None:
    """A board earns nothing yet: its points are banked as the next one starts."""
