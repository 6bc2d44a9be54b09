"""The table: what each button does in play."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.ledger import AUTO_KINGS, LESSON, STOP_AT_MATCH, TRACKING
from pyramid.core.rules import DRAW, RECYCLE, places, removal
from pyramid.ui import catalog, sound
from pyramid.ui.drawing.layout import WASTE
from pyramid.ui.drawing.theme import CORAL
from pyramid.ui.drawing.words import rank_words
from pyramid.ui.platform import DOWN, LEFT, RIGHT, SELECT, START, TAPS, UP, A, B
from pyramid.ui.screen import FINISH, HINT, REDO, TRACKER, UNDO, Screen
from pyramid.ui.table.message import PANEL, show_message
from pyramid.ui.table.motion import Motion
from pyramid.ui.table.state import nearest, place_at, stops_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from pyramid.core.game import Game
    from pyramid.ui.drawing.scene import Item, Scene
    from pyramid.ui.screen import Command, Option, Stage, Target
    from pyramid.ui.table.advice import Advice
    from pyramid.ui.table.lesson import Lesson
    from pyramid.ui.table.view import TableView


class Table(Screen):
    def __init__(self, stage: Stage, advice: Advice, view: TableView) -> None:
        super().__init__(stage)
        self.state = state = advice.state
        self.advice = advice
        self._view = view
        self._motion = Motion(stage, view)
        self._lesson: Lesson | None = None
        if self._is_teaching():
            with Borrowed():
                from pyramid.ui.table import lesson
            self._lesson = lesson.Lesson(stage, advice)
        self._strip: Callable[[Scene, Game, int], list[Item]] | None = None  # the tracker's code
        self._tracked = False  # it shows the present position
        state.by_touch = stage.platform.controls == TAPS
        self._b_draws = self._b_recycles = False
        self._finish_from = -1  # the move at which a held A finishes
        self._settle()
        if state.to_deal:
            state.to_deal = False  # first, so that a heap with no room for it goes without
            self._motion.effects().deal()
        state.moved = True

    def _settle(self) -> None:
        state = self.state
        state.can_finish = False
        is_over = state.stuck or self.session.run_over
        self._prompted = is_over or state.game.is_won()
        if not state.fresh:
            return
        self._tracked = False
        if not self._lesson:  # whose prompt stays until it has the next
            state.prompt = ""
        if is_over:
            with Borrowed():
                from pyramid.ui.table.stuck import fill_panel
            fill_panel(self.stage, state)
        state.fresh = False

    def _changed(self) -> None:
        self.advice.position_changed()
        self._motion.stop()
        self._settle()

    def obey(self, command: Command) -> None:
        """Do what a menu or the console asks for, whatever panel is up."""
        self.advice.cancel()
        self.state.dismiss()
        if command == TRACKER:
            self.session.set(TRACKING, 1 - self.session.get(TRACKING))
        elif command == FINISH:
            self._play_out()
        elif not self.session.allows_help():
            self._refuse("No undo or coach in a run")
        elif command == UNDO:
            self._undo()
        elif command == REDO:
            self._redo()
        else:
            self.advice.ask(command)

    def press(self, button: int, repeats: int) -> None:
        state = self.state
        if not repeats:
            self._motion.stop()
        if state.game.is_won():
            self._celebrate()
            return
        if repeats:
            self._repeat(button, repeats)
            return
        if state.guard_ms and button in (LEFT, RIGHT, A):
            return
        was_asking = self.advice.is_asking
        self.advice.cancel()
        self._b_draws = False
        self._finish_from = state.game.moves if state.can_finish else -1
        if state.carried:
            state.carried = []
            state.moved = True
        if not state.offering:
            state.tell("")
        if was_asking and button in (A, B):
            return
        if button == START:
            self.stage.open(catalog.pause)
        elif button == SELECT:
            self.obey(UNDO)
        elif button in (LEFT, RIGHT):
            self._step(button)
        elif button == B:
            self._back()
        elif state.options:
            if button == A:
                state.options[state.choice][1]()
        elif button == A:
            self._choose()
        else:
            self._jump()

    def release(self, button: int, repeats: int) -> None:
        # B recycles as it comes up, so that holding it can never spend a pass.
        if self._b_recycles and button == B and not repeats:
            self.play(RECYCLE)
        self._b_recycles = False

    def chord(self, held: int, button: int) -> bool:
        if held != DOWN or button != SELECT or self.state.game.is_won():
            return False
        self.obey(REDO)
        return True

    def is_moving(self) -> bool:
        return self._motion.is_moving()

    def tick(self, ms: int) -> bool:
        state = self.state
        if state.fresh:  # a rewind has gone back
            self._settle()
        self._view.show_time()
        if state.guard_ms:
            state.guard_ms = max(0, state.guard_ms - min(ms, 50))  # a long step was spent painting
        motion = self._motion
        busy = motion.is_moving() or state.game.is_won()
        if busy:
            motion.tick(ms)
            self._celebrate()
        return busy or bool(state.guard_ms) or not self._prompted or self.advice.is_waiting()

    def work(self, rested_ms: int) -> bool:
        if self.state.game.is_won():
            return False
        if self.advice.work(rested_ms if self.session.allows_help() else 0):
            return True
        if self._prompted or self._motion.is_moving():
            return False
        self._prompt()
        return True

    def draw(self) -> None:
        self._view.draw()
        self._track()
        show_message(self.scene, self.state)

    def ask(self, question: str, yes: Option) -> None:
        self.state.offer(question, (("Stay here", self.state.dismiss), yes))

    def targets(self) -> Iterable[Target]:
        with Borrowed(not self.session.tight):
            from pyramid.ui.table.targets import Hand
        return Hand(self).targets()

    def _track(self) -> None:
        """The tracker waits for a move to be shown, so that the move does not wait for it."""
        state = self.state
        if not self.session.get(TRACKING):
            if state.floor:
                self.scene.set(PANEL - 1, [])
                self._strip = None
                state.floor = 0
        elif not self._strip or not (self._tracked or self._motion.is_moving()):
            if not self._strip:
                with Borrowed():
                    from pyramid.ui.table.tracker import strip
                self._strip = strip
            items = self._strip(self.scene, state.game, self.session.seen())
            self.scene.set(PANEL - 1, items)
            self._tracked = True
            state.floor = items[0][1]

    def play(self, move: int) -> None:
        session = self.session
        game = session.game
        made = session.play(move)
        if not made:
            no_draw = "No more draws" if game.talon else "The stock is used up"
            self._refuse("This run is over" if session.run_over else no_draw)
            return
        while session.get(AUTO_KINGS):
            kings = [place for place in game.playable() if game.is_king(place)]
            swept = session.play(removal(kings[0], kings[0])) if kings else []
            if not swept:
                break
            made += swept
        self._teach(made[0])  # it saves, for which `_show` is too deep in the call stack
        self._show(made)

    def _show(self, made: list[int]) -> None:
        """Show moves that have just been made."""
        state = self.state
        was_stuck = state.stuck
        self._changed()
        got_stuck = state.stuck and not was_stuck
        if got_stuck:
            state.guard()
        self._motion.effects().play(made, got_stuck)

    def _undo(self) -> None:
        move = self.session.undo()
        if move < 0:
            self.state.selected = -1
            self.state.tell("Nothing to undo")
            return
        self._teach(-1)
        self._changed()
        self._motion.effects().undo(move)

    def _redo(self) -> None:
        made = self.session.redo()
        if made:
            self._teach(made[0])
            self._show(made)
        else:
            self.state.tell("Nothing to redo")

    def _play_out(self) -> None:
        """Win without a further draw, if that can be done."""
        line = self._finishing_line()
        if not line:
            self._refuse("It cannot be finished yet")
            return
        made = []
        for move in line:
            made += self.session.play(move)
        self._teach(made[0])
        self._show(made)

    def _finishing_line(self) -> list[int]:
        with Borrowed(not self.session.tight):
            from pyramid.core.finish import finishing_line
        game = self.state.game
        line = finishing_line(game)
        return [] if 0 < game.move_limit < game.moves + len(line) else line

    def _prompt(self) -> None:
        """Once a move has been shown: offer to finish, or go on with the lesson."""
        self._prompted = True
        self.state.can_finish = bool(self._finishing_line())
        if self.state.can_finish:
            with Borrowed():
                from pyramid.ui.prompts import says
            self.state.prompt = says(self.stage, "{finish} to finish", "Tap here to finish")
            self.stage.refresh()
        elif self._lesson:
            self._lesson.prompt()

    def _is_teaching(self) -> bool:
        return bool(self.session.get(LESSON)) and self.session.allows_help()

    def _teach(self, move: int) -> None:
        if self._lesson:
            self.session.set(LESSON, self._lesson.observe(move))
            if not self._is_teaching():
                self._lesson = None

    def _refuse(self, note: str) -> None:
        self.state.selected = -1
        self.state.tell(note, CORAL)
        self.stage.sound.play(sound.REFUSE)

    def _celebrate(self) -> None:
        if self.state.game.is_won() and not self._motion.is_moving():
            self.stage.open(catalog.victory, True)

    def _choose(self) -> None:
        """A, at the cursor."""
        state = self.state
        game = state.game
        place = place_at(game, state.cursor)
        if place < 0:
            self.play(game.turn())
        elif game.is_king(place):
            self.play(removal(place, place))
        elif state.cursor == state.selected:
            state.selected = -1
        elif state.pairs_with_selected(state.cursor):
            self.play(removal(place, place_at(game, state.selected)))
        else:
            self._select()

    def _repeat(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT):
            self._step(button)
        elif repeats == 1 and button in (UP, DOWN):
            self.obey(HINT if button == UP else TRACKER)
        elif button == A and self._finish_from >= 0:
            self.session.go_back(self._finish_from)  # in case its press made some other move
            self._finish_from = -1
            self.obey(FINISH)
        elif not repeats & 1:
            return  # moves repeat at half the cursor's rate
        elif button == SELECT:
            self.obey(UNDO)
        elif button == B and self._b_draws and self._draws_on():
            self.play(DRAW)

    def _draws_on(self) -> bool:
        """Whether a held B draws again."""
        game = self.state.game
        if self.session.get(STOP_AT_MATCH):
            for move in game.removals():
                if places(move)[-1] >= WASTE:
                    return False
        return game.turn() == DRAW

    def _step(self, button: int) -> None:
        state = self.state
        by = 1 if button == RIGHT else -1
        if state.offering:  # no step wraps round to an answer that ends the game
            state.choice = max(0, min(state.choice + by, len(state.options) - 1))
        elif state.options:
            state.choice = (state.choice + by) % len(state.options)
        else:
            state.cursor = state.stops[(state.stops.index(state.cursor) + by) % len(state.stops)]

    def _jump(self) -> None:
        state = self.state
        if state.cursor >= WASTE:
            state.cursor = nearest(state.stops, state.last_place)
        else:
            state.last_place = state.cursor
            state.cursor = nearest(state.stops, WASTE)

    def _back(self) -> None:
        state = self.state
        if state.offering:
            state.dismiss()
        elif state.selected >= 0:
            state.selected = -1
        else:
            move = state.game.turn()
            self._b_draws = move == DRAW
            self._b_recycles = move == RECYCLE
            if move != RECYCLE:
                self.play(move)

    def _select(self) -> None:
        state = self.state
        game = state.game
        rank = game.ranks[place_at(game, state.cursor)]
        note = "%s needs %s" % (rank_words(rank), rank_words(13 - rank))
        if state.selected >= 0:
            other = game.ranks[place_at(game, state.selected)]
            note = "%s+%s is %d. %s" % (rank_words(other), rank_words(rank), other + rank, note)
        state.tell(note)
        state.selected = state.cursor
        self.stage.sound.play(sound.SELECT)
        stops = state.stops
        hinted = stops_in(game, max(state.hint, state.better))
        start = stops.index(state.cursor)
        for stop in (hinted if state.cursor in hinted else []) + stops[start:] + stops[:start]:
            if state.pairs_with_selected(stop):
                state.cursor = stop
                return
