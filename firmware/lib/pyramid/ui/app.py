"""The game loop: it keeps time, takes buttons, paints, and gives spare time to the coach."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.deals import Dealer
from pyramid.core.ledger import BRIGHTNESS
from pyramid.core.session import Session
from pyramid.ui.drawing.scene import Scene
from pyramid.ui.platform import BACKLIGHT_PERCENTS, PRESSED, Platform, ticks_diff
from pyramid.ui.table.state import TableState

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.remote.console import Console
    from pyramid.ui.table.view import TableView

_SECOND = const(1000)
_MOST_TRIES = const(3)  # to make room, without the game coming to rest between them


class App:
    def __init__(self, platform: Platform, tight: bool = False) -> None:
        """A heap that is `tight` has no room to keep code that is not in use."""
        self.platform = platform
        self.scene = scene = Scene(platform)
        self.session = session = Session(Dealer(platform.root + "packs/", platform.shelf), tight)
        session.lean_easy = True
        session.open(platform.nvm, platform.nvm_appends, scene.spare, platform.ram)
        view = self._show_saved_game()

        # The player can study the cards while the rest is loaded. Presses wait in their queue.
        from pyramid.ui.buttons import Buttons
        from pyramid.ui.navigator import Navigator
        from pyramid.ui.power import Power

        self.navigator = Navigator(platform, session, scene, view)
        self.power = Power(platform, session, self.navigator)
        self.buttons = Buttons(platform, self.navigator, self.power)
        self.busy = True  # the game has not come to rest
        self._has_garbage = self.sandboxed = False
        self._rested_ms = self._tries = 0
        self._console: Console | None = None
        self._now = platform.ticks()

    def step(self) -> int:
        """Do the next small piece of work. Returns the milliseconds for which it may sleep."""
        try:
            return self._work()
        except MemoryError:
            if self._tries == _MOST_TRIES or self.session.is_changing:
                raise  # there is no more to free, or the ledger is half changed
        self._tries += 1
        self.navigator.make_room()
        self.platform.collect_garbage()
        if self._console:
            self._console.catch_up()
        return 0

    def sandbox(self, on: bool) -> None:
        """Play on a save of no consequence, or go back to the owner's."""
        self.sandboxed = on
        self.session.saver.flush()
        nvm = bytearray(b"\xff") * 2048 if on else self.platform.nvm
        appends = on or self.platform.nvm_appends
        self.navigator.begin(self.session.open, nvm, appends, self.scene.spare, self.platform.ram)
        self.power.wake()

    def _show_saved_game(self) -> TableView | None:
        """Paint and light a game that is under way. Returns its view, for the table to take on."""
        session = self.session
        scene = self.scene
        if not session.game.moves or session.game.is_won():
            return None
        with Borrowed(not session.tight):
            from pyramid.ui.table.view import TableView
        state = TableState()
        state.reset(session.game)
        view = TableView(session, scene, state)
        view.draw()
        while scene.dirty:
            scene.paint_next()
        self.platform.backlight(BACKLIGHT_PERCENTS[session.get(BRIGHTNESS)])
        return view

    def _work(self) -> int:
        navigator = self.navigator
        state = navigator.state
        scene = self.scene
        now = self.platform.ticks()
        ms = ticks_diff(now, self._now)
        self._now = now
        bright_ms = self.power.tick(ms)
        clock_ms = self.session.ledger.clock_ms
        busy = navigator.tick(ms, bright_ms)
        self._read_buttons()
        self._listen()
        if self._console:
            self._console.catch_up()
        if state.stale:
            navigator.draw()
            state.stale = False
            self._rested_ms = 0
            self._has_garbage = busy = True
        worked = True
        if scene.dirty:
            while scene.dirty and not state.stale:
                scene.paint_next()
                self._read_buttons()
        elif self._has_garbage and not busy:
            # A collection takes 20 ms. Right after a move is shown, no next press is waiting.
            self._has_garbage = False
            self.platform.collect_garbage()
        else:
            self._rested_ms = 0 if busy else min(self._rested_ms + ms, _SECOND)
            worked = navigator.work(self._rested_ms)
        self.power.light()
        sounding = navigator.sound.tick(ms)
        self.busy = busy or state.stale or self._has_garbage or bool(scene.dirty)
        idle = 0 if worked else 2 if busy or sounding else 10 if navigator.holding else 20
        if idle == 20 and self._rested_ms >= _SECOND:
            # Nothing is due before the clock's next second, if that is running.
            counted = self.session.ledger.clock_ms
            idle = _SECOND - (counted % _SECOND if counted != clock_ms else 0)
        if not self.busy:
            self._tries = 0
        return self._console.tick(ms, idle) if self._console else idle

    def _read_buttons(self) -> None:
        event = self.platform.button()
        while event >= 0:
            if self.sandboxed and event >= PRESSED:
                self.sandbox(False)  # the owner is back, so whoever was testing has gone
            else:
                self.buttons.physical(event)
            event = self.platform.button()
        self.buttons.repeat()

    def _listen(self) -> None:
        """The console's code is loaded at the first request from a PC."""
        line = self.platform.listen()
        if line is not None:
            if not self._console:
                from pyramid.ui.remote.console import Console

                self._console = Console(self)
            self._console.request(line)
            self._tries = 0  # a PC may send many before the game can come to rest
