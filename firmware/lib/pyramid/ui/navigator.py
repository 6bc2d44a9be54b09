"""Which screen is showing, and the way back from it. It is the screens' `Stage`.

Only one screen's code is in the heap at a time. Where the heap is tight, the coach's search takes
turns with the table's code too: the cards stay on the panel meanwhile, and any press ends the turn.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed, let_go
from pyramid.core.ledger import LESSON, RUN
from pyramid.core.saves import NEWER
from pyramid.ui import catalog
from pyramid.ui.drawing.theme import CORAL
from pyramid.ui.platform import TAPS
from pyramid.ui.screen import Screen
from pyramid.ui.sound import Sound
from pyramid.ui.table.advice import Advice
from pyramid.ui.table.message import show_message
from pyramid.ui.table.state import TableState

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Unpack

    from pyramid.core.session import Session
    from pyramid.ui.drawing.scene import Scene
    from pyramid.ui.platform import Platform
    from pyramid.ui.screen import Action, Arguments, Command, Stage
    from pyramid.ui.table.view import TableView

_MAX_CLOCK_MS = const(999_999_999)
_FIRST_LESSON = const(3)  # it is running, and nobody asked for it: see `table.lesson`


class Navigator:
    def __init__(
        self, platform: Platform, session: Session, scene: Scene, view: TableView | None
    ) -> None:
        """`view` is that of a table which is on the screen already."""
        self.session = session
        self.scene = scene
        self.sound = Sound(platform, session)
        self.platform = platform
        self.state = view.state if view else TableState()
        self.advice = Advice(self, self.state)
        self.starved = False
        self.holding = False  # the button that is down went down on this screen
        # The screens open above the table: each one's opener, arguments, choice or -1, and toggle.
        self.trail: list[list[Any]] = []
        self._screen: Screen | None = None
        self.name = ""  # of the screen that was last loaded
        self._view = view
        self._start: tuple[Callable[..., None], tuple[object, ...]] | None = None
        self._command: Command | None = None  # for the table, once it is loaded
        self._searching = False  # in the table's place
        if view:
            self.advice.position_changed()
            self._announce()
            return
        if session.first_game and session.saver.status != NEWER:
            session.set(LESSON, _FIRST_LESSON)
        self.show_game()

    def screen(self) -> Screen:
        """The screen that is showing. It is loaded only now, when the last one's code has gone."""
        if self._start:
            action, arguments = self._start
            try:
                action(*arguments)
                self._start = None
                self.show_game()
            except ValueError as error:
                self._start = None
                self.open(catalog.notice, str(error))
        if self._searching:
            self._searching = False
            self.advice.release()
        while not self._screen:
            self._screen = screen = self._load()
            self.name = screen.name
            command = self._command
            self._command = None
            if command:
                screen.obey(command)
        return self._screen

    def on_table(self) -> bool:
        return not self.trail

    def tick(self, ms: int, bright_ms: int) -> bool:
        """Let time pass. The clock runs on the table, from the first move until the win."""
        ledger = self.session.ledger
        game = self.session.game
        if not self.trail and not game.is_won() and (game.moves or ledger.clock_ms):
            ledger.clock_ms = min(ledger.clock_ms + bright_ms, _MAX_CLOCK_MS)
        return self._searching or self.screen().tick(ms)

    def draw(self) -> None:
        if self._searching:
            show_message(self.scene, self.state)
        else:
            self.screen().draw()

    def work(self, rested_ms: int) -> bool:
        """Use spare time for one small piece of work; False if there is none."""
        advice = self.advice
        tight = self.session.tight
        if self._searching:
            if advice.is_waiting():
                advice.work(0)
            else:
                self.screen()
                self.refresh()
        elif tight and not self.trail and advice.coach.busy:
            if not advice.is_asking and (self.holding or self.screen().is_moving()):
                return False
            self._screen = None
            self._searching = True
            self.holding = False
        else:
            return self.screen().work(0 if tight else rested_ms)
        return True

    def refresh(self) -> None:
        self.state.stale = True

    def open(
        self, screen: Callable[[Stage, Unpack[Arguments]], Screen], *arguments: Unpack[Arguments]
    ) -> None:
        self.clear()
        for depth, entry in enumerate(self.trail):
            if entry[0] is screen:  # the way back never passes a screen twice
                del self.trail[depth:]
        self.trail.append([screen, arguments, -1, False])

    def back(self) -> None:
        self._screen = None
        self.trail.pop()
        if not self.trail or self.trail[-1][0] is catalog.victory:
            self.resume()
        else:
            self.clear()

    def resume(self, command: Command | None = None) -> None:
        self.clear()
        self.trail = []
        self.advice.position_changed()
        if self.session.game.is_won():
            self.open(catalog.victory, False)
        else:
            self._command = command

    def obey(self, command: Command) -> None:
        self.screen().obey(command)

    def end_game(self, action: Action, question: str = "", yes: str = "") -> None:
        if not self.session.in_progress():
            action()
        elif self.session.mode == RUN:
            self.screen().ask("End this run?", ("End run", action))
        else:
            self.screen().ask(question or "Give this game up?", (yes or "Give up", action))

    def start(
        self, action: Callable[[Unpack[Arguments]], None], *arguments: Unpack[Arguments]
    ) -> None:
        self.end_game(lambda: self.begin(action, *arguments))

    def restart(self) -> None:
        self.end_game(lambda: self.begin(self.session.restart), "Take back every move?", "Restart")

    def next_board(self) -> None:
        self.begin(self.session.start, RUN, self.session.number + 1)

    def begin(
        self, action: Callable[[Unpack[Arguments]], None], *arguments: Unpack[Arguments]
    ) -> None:
        """Start a game once the screen has left the heap. It does not ask, so no `Stage` has it."""
        self.clear()
        self._start = action, arguments

    def show_game(self) -> None:
        """Leave the menus for a game that has just been started."""
        self.state.cursor = 24
        self.state.to_deal = not self.session.game.moves
        self.resume()
        self._announce()

    def problem(self) -> str:
        """What is wrong with the save or the pack, if anything."""
        if self.session.saver.status == NEWER:
            return "Newer save found: not saving"
        problem = self.session.dealer.problem
        return problem and problem + ": deal unproven"

    def clear(self) -> None:
        """Let go of what was on the screen, to make room for what comes next."""
        if self.trail and self._screen:
            self.trail[-1][2:] = [self._screen.choice, self._screen.toggled]
        self._screen = self._view = None
        self._searching = False
        self.advice.release()
        self.state.shown = None
        self.scene.clear()
        self.sound.stop()  # or its note would last until the whole screen is painted
        self.refresh()
        self.holding = False

    def make_room(self) -> None:
        """The heap has run out. Let go of the screen, and go on with what was wanted."""
        advice = self.advice
        question = None if self.trail else advice.question
        self.starved = self.session.tight = True
        let_go()
        if question:  # the cards stay on the panel, while it is answered in the table's place
            self._screen = None
            advice.release()
            advice.ask(question)
            self._searching = True
            return
        self.clear()
        self.session.catch_up()
        if advice.moves != self.session.game.moves:  # it was in the middle of a move
            advice.position_changed()

    def _load(self) -> Screen:
        """Whatever a screen imports as it opens is borrowed with it."""
        if self.trail:
            opener, arguments, choice, toggled = self.trail[-1]
            with Borrowed():
                screen: Screen = self._fitting(opener)(self, *arguments)
            if choice >= 0:
                screen.choice = choice
                screen.toggled = toggled
            return screen
        view = self._view
        self._view = None
        # The table takes a quarter of a second to load, so it stays where there is room.
        with Borrowed(not self.session.tight):
            from pyramid.ui.table.table import Table

            if not view:
                from pyramid.ui.table.view import TableView
        view = view or TableView(self.session, self.scene, self.state)
        return self._fitting(Table)(self, self.advice, view)

    def _fitting(self, opener: Callable[..., Screen]) -> Callable[..., Screen]:
        if self.scene.layout.tall or self.platform.controls == TAPS:
            from pyramid.ui.tall.catalog import for_phone

            return for_phone(self, opener)
        return opener

    def _announce(self) -> None:
        session = self.session
        state = self.state
        if self.problem():
            state.tell(self.problem(), CORAL)
        elif session.unwinnable:
            state.tell("Cannot be won", CORAL)
        elif session.note:
            art = self.scene.art
            room = self.scene.layout.width * 7 // 8 - art.measure(session.note)
            state.tell(art.fit(session.pack, room) + session.note)
        elif session.level and state.to_deal:
            with Borrowed():
                from pyramid.ui.journey.nile import opening_words
            state.tell(*opening_words(session))
