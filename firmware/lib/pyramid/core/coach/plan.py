"""What the coach knows without searching: plans that win, and a history that is lost.

A *plan* is a winning line boiled down to its pairs. Kings leave when they can and the stock turns
until the next pair shows, so neither needs storing. One plan therefore serves every position from
which its remaining pairs can still be made in time.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.cover import BENEATH
from pyramid.core.game import MAX_MOVES
from pyramid.core.rules import DRAW, is_win, removal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.game import Game

UNKNOWN = 0
WINNABLE = 1
LOST = 2

_LONGEST_PLAN = const(800)  # moves


def is_short_of_moves(game: Game) -> bool:
    """Whether a win might take more moves than the game allows."""
    return game.move_limit > 0 or game.moves > MAX_MOVES - _LONGEST_PLAN


class Findings:
    """What has been proven about one deal under one set of rules."""

    def __init__(self, game: Game, line: list[int]) -> None:
        self._ranks = game.ranks
        self._packed = self._plan = self._pairs_of(line)
        self._pyramid_kings = self._talon_kings = 0
        place = -1
        for _ in range(4):
            place = game.ranks.find(b"\x0d", place + 1)
            if place < 28:
                self._pyramid_kings |= 1 << place
            else:
                self._talon_kings |= 1 << place - 28
        self._lost_log: list[int] | None = None  # with _lost_moves, a history proven lost
        self._lost_moves = 0
        # When moves are short, `lines` checks this line, and keeps wins as their logs.
        self.unchecked_line = line if game.move_limit else []
        self.counted_wins: list[list[int]] = [[], []]  # that line's, and the latest

    def note_win(self, log: list[int], plan: list[int]) -> None:
        """With the game's history in front, a plan also serves after any number of undos."""
        self._plan = self._pairs_of(log) + plan

    def note_loss(self, log: list[int], moves: int) -> None:
        self._lost_log = log
        self._lost_moves = moves

    def verdict(self, game: Game) -> int:
        log = self._lost_log
        if log is not None and _continues(game.log, game.moves, log, self._lost_moves):
            return LOST
        if self.has_plan(game):
            return WINNABLE
        for log in self.counted_wins:
            if log and _continues(log, game.moves, game.log, game.moves):
                self._win_log = log
                return WINNABLE
        return UNKNOWN

    def has_plan(self, game: Game, counting: bool = True) -> bool:
        """Whether a plan wins from here, with moves to spare if `counting`. Sets `pair`."""
        self.pair = self._next_pair(self._plan, game, counting)
        if self.pair < 0 and self._plan is not self._packed:
            self.pair = self._next_pair(self._packed, game, counting)
            if self.pair >= 0:
                self._plan = self._packed
        return self.pair >= 0

    def next_move(self, game: Game) -> int:
        """The next move of the win that `verdict` has just found."""
        pair = self.pair
        if pair < 0:
            entry = self._win_log[len(game.log)]
            return entry & 0xFFF if entry >> 12 == game.moves else game.turn()
        playable = game.playable()
        for place in playable:
            if game.is_king(place):
                return removal(place, place)
        return pair if pair & 63 in playable and pair >> 6 in playable else game.turn()

    def led_to_loss(self, game: Game, move: int) -> bool:
        """Whether the history that is proven lost went on from this position with this move."""
        log = self._lost_log
        so_far = game.log + [game.moves << 12 | move] if move < DRAW else game.log
        return log is not None and _continues(log, self._lost_moves, so_far, game.moves + 1)

    def _pairs_of(self, moves: list[int]) -> list[int]:
        """The pairs among some moves, or among the entries of a game's log."""
        ranks = self._ranks
        pairs = []
        for move in moves:
            low, high = move & 63, move >> 6 & 63
            if low < high < 52 and ranks[low] + ranks[high] == 13:
                pairs.append(move & 0xFFF)
        return pairs

    def _next_pair(self, plan: list[int], game: Game, counting: bool) -> int:
        """The pair to make next if the plan wins this game (0 if only kings are left), else -1.

        The rest of the plan is checked each time, so no plan, however stale or damaged, can lead
        to a wrong answer. Pairs that have already been made are passed over.
        """
        pyramid = game.pyramid & ~self._pyramid_kings
        talon = game.talon & ~self._talon_kings
        drawn = game.drawn
        recycles = next_pair = 0
        for pair in plan:
            if not pyramid:  # any later pairs are of the talon alone
                break
            low = pair & 63
            first = last = (pair >> 6) - 28  # the pair's cards in the talon, if not negative
            if low < 28:
                if not pyramid >> low & 1:
                    continue
                cards = 1 << low
                beneath = BENEATH[low]
                if last < 0:
                    cards |= 1 << (pair >> 6)
                    beneath |= BENEATH[pair >> 6]
                if pyramid & cards != cards or pyramid & beneath:
                    return -1
                pyramid ^= cards
            else:
                first = low - 28
                if not (talon >> first & talon >> last & 1 and game.rules.open):
                    continue
            if last >= 0:
                cards = 1 << first | 1 << last
                if talon & (2 << last) - (1 << first) != cards:  # gone, or not neighbours
                    return -1
                if talon & (1 << drawn) - 1 >= 2 << first:  # buried in the waste
                    recycles += 1
                talon ^= cards
                drawn = first
            next_pair = next_pair or pair
        if not is_win(pyramid) or 0 < game.rules.passes < game.pass_number + recycles:
            return -1
        # An upper bound on the move count at the win, which never grows while the plan is followed.
        moves = game.moves + 25 * recycles + 24 - game.drawn + 52 - len(game.log)
        limit = game.move_limit or (MAX_MOVES if next_pair else moves)
        return -1 if counting and moves > limit else next_pair


def _continues(log: list[int], moves: int, earlier_log: list[int], earlier_moves: int) -> bool:
    """Whether one history begins with the whole of another."""
    n = len(earlier_log)
    if moves < earlier_moves or log[:n] != earlier_log:
        return False
    return n == len(log) or log[n] >> 12 >= earlier_moves
