"""Whether the rest of a game can be won without turning the stock again."""

from pyramid.core.cover import PLACE
from pyramid.core.rules import Position, free_mask, is_win, places


def finishing_line(position: Position) -> list[int]:
    """The removals that win with no further draw, or an empty list if there is no such win.

    With no draws, a pair that loses now loses later too. Barring it takes the place of a set of
    the positions tried, which could fill the chip's heap.
    """
    ranks = position.ranks
    in_waste = (1 << position.drawn) - 1
    pyramid = position.pyramid
    talon = position.talon if position.rules.open else position.talon & in_waste
    line: list[int] = []
    barred: list[int] = []
    # Before each move of the line: the cards, the moves yet to try, and how many were barred.
    before: list[tuple[int, int, list[int], int]] = []
    moves = _removals(ranks, pyramid, talon & in_waste, talon & ~in_waste)
    while not is_win(pyramid):
        if not moves:
            if not line:
                break
            pyramid, talon, moves, count = before.pop()
            barred[count:] = [line.pop()]
            continue
        move = moves.pop()
        if move not in barred:
            before.append((pyramid, talon, moves, len(barred)))
            line.append(move)
            for place in places(move):
                if place < 28:
                    pyramid ^= 1 << place
                else:
                    talon ^= 1 << place - 28
            moves = _removals(ranks, pyramid, talon & in_waste, talon & ~in_waste)
    return line


def _removals(ranks: bytes, pyramid: int, waste: int, stock: int) -> list[int]:
    """A playable king alone, since it is never worth keeping; or else every pair."""
    playable = []
    free = free_mask(pyramid)
    while free:
        playable.append(PLACE[(free & -free) % 37])
        free &= free - 1
    while waste & waste - 1:  # down to its top card
        waste &= waste - 1
    for top in (waste, stock & -stock):
        if top:
            playable.append(28 + PLACE[top % 37])
    pairs = []
    for a in playable:
        wanted = 13 - ranks[a]
        if not wanted:
            return [a | a << 6]
        for b in playable:
            if ranks[b] == wanted and a < b:
                pairs.append(a | b << 6)
    return pairs
