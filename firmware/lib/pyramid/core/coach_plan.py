"""Plans: winning lines boiled down to their pairs.

Kings leave when they can and the stock turns until the next pair shows, so neither needs storing.
One plan therefore serves every position from which its remaining pairs can still be made in time.
"""

from pyramid.core.coach_bounds import BENEATH
from pyramid.core.game import MAX_MOVES, Game


def pairs_of(moves: list[int], ranks: bytes) -> list[int]:
    """The pairs among some moves, or among the entries of a game's log."""
    pairs = []
    for move in moves:
        b = move >> 6 & 63
        if b < 52 and move & 63 < b and ranks[move & 63] + ranks[b] == 13:
            pairs.append(move & 0xFFF)
    return pairs


def next_pair(plan: list[int], game: Game, pyramid: int, talon: int) -> int:
    """The pair to make next if the plan wins this game (0 if only kings are left), else -1.

    `pyramid` and `talon` are the game's, less the kings. The rest of the plan is checked each
    time, so no plan, however stale or damaged, can lead to a wrong answer.
    """
    drawn = game.drawn
    recycles = first = 0
    for pair in plan:
        if not pyramid:
            break
        a = pair & 63
        b = (pair >> 6) - 28
        if a < 28:
            if not pyramid >> a & 1:
                continue
            cards = 1 << a
            beneath = BENEATH[a]
            if b < 0:
                cards |= 1 << b + 28
                beneath |= BENEATH[b + 28]
            if pyramid & cards != cards or pyramid & beneath:
                return -1
            pyramid ^= cards
            a = b
        else:
            a -= 28
            if not (talon >> a & talon >> b & 1 and game.open_rules):
                continue
        if b >= 0:
            cards = 1 << a | 1 << b
            if talon & (2 << b) - (1 << a) != cards:
                return -1
            if talon & (1 << drawn) - 1 >= 2 << a:
                recycles += 1
            talon ^= cards
            drawn = a
        first = first or pair
    if pyramid or 0 < game.passes < game.pass_number + recycles:
        return -1
    # An upper bound on the move count at the win, which never grows while the plan is followed.
    moves = game.moves + 25 * recycles + 24 - game.drawn
    if first and moves + 52 - len(game.log) > MAX_MOVES:
        return -1
    return first
