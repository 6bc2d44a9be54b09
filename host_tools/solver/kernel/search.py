# mypy: ignore-errors
# ruff: noqa: ANN001, ANN201
"""Depth-first searches over removals, with draws folded into the removal that they lead to."""

import numpy as np
from numba import from_dtype, njit, types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from host_tools.solver.wire import ENOUGH_PASSES, FEWEST_PASSES, LINE_WORDS, SHORTEST, VERDICT
from pyramid.core import rules
from pyramid.core.rules import DRAW, RECYCLE

BITS = 20
WORKSPACE = np.dtype(
    [(name, "i8") for name in ("stamp", "passes", "open")]
    + [(name, "i8", 64) for name in ("rank", "in_pyramid", "in_talon", "plan", "cards")]
    + [("table", "i8", 2 << BITS)]
)
W = from_dtype(WORKSPACE)
N = types.int64
OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}
free_mask = njit(N(N), **OPTIONS)(rules.free_mask)


@njit(N(N), **OPTIONS)
def count(x):
    n = 0
    while x:
        x &= x - 1
        n += 1
    return n


@njit(N(W, N), **OPTIONS)
def without_kings(w, p):
    while free_mask(p) & w.in_pyramid[13]:
        p ^= free_mask(p) & w.in_pyramid[13]
    return p


@njit(N(N), **OPTIONS)
def slot_of(key):
    return (key * 0x1E3779B97F4A7C15 >> 64 - BITS & (1 << BITS) - 1) * 2


@njit(N(W, N, N), **OPTIONS)
def relaxed(w, p, talon):
    p = without_kings(w, p)
    if not p:
        return 1
    key = p | 1 << 62
    for r in range(1, 7):
        one = count(p & w.in_pyramid[r]) - count(talon & w.in_talon[13 - r])
        other = count(p & w.in_pyramid[13 - r]) - count(talon & w.in_talon[r])
        key |= max(one, other, 0) << 25 + 3 * r
    slot = slot_of(key)
    if w.table[slot] == key and w.table[slot + 1] >> 8 == w.stamp:
        return w.table[slot + 1] & 1
    won = 0
    a = free_mask(p)
    while a and not won:
        card = a & -a
        a ^= card
        partner = 13 - w.rank[trailing_zeros(card)]
        b = a & w.in_pyramid[partner]
        while b and not won:
            won = relaxed(w, p ^ card ^ b & -b, talon)
            b &= b - 1
        s = talon & w.in_talon[partner]
        if s and not won:
            won = relaxed(w, p ^ card, talon ^ s & -s)
    w.table[slot] = key
    w.table[slot + 1] = w.stamp << 8 | won
    return won


@njit(N(W, N, N, N, N, N, N), **OPTIONS)
def search(w, p, talon, drawn, left, budget, depth):
    """With a budget below 1000, a win within that many moves; else any win."""
    counted = budget < 1000
    rest = without_kings(w, p)
    budget -= count(p ^ rest)
    p = rest
    if not p:
        w.plan[depth] = -1
        return budget >= 0
    drawn = 64 - leading_zeros(talon & (1 << drawn) - 1)
    key = p | talon << 28
    worth = left * 32 + 31 - drawn
    if counted:
        need = count(p & w.in_pyramid[13])
        for r in range(1, 7):
            need += max(count(p & w.in_pyramid[r]), count(p & w.in_pyramid[13 - r]))
        if need > budget:
            return 0
        key |= worth << 52
        worth = budget
    slot = slot_of(key)
    if (
        w.table[slot] == key
        and w.table[slot + 1] >> 12 == w.stamp
        and w.table[slot + 1] & 4095 >= worth
    ):
        return 0
    if not relaxed(w, p, talon):
        return 0
    w.table[slot] = key
    w.table[slot + 1] = w.stamp << 12 | worth
    free = free_mask(p)
    a = free
    while a:
        i = trailing_zeros(a)
        a &= a - 1
        b = a & w.in_pyramid[13 - w.rank[i]]
        while b:
            w.plan[depth] = i | trailing_zeros(b) << 6
            if search(w, p ^ 1 << i ^ b & -b, talon, drawn, left, budget - 1, depth + 1):
                return 1
            b &= b - 1
    buried = (1 << max(drawn - 1, 0)) - 1
    for later in range(min(left, 2)):
        s = talon & (buried if later else ~buried)
        while s:
            at = trailing_zeros(s)
            s &= s - 1
            turns = count(talon >> drawn & (2 << at) - 1 >> drawn)
            if later:
                turns = count(talon >> drawn) + 1 + count(talon & (2 << at) - 1)
            after = budget - 1 - (max(turns - 1, 0) if w.open else turns)
            r = w.rank[28 + at]
            w.plan[depth] = (28 + at) * 65
            if r == 13 and search(w, p, talon ^ 1 << at, at, left - later, after, depth + 1):
                return 1
            a = free & w.in_pyramid[13 - r]
            while a:
                i = 63 - leading_zeros(a)
                a ^= 1 << i
                w.plan[depth] = i | 28 + at << 6
                if search(w, p ^ 1 << i, talon ^ 1 << at, at, left - later, after, depth + 1):
                    return 1
            above = talon & -(2 << at)
            if w.open and above & -above & w.in_talon[13 - r]:
                w.plan[depth] = 28 + at | 28 + trailing_zeros(above) << 6
                rest = talon ^ 1 << at ^ above & -above
                if search(w, p, rest, at, left - later, budget - 1 - turns, depth + 1):
                    return 1
    return 0


