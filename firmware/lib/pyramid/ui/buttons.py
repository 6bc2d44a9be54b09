"""Turns button events into presses, repeats and releases on the screen that is showing."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import LEFT_HANDED
from pyramid.ui.platform import OWN, PRESSED, SWAPPED, ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.navigator import Navigator
    from pyramid.ui.platform import Platform
    from pyramid.ui.power import Power

REPEAT_DELAY_MS = 400
REPEAT_MS = 110


class Buttons:
    def __init__(self, platform: Platform, navigator: Navigator, power: Power) -> None:
        self._platform = platform
        self._navigator = navigator
        self._power = power
        self._held = self._repeats = self._pressed_at = 0

    def physical(self, event: int) -> None:
        """An event from the platform. A setting may swap a handheld's own buttons about."""
        if self._platform.controls == OWN and self._navigator.session.get(LEFT_HANDED):
            event = SWAPPED[event % PRESSED] + event // PRESSED * PRESSED
        self.event(event)

    def event(self, event: int) -> None:
        """A button went down (its number + PRESSED) or came up."""
        navigator = self._navigator
        second = navigator.holding and event >= PRESSED
        if second and navigator.screen().chord(self._held, event - PRESSED):
            self._power.wake()
            self._repeats += 1  # so that the held button does nothing more of its own
            navigator.refresh()
            return
        if second or (navigator.holding and event == self._held):
            navigator.holding = False
            navigator.screen().release(self._held, self._repeats)
        if event >= PRESSED and self._power.wake():
            navigator.holding = True
            self._held = event - PRESSED
            self._press(0)

    def repeat(self) -> None:
        """Press a held button again when its time has come."""
        if self._navigator.holding:
            delay = REPEAT_MS if self._repeats else REPEAT_DELAY_MS
            if ticks_diff(self._platform.ticks(), self._pressed_at) >= delay:
                self._press(self._repeats + 1)

    def _press(self, repeats: int) -> None:
        self._repeats = repeats
        self._pressed_at = self._platform.ticks()
        self._navigator.screen().press(self._held, repeats)
        self._navigator.refresh()
