"""The backlight and the amplifier, dimming and sleep, and the battery gauge."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import BRIGHTNESS, QUIET, SOUND
from pyramid.ui.platform import BACKLIGHT_PERCENTS, CHARGING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.session import Session
    from pyramid.ui.navigator import Navigator
    from pyramid.ui.platform import Platform

DIM_MS = 60_000
SLEEP_MS = 180_000
_GAUGE_MS = const(10_000)
_LOW = const(10)  # percent
_NOISE = const(4)  # percent
_EMPTY_READINGS = const(3)  # in a row, so that one dip under load is not taken for the end


def _bars(charge: int) -> int:
    """0 to 3; 4 while charging; -1 where the battery cannot be sensed."""
    bars = (charge > _LOW) + (charge >= 40) + (charge >= 70) + (charge == CHARGING)
    return bars if charge >= 0 else -1


class Power:
    def __init__(self, platform: Platform, session: Session, navigator: Navigator) -> None:
        self._platform = platform
        self._session = session
        self._navigator = navigator
        self.idle_ms = 0  # since the last press, up to SLEEP_MS
        self.bars = -1
        self._gauge_ms = self._percent = self._empty = self._loudness = 0

    def tick(self, ms: int) -> int:
        """Let time pass, and return how much of it the screen was bright for."""
        before = self.idle_ms
        self.idle_ms = min(before + ms, SLEEP_MS)
        self._gauge_ms -= ms
        if self._gauge_ms <= 0:
            self._gauge_ms = _GAUGE_MS
            self._read_gauge()
        return max(0, min(ms, DIM_MS - before))

    def wake(self) -> bool:
        """Note that the player is there. False if the screen was dark: that press only wakes."""
        was_lit = self.idle_ms < SLEEP_MS
        self.idle_ms = 0
        return was_lit

    def light(self) -> None:
        """Set the backlight and the sound. Dimming is a rest point, so it saves."""
        platform = self._platform
        session = self._session
        percent = BACKLIGHT_PERCENTS[session.get(BRIGHTNESS)]
        if self.idle_ms >= DIM_MS:
            percent = 0 if self.idle_ms >= SLEEP_MS else percent // 4
        if percent != self._percent:
            self._percent = percent
            platform.backlight(percent)
            if self.idle_ms >= DIM_MS:
                self._navigator.holding = False  # a jammed button must not keep the game busy
                session.saver.flush()
        loudness = 2 - session.get(QUIET) if percent and session.get(SOUND) else 0
        if loudness != self._loudness:
            self._loudness = loudness
            platform.volume(bool(session.get(QUIET)))
            platform.amplifier(loudness > 0)

    def _read_gauge(self) -> None:
        charge = self._platform.battery()
        bars = _bars(charge)
        if 0 <= self.bars < bars < 4:  # a fall shows at once, a rise once it is more than noise
            bars = max(self.bars, _bars(charge - _NOISE))
        if bars != self.bars:
            self.bars = bars
            self._navigator.state.show_battery(bars)
            if not bars:
                self._session.saver.flush()
        self._empty = 0 if charge else self._empty + 1
        if self._empty == _EMPTY_READINGS:
            self._session.saver.flush()
            self._navigator.clear()  # which makes room for the notice
            self._platform.shut_down()