@njit(N(W, N, N, N, N, types.CPointer(types.uint16), N), **OPTIONS)
def spell(w, p, talon, drawn, kings, out, start):
    n = step = 0
    kings = kings << 28 | w.in_pyramid[13]
    while p:
        stock = talon & -(1 << drawn)
        playable = free_mask(p) | (stock & -stock if w.open else 0) << 28
        if talon != stock:
            playable |= 1 << 28 + 63 - leading_zeros(talon ^ stock)
        move = w.plan[step]
        if playable & kings:
            move = trailing_zeros(playable & kings) * 65
        elif playable >> (move & 63) & playable >> (move >> 6) & 1:
            step += 1
        else:
            move = DRAW if stock else RECYCLE
            drawn = trailing_zeros(stock) + 1 if stock else 0
        if move < DRAW:
            gone = 1 << (move & 63) | 1 << (move >> 6)
            p &= ~gone
            talon &= ~(gone >> 28)
        n += 1
        if n == LINE_WORDS - 1:
            break
        out[start + n] = move
    out[start] = n
    return 0


BYTES = types.CPointer(types.uint8)


@njit(N(W, BYTES, BYTES, types.CPointer(types.uint16), N, N, N, N, N, N), **OPTIONS)
def run(w, packed, won, out, first, step, total, goal, passes, open_rules):
    w.open = open_rules
    for n in range(total):
        p, talon, drawn = 0xFFFFFFF, 0xFFFFFF, 0
        if first:
            x = first + n * step
            for i in range(52):
                w.cards[i] = i
            for i in range(52):
                x = x * 214013 + 2531011 & 0x7FFFFFFF
                index = (x >> 16) % (52 - i)
                w.rank[i] = (w.cards[index] >> 2) + 1
                w.cards[index] = w.cards[51 - i]
        else:
            p = talon = 0
            for i in range(52):
                w.rank[i] = (packed[64 * n + i] >> 2) + 1
            for i in range(4):
                p |= N(packed[64 * n + 52 + i]) << 8 * i
                talon |= N(packed[64 * n + 56 + i]) << 8 * i
            drawn = N(packed[64 * n + 60])
        for r in range(14):
            w.in_pyramid[r] = w.in_talon[r] = 0
        for i in range(28):
            w.in_pyramid[w.rank[i]] |= 1 << i
        for i in range(24):
            w.in_talon[w.rank[28 + i]] |= 1 << i
        w.stamp += 1
        kings = w.in_talon[13]
        result = relaxed(w, p, talon)
        if result and (goal != VERDICT or passes < ENOUGH_PASSES):
            for left in range(1 if goal == FEWEST_PASSES else passes, passes + 1):
                result = search(w, p, talon & ~kings, drawn, left, 1 << 20, 0)
                if result:
                    break
        if result and goal == SHORTEST:
            w.stamp += 1
            budget = kings = 0
            while not search(w, p, talon, drawn, passes, budget, 0):
                budget += 1
        won[n] = result
        if result and goal != VERDICT:
            spell(w, p, talon, drawn, kings, out, n * LINE_WORDS)
    return 0
