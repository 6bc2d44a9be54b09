"""What can follow the coach's look back. An offer keeps this code in the heap, and no more."""

from __future__ import annotations

from micropython import const

from pyramid.ui import catalog
from pyramid.ui.drawing.theme import CORAL
from pyramid.ui.drawing.words import move_words
from pyramid.ui.screen import SHOW_WIN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage
    from pyramid.ui.table.advice import Advice


class Rewind:
    def __init__(self, stage: Stage, advice: Advice, cause: str) -> None:
        """The coach has just answered, and the cards of its `cause` are marked."""
        coach = advice.coach
        self._stage = stage
        self._advice = advice
        self._cause = cause
        self._marked = advice.state.marked
        self._moves = coach.safe_moves, coach.losing_move, coach.better_move

    def go_back(self) -> None:
        state = self._advice.state
        safe, losing, better = self._moves
        self._stage.session.go_back(safe)
        self._advice.position_changed()
        if losing >= 0:
            state.avoid = losing
            state.better = better
            state.marked = self._marked
            moves = move_words(state.game, losing), move_words(state.game, better)
            state.tell("Not %s but %s" % moves + (self._cause and ", or\n" + self._cause), CORAL)

    def show_win(self) -> None:
        advice = self._advice
        advice.question = SHOW_WIN  # to be asked again, if there is no room for this
        safe = self._moves[0]
        line = advice.coach.winning_line()
        self._stage.open(catalog.replay, advice.state.game.copy(safe), safe, line)

    def new_game(self) -> None:
        self._stage.start(self._stage.session.new_game)
