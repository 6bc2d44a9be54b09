"""The lesson: prompts on the table that follow what the player does. It is borrowed while it runs.

Its progress is the bits of the ledger's LESSON. A prompt is about the next move of a win, so that
following the lesson never loses the game.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.coach import WINNABLE
from pyramid.core.ledger import LESSON
from pyramid.core.rules import DRAW, places
from pyramid.ui.drawing.words import card_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage
    from pyramid.ui.table.advice import Advice

_RUNNING = const(1)
_FIRST = const(2)  # nobody asked for it, so it does not count as help
_PAIR = const(4)  # this and the rest: the player has done it, or has passed it by
_KING = const(8)
_DRAW = const(16)
_UNDO = const(32)
_PATIENCE = const(3)  # moves for which a prompt is left up in vain
# What is taught, then how to do it with buttons, and with a finger.
_PROMPTS = {
    _PAIR: (
        "Pairs make 13, like %s and %s\n",
        "{left} {right} move. Press {a} on each",
        "Tap one, then the other",
    ),
    _KING: ("A king is 13 by itself\n", "Press {a} on %s", "Tap %s to remove it"),
    _DRAW: ("Draw to find a partner\n", "Press {b} to turn up a card", "Tap the stock, or Draw"),
    _UNDO: ("Any move can be taken back\n", "Press {select} to undo", "Tap Undo to try it"),
    _RUNNING: ("Clear it all! ", "{hint} for a hint", "Tap Hint for help"),
    0: ("Play on. ", "{hint} for a hint", "Tap Hint for help"),
}


def _kind(move: int) -> int:
    return _DRAW if move >= DRAW else _KING if len(places(move)) == 1 else _PAIR


class Lesson:
    def __init__(self, stage: Stage, advice: Advice) -> None:
        self._stage = stage
        self._session = stage.session
        self._state = advice.state
        self._coach = advice.coach
        self._teaching = self._ignored = 0

    def observe(self, move: int) -> int:
        """The player has made a move, or with -1, has taken one back. Returns the new `LESSON`."""
        done = _kind(move) if move >= 0 else _UNDO
        self._ignored = 0 if done == self._teaching else self._ignored + 1
        if self._ignored >= _PATIENCE:
            done |= self._teaching
            self._ignored = 0
        if self._state.game.is_won() or done & _RUNNING:
            self._state.prompt = ""
            return 0
        return self._session.get(LESSON) | done

    def prompt(self) -> None:
        """Say what comes next, once the coach has judged the position."""
        with Borrowed():
            from pyramid.ui.prompts import says
        session = self._session
        state = self._state
        game = state.game
        learnt = session.get(LESSON)
        move = self._coach.hint()
        kind = _kind(move)
        cards = [card_words(game.cards[place]) for place in places(move)]
        teaching = kind
        if move < 0 or learnt & kind:
            move = -1
            teaching = 0
            if learnt & _PAIR and learnt & _DRAW:
                if not learnt & _UNDO and game.moves:
                    teaching = _UNDO
                elif learnt & _KING:
                    teaching = _RUNNING  # the last word: once it is passed by, the lesson is over
        what, by_buttons, by_touch = _PROMPTS[teaching]
        words = what + says(self._stage, by_buttons, by_touch)
        state.prompt = words % tuple(cards) if "%" in words else words
        if teaching != self._teaching:
            self._teaching = teaching
            self._ignored = 0
        if move >= 0 and state.lamp == WINNABLE and not learnt & _FIRST:
            session.note_help()
        state.better = move
        state.shown = None  # the same words may have to stand elsewhere
        state.stale = True
