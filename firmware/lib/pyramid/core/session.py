"""One game after another: what the screens may ask about play, and every way to change it.

Each change is one atomic commit. What every move needs is here; the rest is borrowed from `play`.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed, ledger, play
from pyramid.core.deals import Dealer, Found
from pyramid.core.game import Game
from pyramid.core.rules import Rules
from pyramid.core.saves import Saver

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_SETTLED_MOVE = const(3)  # this far into a game, the player is not about to switch off


class Session:
    def __init__(self, dealer: Dealer, tight: bool = False) -> None:
        self.dealer = dealer
        self.tight = tight  # the heap has no room to keep code that is not in use
        self.is_changing = False  # the ledger is not fit to go on with, or to save
        self.lean_easy = False  # until the first wins, "any grade" is mostly Easy
        self.forced = -1  # a setting that is on, whatever is saved, until the player sets it

    def open(self, nvm: Any, appends: bool, spare: memoryview | None, ram: Any = None) -> None:  # noqa: ANN401
        """Go on with what is saved in `nvm`."""
        self.ledger = ledger.Ledger()
        self.values = self.ledger.values
        self.saver = Saver(nvm, appends, self.ledger, spare, ram)
        self.saver.load()
        self.saver.make_room()
        self.resume()

    def resume(self) -> None:
        """Go on with the ledger's game, or deal one if it has none."""
        values = self.values
        game = self.ledger.game
        self.dealer.problem = self.pack = ""
        for index, most in ledger.LIMITS.items():
            if values[index] > most:  # a later release may offer more choices
                values[index] = 0
        if not game or values[ledger.MODE] >= play.MODES:
            values[ledger.MODE] = values[ledger.RUN_OVER] = 0
        if game:
            mode = values[ledger.MODE]
            number = values[ledger.STAGE] - play.zero(mode)
            self.adopt(game, self._mode(mode).resume(self, game, number), number)
            self.redeal()
        else:
            self.new_game()
        self.first_game = not game  # there was none to resume, and this one is untouched

    def adopt(self, game: Game, found: Found, number: int) -> None:
        """Put a game on the table. The ledger already says what kind it is."""
        values = self.values
        self.game = self.ledger.game = game
        self.record = found.proof
        self.unwinnable = found.lost  # the pack proves it
        self.pack = found.pack
        self.note = found.note
        mode = self.mode = values[ledger.MODE]
        self.number = number  # the level, the day, the board or the pack's key
        self.level = number if mode == ledger.JOURNEY else 0
        self.stars_before = self.stars(self.level)
        self.win_counted = (  # it is in the statistics
            mode == ledger.FREE
            and game.deal > 0
            and game.rules.passes in ledger.PASS_SETTINGS
            and values[ledger.KNOWN] != ledger.WON_BEFORE
        )
        self.new_records: list[str] = []  # those that its win broke: "score", "time", "moves"
        self.undone: tuple[list[int], int] | None = None  # the log and moves that redo leads to
        self.first_game = self._ended = False

    # Settings

    def get(self, setting: int) -> int:
        return 1 if setting == self.forced else self.values[setting]

    def set(self, setting: int, value: int) -> None:
        """The one way to change a setting."""
        if not ledger.allows(setting, value):
            raise ValueError("Setting %d cannot be %d" % (setting, value))
        if setting == self.forced:
            self.forced = -1
        self.values[setting] = value
        self.saver.commit()

    def rules(self) -> Rules:
        """The rules that the settings ask for."""
        values = self.values
        return Rules(passes=values[ledger.PASSES], open=bool(values[ledger.OPEN_RULES]))

    # Questions

    def allows_help(self) -> bool:
        """Whether undo, restart and the coach may be used."""
        return self.mode != ledger.RUN

    def in_progress(self) -> bool:
        """Whether starting another game would give something up."""
        begun = bool(self.values[ledger.COUNTED])
        if self.mode == ledger.RUN:
            return (begun or self.number > 1) and not self.run_over
        return begun and not self.game.is_won()

    def is_playing(self, mode: int, number: int) -> bool:
        return self.mode == mode and self.number == number and not self.game.is_won()

    def can_redeal(self) -> bool:
        """Whether the game on the table is free play, and was never touched."""
        return self.mode == ledger.FREE and not self.values[ledger.COUNTED]

    def may_set_records(self) -> bool:
        return self.win_counted and not self.helped and not self.values[ledger.KNOWN]

    @property
    def helped(self) -> bool:
        return bool(self.values[ledger.HELPED])

    @property
    def run_over(self) -> bool:
        return bool(self.values[ledger.RUN_OVER])

    def score(self) -> int:
        return play.score(self.game)

    def banked(self) -> int:
        """The points of the earlier boards, in a run."""
        return self.values[ledger.RUN_TOTAL] if self.mode == ledger.RUN else 0

    def stars(self, level: int) -> int:
        """The best so far."""
        index, slot = divmod(level - 1, 15)
        index += ledger.STARS
        return self.values[index] >> 2 * slot & 3 if ledger.STARS <= index < ledger.RUN_TOTAL else 0

    def scenery(self) -> int:
        """The region whose sky and card back the game has: the level's, or the one chosen."""
        return (self.level + 9) // 10 or self.values[ledger.SCENERY]

    def seen(self) -> int:
        """How many of the stock's cards, in dealt order, have been face up in this game."""
        game = self.game
        seen = game.drawn if game.pass_number == 1 else 24
        if game.rules.open and seen < 24:
            top = game.stock_top()
            seen = top - 27 if top >= 0 else 24
        return max(seen, self.ledger.seen)

    # Starting a game. What cannot be started raises ValueError, and changes nothing.

    def start(self, mode: int, number: int, picked: Game | None = None) -> None:
        """Start the mode's game of that number, or else one that the player picked."""
        with Borrowed(not self.tight):
            from pyramid.core.play import history
        code = self._mode(mode)
        if picked:
            game, found = picked, code.resume(self, picked, number)
        else:
            game, found = code.start(self, number)
        self.is_changing = True
        history.begin(self, game, found, mode, number, picked is not None)
        del history, code  # a full save needs their room
        self.saver.commit()
        self.is_changing = False

    def new_game(self, deal: int = 0) -> None:
        """Start the numbered deal. Or else the next: of the pack in play, or of free play."""
        if deal:
            self.pick(Game(deal, rules=self.rules()))
        elif self.pack:
            self.start(ledger.PACK, self.number)
        else:
            self.start(ledger.FREE, 0)

    def new_deck(self, cards: bytes | bytearray) -> None:
        if sorted(cards) != list(range(52)):
            raise ValueError("A deck is each of the 52 cards once")
        self.pick(Game(0, rules=self.rules(), cards=bytes(cards)))

    def pick(self, game: Game) -> None:
        """Start free play of a game that the player chose."""
        self.start(ledger.FREE, 0, game)

    def restart(self) -> None:
        """Back to the deal. It is the same game, on the same clock, unless that one was won."""
        if self.game.is_won() and self.allows_help():
            self.start(self.mode, self.number, self.game.copy(0))
        else:
            self.go_back(0)

    def owe_redeal(self, owed: bool) -> None:
        """Say whether the deal is out of step with the settings. The next commit keeps that."""
        self.values[ledger.REDEAL] = owed and self.can_redeal()

    def redeal(self) -> None:
        """Deal again if that is owed. Cards that were picked stay, under the new rules."""
        game = self.game
        if self.values[ledger.REDEAL] and self.can_redeal():
            if self.values[ledger.PICKED]:
                self.pick(Game(game.deal, rules=self.rules(), cards=game.cards))
            else:
                self.new_game()

    def _mode(self, mode: int) -> play.Mode:
        with Borrowed(not self.tight and mode == ledger.FREE):
            return play.load(mode)

    # Moves

    def play(self, move: int) -> list[int]:
        """Make a move, and finish the game if it finishes itself. Returns the moves made."""
        game = self.game
        values = self.values
        made: list[int] = []
        redone = move == self.next_redo()
        self.is_changing = True
        while move >= 0 and not values[ledger.RUN_OVER] and game.play(move):
            made.append(move)
            move = game.finishing_move()
        self.is_changing = False
        if not made:
            return made
        if not redone:
            self.undone = None
        self.ledger.clock_ms = self.ledger.clock_ms or 1  # it runs from here on
        if not values[ledger.COUNTED]:
            values[ledger.COUNTED] = 1
            self.first_game = False
            if self.win_counted:
                values[ledger.stats_row(game.rules.passes, game.rules.open) + ledger.PLAYED] += 1
        if game.is_won() or (self.mode == ledger.RUN and game.is_stuck()):
            self._ended = True
            self._count(game.is_won())
        elif game.moves == _SETTLED_MOVE:
            self.saver.make_room()
        else:
            self.saver.commit()
        return made

    def end_run(self) -> None:
        """The board stays on the table, and takes no more moves."""
        self._count(False)

    def catch_up(self) -> None:
        """Count and save what the last move has left undone, as it may where the heap runs out."""
        if self._ended:
            self._count(self.game.is_won())
        self.saver.commit()

    def _count(self, won: bool) -> None:
        with Borrowed(not self.tight):
            from pyramid.core.play import history
        code = self._mode(self.mode) if won else None
        self.is_changing = True
        if code:
            history.file_game(self)
            self.is_changing = False
            code.count_win(self)
        else:
            history.end_run(self)
        self.is_changing = self._ended = False
        self.saver.flush()

    def undo(self) -> int:
        """Take back a move and return it, or -1."""
        if not self._prepare_to_go_back():
            return -1
        self.is_changing = True
        move = self.game.undo()
        self.is_changing = False
        self.saver.commit()
        return move

    def go_back(self, moves: int) -> None:
        """Take back all but the first `moves` moves."""
        if self._prepare_to_go_back():
            self.is_changing = True
            self.game.replay(self.game.log, moves)
            self.is_changing = False
            self.saver.commit()

    def next_redo(self) -> int:
        """The move that was last taken back from this position, or -1."""
        game = self.game
        if not self.undone or game.moves >= self.undone[1]:
            return -1
        log = self.undone[0]
        entry = log[len(game.log)] if len(game.log) < len(log) else -1
        return entry & 0xFFF if entry >> 12 == game.moves else game.turn()

    def redo(self) -> list[int]:
        return self.play(self.next_redo())

    def note_help(self) -> None:
        if not self.game.is_won() and not self.values[ledger.HELPED]:
            self.values[ledger.HELPED] = 1
            self.saver.commit()

    def _prepare_to_go_back(self) -> bool:
        """Note what going back must not lose, and say whether it is allowed."""
        game = self.game
        if not game.moves or game.is_won() or not self.allows_help():
            return False
        self.ledger.seen = self.seen()
        if self.next_redo() < 0:
            self.undone = game.log[:], game.moves
        return True
