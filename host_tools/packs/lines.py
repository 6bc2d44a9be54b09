"""Chooses the winning line that a pack stores for a deal."""

from copy import copy

from host_tools.solver import is_winnable, solve_position
from pyramid.core.deals.pack import walk
from pyramid.core.rules import UNLIMITED, Position


def canonical_line(
    cards: bytes | bytearray, open_rules: bool = False
) -> tuple[list[int], list[bool]]:
    """The moves and the answers of the line that takes every pair it can, in the fewest passes.

    Whether a pair can be taken is a fact, so tuning the solver never changes a pack. And a pair
    that wins when taken later also wins when taken at its first chance. So the walk loses nothing
    by offering each pair once, and a pair that a known win makes needs no further search.
    """
    if not is_winnable(Position(cards, UNLIMITED, open_rules)):
        raise ValueError("the deal cannot be won")
    passes = 1
    while (first_win := solve_position(Position(cards, passes, open_rules))) is None:
        passes += 1
    known = first_win
    answers = []

    def take(position: Position, move: int) -> bool:
        if move not in known:
            after = copy(position)
            after.apply(move)
            if (win := solve_position(after)) is not None:
                known[:] = [move, *win]
        answers.append(move in known)
        return answers[-1]

    return walk(cards, passes, take, open_rules), answers
