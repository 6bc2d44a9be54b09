"""Runs the effects that show moves as they happen. The game itself is already past them.

An effect is a generator that sets the moving items for the time `ms`, and yields. So it takes the
same time at any frame rate, and can be dropped at any frame.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.screen import Stage
    from pyramid.ui.table.effects import Effects
    from pyramid.ui.table.view import TableView

_FRAME_MS = const(20)
_LONGEST_STEP_MS = const(40)  # more than this was spent on something other than showing


class Motion:
    _effect: Iterator[None] | None

    def __init__(self, stage: Stage, view: TableView) -> None:
        self._state = view.state
        self._view = view
        self._stage = stage
        self.ms = self._due = 0
        self._loaded: Effects | None = None
        if not stage.starved:  # else they wait for a move, and leave their room to others meanwhile
            self.effects()
        self.start(None)

    def effects(self) -> Effects:
        if not self._loaded:
            with Borrowed(not self._stage.session.tight):
                from pyramid.ui.table.effects import Effects
            self._loaded = Effects(self, self._stage, self._view)
        return self._loaded

    def is_moving(self) -> bool:
        return self._effect is not None

    def start(self, effect: Iterator[None] | None) -> None:
        self._effect = effect
        self._view.settle()
        self.hold(())
        self.ms = 0
        if effect:
            self._next_frame()

    def stop(self) -> None:
        """Cut it short: the table is drawn as it stands."""
        if self._effect:
            self.start(None)

    def tick(self, ms: int) -> None:
        self.ms += min(ms, _LONGEST_STEP_MS)
        if self._effect and self.ms >= self._due:
            self._next_frame()

    def hold(self, piles: tuple[int, ...]) -> None:
        self._view.held = piles
        self._state.moved = self._state.stale = True

    def _next_frame(self) -> None:
        assert self._effect
        self._state.stale = True
        try:
            next(self._effect)
        except StopIteration:
            self.start(None)
        self._due = self.ms + _FRAME_MS
