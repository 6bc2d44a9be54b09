"""The table's questions to the coach: hints, rewind and the lamp."""

from __future__ import annotations

from pyramid.core.coach import LOST, UNKNOWN, WINNABLE
from pyramid.core.ledger import LAMP
from pyramid.ui.cursor import stops_in
from pyramid.ui.theme import CORAL, HAZE
from pyramid.ui.words import move_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pyramid.ui.table import Table

UNDO = -2  # as a hint
_HINT, _REWIND = 1, 2
_HEAD_START_MS = 250  # a pause this long is worth a search that nobody asked for yet


class Advice:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._coach = table.session.coach
        self.reset()

    def reset(self) -> None:
        """The position changed."""
        self.hint = -1
        self.outlook = -1  # as told with the hint
        self.avoid = -1  # the losing move, once a rewind has taken it back
        self.question = 0
        self.lamp = LOST if self._table.stuck else UNKNOWN
        self._posed = self._table.stuck
        self._coach.cancel()

    def ask_hint(self) -> None:
        self._ask(_HINT)
        if self.lamp == UNKNOWN and not self._coach.busy:
            self._pose()

    def ask_rewind(self, at_once: bool = False) -> None:
        """Find where the game was lost, and offer to go back there, or just go."""
        self._at_once = at_once
        self._ask(_REWIND)
        self._coach.ask_rewind()

    def cancel(self) -> None:
        """Stop waiting for an answer."""
        if self.question == _REWIND:
            self._coach.cancel()
            self._posed = self.lamp != UNKNOWN
        self.question = 0

    def is_waiting(self) -> bool:
        """Whether something on the screen waits for the coach."""
        if self.question:
            return True
        return bool(self._table.session.values[LAMP]) and (self._coach.busy or not self._posed)

    def work(self, idle_ms: int) -> bool:
        """Do one slice of whatever is wanted; False if nothing is."""
        coach = self._coach
        if coach.busy:
            coach.think()
            if self.question != _REWIND:
                self._read_lamp()
            if self.question:
                self._slices += 1
                if self._slices & 63 == 8:
                    self._table.tell("Thinking" + "." * (1 + (self._slices >> 6) % 3), HAZE)
        elif self.question:
            question = self.question
            self.cancel()
            if question == _HINT:
                self._give_hint()
            else:
                self._offer_rewind()
        elif not self._posed and (idle_ms >= _HEAD_START_MS or self.is_waiting()):
            self._pose()
        else:
            return False
        return True

    def go_back(self) -> None:
        table = self._table
        table.session.go_back(self._safe)
        table.changed()
        if self._losing >= 0:
            self.avoid = self._losing
            table.tell("Not this: " + move_words(table.session.game, self._losing), CORAL)

    def _ask(self, question: int) -> None:
        self.cancel()
        self.question = question
        self._slices = 0
        self._table.session.note_help()

    def _pose(self) -> None:
        self._posed = True
        self._coach.ask()
        self._read_lamp()

    def _read_lamp(self) -> None:
        if self.lamp != self._coach.outlook:
            self.lamp = self._coach.outlook
            if self._table.session.values[LAMP]:
                self._table.refresh()

    def _give_hint(self) -> None:
        table = self._table
        game = table.session.game
        self.outlook = self.lamp
        self.avoid = table.selected = -1
        move = -1 if self.lamp == LOST else self._coach.hint()
        if move < 0:
            self.hint = UNDO if game.moves else -1
            table.choice = 0
            table.tell("No win from here: undo" if game.moves else "This deal cannot be won", CORAL)
            return
        self.hint = move
        table.cursor = stops_in(game, move)[0]
        if self.lamp == WINNABLE:
            table.tell("Hint: " + move_words(game, move))
        else:
            table.tell("Only a guess: " + move_words(game, move), HAZE)

    def _offer_rewind(self) -> None:
        table = self._table
        coach = self._coach
        game = table.session.game
        self._safe = coach.safe_moves
        self._losing = coach.losing_move
        back = ("Go back", self.go_back)
        if coach.never_winnable:
            table.offer("This deal was never winnable", ("New game", table.app.new_game))
        elif self._safe == game.moves:
            table.tell("This game can still be won")
        elif self._safe < 0:
            table.tell("Too hard to tell", HAZE)
        elif self._at_once:
            self.go_back()
        elif self._losing >= 0:
            words = move_words(game, self._losing)
            table.offer("Lost at move %d: %s" % (self._safe + 1, words), back)
        else:
            table.offer("Still winnable after move %d" % self._safe, back)
