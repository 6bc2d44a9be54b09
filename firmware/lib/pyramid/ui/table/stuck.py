"""The panel of a stuck game or an ended run: what is missing, and the ways on. It is borrowed."""

from __future__ import annotations

from micropython import const

from pyramid.core.game import MAX_MOVES
from pyramid.core.ledger import JOURNEY, RUN
from pyramid.ui import catalog
from pyramid.ui.drawing.words import STAR_SIGN, rank_words
from pyramid.ui.screen import OFFER_REWIND, UNDO

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.game import Game
    from pyramid.ui.screen import Option, Stage
    from pyramid.ui.table.state import TableState


def fill_panel(stage: Stage, state: TableState) -> None:
    session = stage.session
    state.prompt = missing(state.game) if state.stuck else "This run is over"
    options: list[Option] = [("Run over: see the score", lambda: stage.open(catalog.run))]
    if session.mode != RUN:
        cost = " -2" + STAR_SIGN if session.level and not session.helped else ""
        options = [
            ("Undo move", lambda: stage.obey(UNDO)),
            ("Rewind" + cost, lambda: stage.obey(OFFER_REWIND)),
            ("Restart", stage.restart),
            ("New game", lambda: stage.start(session.new_game)),
        ]
    if session.mode == JOURNEY:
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
