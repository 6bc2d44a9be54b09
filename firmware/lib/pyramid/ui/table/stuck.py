"""The panel of a game that has no move left: what is missing, and the ways on. It is borrowed."""

from __future__ import annotations

from micropython import const

from pyramid.core.game import MAX_MOVES
from pyramid.core.ledger import JOURNEY, RUN
from pyramid.ui import catalog
from pyramid.ui.drawing.words import rank_words
from pyramid.ui.screen import OFFER_REWIND, UNDO

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pyramid.core.game import Game
    from pyramid.ui.screen import Option, Stage
    from pyramid.ui.table.state import TableState


def fill_panel(stage: Stage, state: TableState) -> None:
    def asking(label: str, question: str, action: Callable[[], None]) -> Option:
        options = (("Stay here", state.dismiss), (label, lambda: stage.start(action)))
        return label, lambda: state.offer(question, options)

    state.prompt = missing(state.game)
    session = stage.session
    mode = session.mode
    options: list[Option] = [("Run over: see the score", lambda: stage.open(catalog.run))]
    if mode != RUN:
        options = [
            ("Undo move", lambda: stage.obey(UNDO)),
            ("Rewind", lambda: stage.obey(OFFER_REWIND)),
            asking("Restart", "Take back every move?", session.restart),
            asking("New game", "Give this game up?", session.new_game),
        ]
    if mode == JOURNEY:
        options[-1] = ("Map", lambda: stage.open(catalog.journey_map))
    state.options = state.stuck_options = options


def missing(game: Game) -> str:
    if game.is_out_of_moves():
        return "All %d moves are used up" % game.move_limit
    if game.moves >= MAX_MOVES:
        return "No draws after move 9,999"
    ranks = sorted({13 - game.ranks[place] for place in game.free()})
    names = [rank_words(rank) for rank in ranks]
    if len(names) > 4:
        return "No %s to draw" % " ".join(names)
    last = names.pop()
    return "No %s is left to draw" % (", ".join(names) + " or " + last if names else last)
