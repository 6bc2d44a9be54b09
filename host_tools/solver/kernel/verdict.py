"""Finds a win, or proves that there is none: a depth-first search over pairs.

Kings never hinder, so the talon is searched without them. Draws and recycles are folded into the
pair that they lead to. Every cut drops only positions that are lost, so the line that is found is
the first in the order below, whatever the tables happen to hold.
"""

from host_tools.solver.kernel.bounds import can_pair, capacity, mates_of, sealed, supply_of
from host_tools.solver.kernel.compiling import below, compiled, length, lowest
from host_tools.solver.kernel.tallies import excess, pairs_needed, partners
from host_tools.solver.kernel.workspace import (
    Workspace,
    add_to_plan,
    free_mask,
    note_failure,
    recall_failure,
    without_kings,
)


@compiled
def wins(
    w: Workspace,
    pyramid: int,
    talon: int,
    drawn: int,
    passes: int,
    tally: int,
    supply: int,
    declined: int,
) -> bool:
    """Whether the position can be won in `passes`, this one included. If so, `w.plan` says how.

    `tally` and `supply` are those of the pyramid and the talon. The cards of `declined` were free
    at an earlier point, where each pair among them was tried and lost; it is no better now.
    """
    pyramid = without_kings(w, pyramid)
    if not pyramid:
        return True
    waste = talon & below(drawn)
    needed = pairs_needed(tally, supply)
    if passes == 1:
        stock = talon ^ waste
        takers = excess(tally, needed | needed << 32)
        if w.open_rules:
            takers += partners(supply_of(w, stock))
        lost = sealed(w, pyramid, waste, stock, takers)
        if lost:
            talon ^= lost
            waste ^= lost
            supply -= supply_of(w, lost)
            needed = pairs_needed(tally, supply)
    if excess(needed, capacity(w, pyramid)):
        return False

    # Of two positions with the same cards, the one with more time left can draw to reach the other.
    drawn = length(waste)
    key = talon << 28 | pyramid
    time_left = passes << 5 | 31 - drawn
    lost_with = recall_failure(w, key)
    if lost_with >= time_left or not can_pair(w, pyramid, needed, 0):
        return False
    note_failure(w, key, time_left)

    free = cards = free_mask(pyramid)
    wanted = paired = 0
    while cards:
        place = lowest(cards)
        cards &= cards - 1
        wanted |= w.talon_mates[place]
        paired |= w.mates[place] & cards
        mates = mates_of(w, place, cards, declined)
        while mates:
            mate = lowest(mates)
            mates &= mates - 1
            rest = pyramid ^ 1 << place ^ 1 << mate
            fewer = tally - w.tally[place] - w.tally[mate]
            if wins(w, rest, talon, drawn, passes, fewer, supply, declined):
                return add_to_plan(w, place, mate)
    if paired and not can_pair(w, pyramid, needed, free):
        return False

    buried = below(drawn) >> 1
    wanted = talon if w.open_rules else talon & wanted
    if lost_with >> 5 == passes:  # only the cards between the two places come in an earlier pass
        wanted &= below(31 - (lost_with & 31)) >> 1 & ~buried
    for recycles in range(min(passes, 2)):
        in_reach = talon & (buried if recycles else ~buried)
        choices = wanted & in_reach
        while choices:
            at = lowest(choices)
            choices &= choices - 1
            rest = talon ^ 1 << at
            used = w.supply[at]
            left = passes - recycles

            cards = w.takes[at] & free
            before = in_reach & below(at)
            if before and w.supply[length(before) - 1] == used:
                cards = 0  # its twin just before it leaves the same ranks, and more time
            while cards:
                place = length(cards) - 1
                cards ^= 1 << place
                if wins(w, pyramid ^ 1 << place, rest, at, left, tally - used, supply - used, free):
                    return add_to_plan(w, place, 28 + at)

            after = rest & ~below(at)
            neighbour = after & -after & w.meets[at]
            if neighbour:
                fewer = supply - used - partners(used)
                if wins(w, pyramid, rest ^ neighbour, at, left, tally, fewer, free):
                    return add_to_plan(w, 28 + at, 28 + lowest(neighbour))
    return False
