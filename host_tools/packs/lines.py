"""Chooses the winning line that a pack stores for a deal."""

from copy import copy

from host_tools.solver import is_winnable
from pyramid.core.pack import walk
from pyramid.core.rules import UNLIMITED, Position


def canonical_line(cards: bytes | bytearray) -> tuple[list[int], list[bool]]:
    """The moves and the answers of the line that takes every pair it can, in the fewest passes.

    The solver gives only verdicts here, and those are facts, so tuning it never changes a pack.
    The walk offers each pair once, which loses nothing: a pair that wins when taken later also
    wins when taken at its first chance.
    """
    position = Position(cards, UNLIMITED)
    if not is_winnable(position):
        raise ValueError("the deal cannot be won")
    position.passes = 1
    while not is_winnable(position):
        position.passes += 1
    answers = []

    def take(move: int) -> bool:
        after = copy(position)
        after.apply(move)
        answers.append(is_winnable(after))
        return answers[-1]

    return walk(position, take), answers
