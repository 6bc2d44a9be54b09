"""Puts the table's questions to the coach, a slice at a time, and keeps the lamp."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.coach import LOST, UNKNOWN, Coach
from pyramid.core.ledger import LAMP, LESSON
from pyramid.ui.drawing.theme import HAZE
from pyramid.ui.screen import HINT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.ui.screen import Command, Stage
    from pyramid.ui.table.state import TableState

_HEAD_START_MS = const(250)  # a pause this long is worth a search that nobody asked for yet


class Advice:
    def __init__(self, stage: Stage, state: TableState) -> None:
        self._stage = stage
        self.state = state
        self.coach = Coach()
        self._game: Game | None = None  # the one that it follows
        self.question: Command | None = None  # until it has been answered in full
        self._judging = self._posed = False
        self._steps: Iterator[bool] | None = None

    def position_changed(self) -> None:
        session = self._stage.session
        state = self.state
        if session.game is not self._game:
            self._game = session.game
            line = session.record.line if session.record else None
            self.coach.start(session.game, line, session.unwinnable)
        state.reset(session.game)
        self._steps = self.question = None
        self.is_asking = False
        self._posed = state.stuck
        self._judging = False
        if state.stuck:
            state.lamp = LOST
        self.coach.cancel()
        # Every position's outlook is wanted.
        self.watching = bool(session.get(LAMP) or session.get(LESSON)) and session.allows_help()
        if self.watching and session.get(LAMP):
            session.note_help()
        self.moves = session.game.moves  # as it last saw them

    def release(self) -> None:
        """Give back the search's heap. A judgement that it was making starts again later."""
        self.coach.release()
        self._steps = None
        self._posed = self._posed and not self._judging
        self._judging = False

    def ask(self, question: Command) -> None:
        """Start one of the questions in `answers`."""
        self.cancel()
        self._stage.session.note_help()
        if question != HINT:  # it takes the coach from a judgement that is under way
            self._posed = self._posed and not self._judging
            self._judging = False
        elif self.state.lamp == UNKNOWN and not self._judging:
            self._pose()
        self._steps = self._answer(question)
        self.question = question
        self.is_asking = True  # the player has no answer yet
        self._slices = 0

    def cancel(self) -> None:
        """Stop waiting for an answer."""
        if self._steps and not self._judging:
            self.coach.cancel()
        self._steps = self.question = None
        self.is_asking = False

    def is_waiting(self) -> bool:
        """Whether something on the screen waits for the coach."""
        unjudged = self._judging or not (self._posed or self.state.offering)
        return bool(self._steps) or (self.watching and unjudged)

    def work(self, rested_ms: int) -> bool:
        """Do one slice of whatever is wanted; False if nothing is."""
        if self._judging or (self._steps and self.coach.busy):
            self.coach.think()
            if self._judging:
                self._read_lamp()
            if self.is_asking:
                self._slices += 1
                if self._slices & 63 == 8:
                    self.state.tell("Thinking" + "." * (1 + (self._slices >> 6) % 3), HAZE)
        elif self._steps:
            try:
                self.is_asking = next(self._steps)
            except StopIteration:
                self.cancel()
        elif self.state.offering:
            return False  # the coach keeps the answer that is on offer
        elif not self._posed and (rested_ms >= _HEAD_START_MS or self.watching):
            self._pose()
        else:
            return False
        return True

    def _answer(self, question: Command) -> Iterator[bool]:
        """Its code is loaded at the first step: after the press is shown, and the outlook known."""
        with Borrowed():
            from pyramid.ui.table.answers import Answers
        yield from Answers(self._stage, self).answer(question)

    def _pose(self) -> None:
        self._posed = True
        self.coach.ask()
        self._read_lamp()

    def _read_lamp(self) -> None:
        self._judging = self.coach.busy
        if self.state.lamp != self.coach.outlook:
            self.state.lamp = self.coach.outlook
            if self.watching:
                self.state.stale = True
