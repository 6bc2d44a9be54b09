"""The coach's answers, as messages and marks on the table. It is borrowed for one question.

A question is a generator. It yields when it has set the coach to work, and goes on once the coach
is done. What it yields is whether the player is still without an answer meanwhile.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.coach import LOST, WINNABLE
from pyramid.ui.drawing.theme import CORAL, HAZE
from pyramid.ui.drawing.words import move_words
from pyramid.ui.screen import HINT, REWIND, SHOW_WIN
from pyramid.ui.table.state import TAKE_BACK, stops_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.ui.screen import Command, Stage
    from pyramid.ui.table.advice import Advice


def _because(words: str, cause: str) -> str:
    return words + (cause and ", because\n" + cause)


class Answers:
    def __init__(self, stage: Stage, advice: Advice) -> None:
        self._stage = stage
        self._advice = advice
        self._state = advice.state
        self._coach = advice.coach

    def answer(self, question: Command) -> Iterator[bool]:
        return self._hint() if question == HINT else self._look_back(question)

    def _hint(self) -> Iterator[bool]:
        """It starts once the lamp holds the position's outlook."""
        coach = self._coach
        state = self._state
        game = state.game
        state.avoid = state.better = state.selected = -1
        undo = TAKE_BACK if game.moves else -1
        if state.lamp != LOST:
            state.outlook = state.lamp
            move = state.hint = coach.hint()
            if move < 0:
                state.hint = undo
                state.tell("Only a guess: undo", HAZE)
                return
            state.cursor = stops_in(game, move)[0]
            words = move_words(game, move)
            if state.lamp == WINNABLE:
                state.tell("Hint: " + words)
            else:
                state.tell("Only a guess: " + words, HAZE)
            return
        coach.ask_why()
        yield True
        state.outlook = LOST
        state.hint = undo
        state.choice = 0
        reason = coach.reason
        state.why = (reason.kind, reason.places) if reason else None
        cause = self._explain(game)
        state.tell(_because("Undo: no win now" if game.moves else "It cannot be won", cause), CORAL)
        if reason and reason.kind == "passes" and game.moves:
            coach.ask_rewind()
            yield False
            if coach.losing_move >= 0:
                better = move_words(game, coach.better_move)
                number = coach.safe_moves + 1
                state.tell("Better at move %d: %s\nNow %s" % (number, better, cause), CORAL)

    def _look_back(self, question: Command) -> Iterator[bool]:
        """Find the last position that can be won, and go back to it, offer to, or show its win."""
        coach = self._coach
        state = self._state
        game = state.game
        coach.ask_rewind()
        yield True
        safe = coach.safe_moves
        cause = ""
        if coach.never_winnable or coach.losing_move >= 0:
            cause = self._explain(game.copy(safe + 1))
        with Borrowed():
            from pyramid.ui.table.rewind import Rewind
        rewind = Rewind(self._stage, self._advice, cause)
        stay = "Stay here", state.dismiss
        if coach.never_winnable:
            state.offer(_because("Never winnable", cause), (("New game", rewind.new_game), stay))
        elif safe < 0:
            state.tell("Too hard to tell", HAZE)
        elif question == SHOW_WIN:
            rewind.show_win()
        elif safe == game.moves:
            state.tell("This game can still be won")
        elif question == REWIND:
            rewind.go_back()
        else:
            words = "Still winnable after move %d" % safe
            if coach.losing_move >= 0:
                words = "Lost at move %d: %s" % (safe + 1, move_words(game, coach.losing_move))
                words += cause and ". Then\n" + cause
            state.offer(words, (("Go back", rewind.go_back), stay, ("Show win", rewind.show_win)))

    def _explain(self, lost: Game) -> str:
        """Mark the cards of the coach's reason, and return it in words."""
        reason = self._coach.reason
        if not reason:
            return ""
        with Borrowed():
            from pyramid.ui.table.reasons import explain
        words, self._state.marked = explain(lost, reason)
        self._coach.reason = None  # or it would keep its code in the heap
        return words
