"""The table: what each button does in play."""

from __future__ import annotations

from pyramid.core.ledger import LAMP
from pyramid.core.rules import DRAW, RECYCLE, removal
from pyramid.ui import sound
from pyramid.ui.advice import Advice
from pyramid.ui.cursor import nearest, place_at, stops, stops_in
from pyramid.ui.layout import STOCK, WASTE
from pyramid.ui.platform import LEFT, RIGHT, SELECT, START, UP, A, B
from pyramid.ui.screen import Screen
from pyramid.ui.theme import CORAL, IVORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pyramid.ui.app import App
    from pyramid.ui.table_view import TableView

_DUST_FRAMES = 3
_FRAME_MS = 40


class Table(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.view: TableView | None = None  # only while the table is on the screen
        self.stuck = False
        self.advice = Advice(self)
        self.cursor = self._last_place = 24
        self._b_draws = self._b_recycles = False

    def changed(self) -> None:
        """Take up a new position."""
        game = self.session.game
        self.stops = stops(game)
        self.cursor = nearest(self.stops, self.cursor)
        self.selected = -1
        self.stuck = game.is_stuck()
        self.sweep: list[int] = []  # moves of the game finishing itself, made but not yet shown
        self.dust: list[int] = []  # stops whose cards are crumbling
        self.dust_frame = self._dust_ms = 0
        self.advice.reset()
        self.moved = True  # the view's cards and counters are out of date
        self.dismiss()
        if self.session.values[LAMP]:
            self.session.note_help()

    def refresh(self) -> None:
        self.app.stale = True

    def tell(self, note: str, colour: int = IVORY) -> None:
        """Show a message until the next press."""
        self.note = note
        self.note_colour = colour
        self.refresh()

    def offer(self, note: str, option: tuple[str, Callable[[], None]]) -> None:
        self.tell(note, CORAL)
        self.options = (option, ("Stay here", self.dismiss))
        self.offering = True
        self.choice = 0

    def dismiss(self) -> None:
        app = self.app
        self.tell("")
        self.offering = False
        self.choice = 0
        self.options = ()
        if self.stuck:
            self.options = (
                ("Undo move", self.undo),
                ("Rewind", self.advice.ask_rewind),
                ("Restart", app.restart),
                ("New game", app.new_game),
            )

    def press(self, button: int, repeats: int) -> None:
        if not self.session.game.pyramid:
            self._sweep_on()  # any press hurries the finish
            return
        if repeats:
            self._repeat(button, repeats)
            return
        was_asking = self.advice.question
        self.advice.cancel()
        self._b_draws = False
        if not self.offering:
            self.tell("")
        if was_asking and button in (A, B):
            return
        if button == START:
            self.app.pause()
        elif button == SELECT:
            self.undo()
        elif button in (LEFT, RIGHT):
            self._step(button)
        elif button == B:
            self._back()
        elif self.options:
            if button == A:
                self.options[self.choice][1]()
        elif button == A:
            self.choose()
        else:
            self._jump()

    def release(self, button: int, repeats: int) -> None:
        # B recycles as it comes up, so that holding it can never spend a pass.
        if self._b_recycles and button == B and not repeats:
            self.play(RECYCLE)
        self._b_recycles = False

    def tick(self, ms: int) -> bool:
        if not self.dust:
            return self.advice.is_waiting()
        self._dust_ms += min(ms, 10)  # a long step was spent painting, not showing
        if self._dust_ms >= _FRAME_MS:
            self._dust_ms = 0
            self.dust_frame += 1
            self.refresh()
            if self.dust_frame == _DUST_FRAMES:
                self._sweep_on()
        return True

    def draw(self) -> None:
        if not self.view:
            self.view = self.app.platform.borrow("ui.table_view").TableView(self)
        self.view.draw()

    def spot(self, stop: int) -> tuple[int, int]:
        layout = self.scene.layout
        x, y = layout.spot(stop, self.session.game.open_rules)
        return x, y - layout.lift if stop == self.selected else y

    def choose(self) -> None:
        """A, at the cursor."""
        game = self.session.game
        place = place_at(game, self.cursor)
        if place < 0:
            self.play(game.turn())
        elif game.ranks[place] == 13:
            self.play(removal(place, place))
        elif self.cursor == self.selected:
            self.selected = -1
        elif self.pairs_with_selected(self.cursor):
            self.play(removal(place, place_at(game, self.selected)))
        else:
            self._select()

    def pairs_with_selected(self, stop: int) -> bool:
        if self.selected < 0 or stop == STOCK:
            return False
        game = self.session.game
        return game.ranks[place_at(game, stop)] + game.ranks[place_at(game, self.selected)] == 13

    def play(self, move: int) -> None:
        game = self.session.game
        dust = stops_in(game, move) if move < DRAW else []
        made = self.session.play(move)
        if not made:
            self.selected = -1
            self.tell("No more draws" if game.talon else "The stock is used up", CORAL)
            self.app.sound.play(sound.REFUSE)
            return
        was_stuck = self.stuck
        self.changed()
        self.dust = dust
        self.sweep = made[1:]
        tune = sound.REMOVE if move < DRAW else sound.DRAW if move == DRAW else sound.RECYCLE
        self.app.sound.play(sound.STUCK if self.stuck and not was_stuck else tune)

    def undo(self) -> None:
        move = self.session.undo()
        if move < 0:
            self.selected = -1
            self.tell("Nothing to undo")
            return
        self.changed()
        self.app.sound.play(sound.UNDO)

    def _repeat(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT):
            self._step(button)
        elif button == UP and repeats == 1:
            self.dismiss()
            self.advice.ask_hint()
        elif not repeats & 1:
            return  # moves repeat at half the cursor's rate
        elif button == SELECT:
            self.undo()
        elif button == B and self._b_draws and self.session.game.turn() == DRAW:
            self.play(DRAW)

    def _step(self, button: int) -> None:
        by = 1 if button == RIGHT else -1
        if self.options:
            self.step_choice(by)
        else:
            self.cursor = self.stops[(self.stops.index(self.cursor) + by) % len(self.stops)]

    def _jump(self) -> None:
        if self.cursor >= WASTE:
            self.cursor = nearest(self.stops, self._last_place)
        else:
            self._last_place = self.cursor
            self.cursor = nearest(self.stops, WASTE)

    def _back(self) -> None:
        if self.offering:
            self.dismiss()
        elif self.selected >= 0:
            self.selected = -1
        else:
            move = self.session.game.turn()
            self._b_draws = move == DRAW
            self._b_recycles = move == RECYCLE
            if move != RECYCLE:
                self.play(move)

    def _select(self) -> None:
        self.selected = self.cursor
        self.app.sound.play(sound.SELECT)
        hinted = stops_in(self.session.game, self.advice.hint)
        at = self.stops.index(self.cursor)
        for stop in (hinted if self.cursor in hinted else []) + self.stops[at:] + self.stops[:at]:
            if self.pairs_with_selected(stop):
                self.cursor = stop
                return

    def _sweep_on(self) -> None:
        """End the crumbling, and go on to the next cards if the game is finishing itself."""
        self.dust = []
        self.dust_frame = self._dust_ms = 0
        self.refresh()
        if self.sweep:
            self.dust = stops_in(self.session.game, self.sweep.pop(0))
            self.moved = True
            self.app.sound.play(sound.REMOVE)
        elif not self.session.game.pyramid:
            self.app.celebrate()
