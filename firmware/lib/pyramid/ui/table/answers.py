"""The coach's answers, as messages and marks on the table. It is borrowed for one question.

A question is a generator. It yields when it has set the coach to work, and goes on once the coach
is done. What it yields is whether the player is still without an answer meanwhile.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.coach import LOST, WINNABLE
from pyramid.ui import catalog
from pyramid.ui.drawing.theme import CORAL, HAZE
from pyramid.ui.drawing.words import move_words
from pyramid.ui.screen import HINT, OFFER_REWIND, REWIND, SHOW_WIN
from pyramid.ui.table.state import TAKE_BACK, stops_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from pyramid.core.game import Game
    from pyramid.ui.screen import Command, Stage
    from pyramid.ui.table.advice import Advice


class Answers:
    def __init__(self, stage: Stage, advice: Advice) -> None:
        self._stage = stage
        self._advice = advice
        self._state = advice.state
        self._coach = advice.coach

    def answer(self, question: Command) -> Iterator[bool]:
        if question == HINT:
            yield from self._hint()
            return
        can_go_back = yield from self._find_last_win()
        if question not in (REWIND, OFFER_REWIND):
            if self._safe >= 0:
                self._show_win()
        elif can_go_back and question == REWIND:
            self._go_back()
        elif can_go_back:
            self._offer_rewind()

    def _hint(self) -> Iterator[bool]:
        """It starts once the lamp holds the position's outlook."""
        state = self._state
        game = state.game
        state.avoid = state.better = state.selected = -1
        move = -1 if state.lamp == LOST else self._coach.hint()
        if move >= 0:
            state.outlook = state.lamp
            state.hint = move
            state.cursor = stops_in(game, move)[0]
            if state.lamp == WINNABLE:
                state.tell("Hint: " + move_words(game, move))
            else:
                state.tell("Only a guess: " + move_words(game, move), HAZE)
            return
        if state.lamp != LOST:
            state.outlook = state.lamp
            state.hint = TAKE_BACK if game.moves else -1
            state.tell("Only a guess: undo", HAZE)
            return
        self._coach.ask_why()
        yield True
        state.outlook = LOST
        state.hint = TAKE_BACK if game.moves else -1
        state.choice = 0
        reason = self._coach.reason
        state.why = (reason.kind, reason.places) if reason else None
        cause = self._explain(game)
        state.tell(cause + ("No win from here: undo" if game.moves else "It cannot be won"), CORAL)
        if reason and reason.kind == "passes" and game.moves:
            self._coach.ask_rewind()
            yield False
            if self._coach.losing_move >= 0:
                better = move_words(game, self._coach.better_move)
                number = self._coach.safe_moves + 1
                state.tell("%sBetter at move %d: %s" % (cause, number, better), CORAL)

    def _offer_rewind(self) -> None:
        state = self._state
        words = "Still winnable after move %d" % self._safe
        if self._losing >= 0:
            losing = move_words(state.game, self._losing)
            words = "%sLost at move %d: %s" % (self._cause, self._safe + 1, losing)
        stay = ("Stay here", state.dismiss)
        state.offer(words, (("Go back", self._go_back), stay, ("Show win", self._show_win)))

    def _find_last_win(self) -> Generator[bool, None, bool]:
        """Whether there is an earlier position to go back to. If not, the table says why."""
        coach = self._coach
        state = self._state
        game = state.game
        coach.ask_rewind()
        yield True
        self._safe = coach.safe_moves
        self._losing = coach.losing_move
        self._better = coach.better_move
        self._cause = ""
        if coach.never_winnable or self._losing >= 0:
            self._cause = self._explain(game.copy(self._safe + 1))
        self._marked = state.marked
        if coach.never_winnable:
            options = (("New game", self._new_game), ("Stay here", state.dismiss))
            state.offer(self._cause + "This deal was never winnable", options)
        elif self._safe == game.moves:
            state.tell("This game can still be won")
        elif self._safe < 0:
            state.tell("Too hard to tell", HAZE)
        return 0 <= self._safe < game.moves

    def _explain(self, lost: Game) -> str:
        """Mark the cards of the coach's reason, and return it as a line with its end."""
        reason = self._coach.reason
        if not reason:
            return ""
        with Borrowed():
            from pyramid.ui.table.reasons import explain
        words, self._state.marked = explain(lost, reason)
        self._coach.reason = None  # or it would keep its code in the heap
        return "%s\n" % words

    def _go_back(self) -> None:
        state = self._state
        self._stage.session.go_back(self._safe)
        self._advice.position_changed()
        if self._losing >= 0:
            state.avoid = self._losing
            state.better = self._better
            state.marked = self._marked
            moves = (move_words(state.game, self._losing), move_words(state.game, self._better))
            state.tell(self._cause + "Not %s, but %s" % moves, CORAL)

    def _show_win(self) -> None:
        self._advice.question = SHOW_WIN  # to be asked again, if there is no room for this
        line = self._coach.winning_line()
        self._stage.open(catalog.replay, self._state.game.copy(self._safe), line)

    def _new_game(self) -> None:
        self._stage.start(self._stage.session.new_game)
