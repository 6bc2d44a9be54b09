"""The simulated player whose wins grade a deal. It is compiled, since a pack needs a million games.

It decides on the cards that are face up alone. Its habits are the published meaning of the grades
(docs/packs.md), so a change here changes the packs. Tests replay its games through core.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from pyramid.core import rules
from pyramid.core.cover import ABOVE, BENEATH
from pyramid.core.rules import DRAW, RECYCLE

Numbers = NDArray[np.int64]

MAX_MOVES = 1024
_HOLDS_ONE_IN = 4
# For each pyramid place, a bit for each other place that lies above or beneath it.
IN_LINE = np.array([(ABOVE[at] | BENEATH[at]) ^ 1 << at for at in range(28)], np.int64)

free_mask = njit()(rules.free_mask)


@njit()
def roll(dice: Numbers, sides: int) -> int:
    dice[0] = (dice[0] * 1103515245 + 12345) & 0x7FFFFFFF
    return int(dice[0] * sides >> 31)


@njit()
def uncovered(pyramid: int, gone: int) -> int:
    fresh = free_mask(pyramid & ~gone) & ~free_mask(pyramid)
    count = 0
    while fresh:
        fresh &= fresh - 1
        count += 1
    return count


@njit()
def _choose(
    pyramid: int, top: int, face: int, ranks: Numbers, of_rank: Numbers, dice: Numbers
) -> int:
    """The removal to make, DRAW to pass over the only pairs there are, or -1 if there is none."""
    free = free_mask(pyramid)
    best, best_score = -1, -1
    for place in range(29, -1, -1):
        high = face if place == 29 else top if place == 28 else place
        if high < 0 or (high < 28 and not free >> high & 1):
            continue
        rank = ranks[high]
        if rank == 13:
            return 65 * high
        partners = free & of_rank[13 - rank]
        for low in range(min(place, 28) if partners else 0):
            if partners >> low & 1:
                merit = uncovered(pyramid, 1 << low | 1 << high) + (high < 28)
                move, score = low | high << 6, 1 + 8 * merit + roll(dice, 16)
                could_wait = high >= 28 and pyramid & of_rank[rank] & ~IN_LINE[low]
                if could_wait and not roll(dice, _HOLDS_ONE_IN):
                    move, score = DRAW, 0
                if score > best_score:
                    best, best_score = move, score
    if best < 0 <= min(top, face) and ranks[top] + ranks[face] == 13:
        return top | face << 6
    return best


@njit(cache=True, nogil=True)
def play(ranks: Numbers, passes: int, open_rules: bool, dice: Numbers, line: Numbers) -> bool:
    """Play one game and say whether it was won. `line` gets the moves, then -1."""
    of_rank = np.zeros(14, np.int64)
    for place in range(52):
        of_rank[ranks[place]] |= 1 << place
    left, stock, pass_number, hopeful, moves = (1 << 52) - 1, 28, 1, True, 0
    while left & 0xFFFFFFF and moves < MAX_MOVES - 1:
        top = stock - 1
        while top >= 28 and not left >> top & 1:
            top -= 1
        face = stock if open_rules and left >> stock else -1
        while face >= 0 and not left >> face & 1:
            face += 1
        move = _choose(left & 0xFFFFFFF, top if top >= 28 else -1, face, ranks, of_rank, dice)
        hopeful = hopeful or move >= 0
        if 0 <= move < DRAW:
            left &= ~(1 << (move & 63) | 1 << (move >> 6))
        elif left >> stock:
            while not left >> stock & 1:
                stock += 1
            move, stock = DRAW, stock + 1
        elif top >= 28 and pass_number != passes and hopeful:
            move, stock, pass_number, hopeful = RECYCLE, 28, pass_number + 1, False
        elif move == DRAW:
            continue  # there is nothing to turn, so it thinks again
        else:
            break
        line[moves] = move
        moves += 1
    line[moves] = -1
    return not left & 0xFFFFFFF


@njit(cache=True, nogil=True)
def count_wins(ranks: Numbers, passes: int, open_rules: bool, seed: int, games: int) -> int:
    dice = np.full(1, seed, np.int64)
    line = np.empty(MAX_MOVES, np.int64)
    wins = 0
    for _ in range(games):
        wins += play(ranks, passes, open_rules, dice, line)
    return wins
