"""The simulated players whose wins say how hard a level is. They are compiled, for speed.

Each game is played by a new player with habits of its own, so that a level suits no single style.
None sees a face-down card or undoes a move. A change here changes which deals are chosen, and
those are fixed for good.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from host_tools.packs.player import IN_LINE, free_mask, roll, uncovered
from pyramid.core.rules import DRAW, RECYCLE, Rules

Numbers = NDArray[np.int64]

MAX_MOVES = 200
_PYRAMID = (1 << 28) - 1


class Crowd(NamedTuple):
    """Plays one deal."""

    deal: int
    cards: bytes | bytearray
    rules: Rules
    move_limit: int

    def percent_won(self, games: int, *, careful: bool) -> float:
        """Careful players count cards; hasty ones do not. The dice are seeded with the deal."""
        line = np.empty(self.move_limit or MAX_MOVES, np.int64)
        passes, open_rules = self.rules.passes, self.rules.open
        wins = _wins(partners_of(self.cards), passes, open_rules, careful, self.deal, line, games)
        return 100 * wins / games


def partners_of(cards: bytes | bytearray) -> Numbers:
    """For each place, a bit for each place that it makes 13 with."""
    ranks = np.frombuffer(cards, np.uint8) // 4 + 1
    masks: Numbers = (np.add.outer(ranks, ranks) == 13) @ (1 << np.arange(52, dtype=np.int64))
    return masks


@njit()
def _strands(left: int, ranks_taken: int, partners: Numbers) -> bool:
    """Whether a card of the ranks just taken has no partner left but those in line with it."""
    for place in range(28):
        if (left & ranks_taken) >> place & 1 and not left & partners[place] & ~IN_LINE[place]:
            return True
    return False


@njit()
def _choose(
    left: int, playable: int, partners: Numbers, careful: bool, habits: Numbers, dice: Numbers
) -> int:
    """The removal to make, or -1 to turn the stock."""
    digging, lowness, thrift, lapses = habits
    best, best_score = -1, -1
    for low in range(52):
        if not playable >> low & 1:
            continue
        if not partners[low]:
            return 65 * low  # a king
        mates = playable & partners[low]
        for high in range(low, 52 if mates >> low else low):
            if not mates >> high & 1 or roll(dice, 100) < lapses:
                continue
            gone = 1 << low | 1 << high
            if careful and _strands(left ^ gone, partners[low] | partners[high], partners):
                continue
            score = roll(dice, 32) + digging * uncovered(left & _PYRAMID, gone)
            score += lowness * (low % 28) // 8 + thrift * (high < 28)
            if score > best_score:
                best, best_score = low | high << 6, score
    return best


@njit(cache=True)
def play(
    partners: Numbers, passes: int, open_rules: bool, careful: bool, dice: Numbers, line: Numbers
) -> int:
    """Play a game of at most `len(line)` moves into `line`. Gives their count, or 0 for a loss."""
    habits = np.array([roll(dice, 12), roll(dice, 12), roll(dice, 24), roll(dice, 12)])
    left, stock, pass_number = (1 << 52) - 1, 28, 1
    for moves in range(len(line)):
        while stock < 52 and not left >> stock & 1:
            stock += 1
        waste = stock - 1
        while waste >= 28 and not left >> waste & 1:
            waste -= 1
        playable = free_mask(left & _PYRAMID) | (waste >= 28) << waste | open_rules << stock
        move = _choose(left, playable & left, partners, careful, habits, dice)
        if move >= 0:
            left &= ~(1 << (move & 63) | 1 << (move >> 6))
        elif stock < 52:
            move, stock = DRAW, stock + 1
        elif waste >= 28 and pass_number != passes:
            move, stock, pass_number = RECYCLE, 28, pass_number + 1
        else:
            break
        line[moves] = move
        if not left & _PYRAMID:
            return moves + 1
    return 0


@njit(cache=True)
def _wins(
    partners: Numbers,
    passes: int,
    open_rules: bool,
    careful: bool,
    seed: int,
    line: Numbers,
    games: int,
) -> int:
    dice = np.full(1, seed, np.int64)
    wins = 0
    for _ in range(games):
        wins += play(partners, passes, open_rules, careful, dice, line) > 0
    return wins
