"""The coach's search: depth first over pairs, with draws folded into the pair that they reach.

Kings leave at once. A position is then its cards and a *time*, `32 * recycles left + 31 - index of
the waste's top card`, which runs down as the stock turns. More time is never worse.

Pairs are tried in the order in which they come up. One that loses at its first chance is no better
later, so the ways (see `ways`) that hold it are struck out for all the moves after it.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.cover import PLACE
from pyramid.core.rules import free_mask, is_win, removal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from pyramid.core.coach.memo import Memo
    from pyramid.core.coach.order import Order
    from pyramid.core.coach.plan import Findings
    from pyramid.core.coach.ways import Ways
    from pyramid.core.game import Game

# A position on the stack is a list that is used over and over, so that a search leaves no garbage.
# It starts with the six sets of ways, and then has:
_PYRAMID = const(6)
_TALON = const(7)
_TIME = const(8)
_BALANCE = const(9)  # see `order`
_PAIR = const(10)  # the move that led to it
_FREE = const(11)
_PAIRED = const(12)  # the free cards whose pairs with other free cards have yet to be tried
_COMING = const(13)  # the talon cards that have yet to be tried
_UNSEALED = const(14)  # the talon, less what drawing this far would seal in the waste
_LOST_UNTIL = const(15)  # from the memo

_DEEPEST = const(24)  # pairs in a win
_LOST = const(-1)  # as a depth: backed up beyond the root
_UNDECIDED = const(-2)
_PASS = const(32)  # as a time
_STINT = const(20)  # the steps between yields


class Search:
    """Decides positions. Nothing recurses, as the chip's stack is small."""

    def __init__(self, order: Order, ways: Ways, memo: Memo) -> None:
        self.memo = memo
        self._order = order
        self._ways = ways
        self._findings: Findings | None = None
        self._position: tuple[int, int, int] | None = None
        self._depth = _UNDECIDED
        self._stack = [[0] * 16 for _ in range(_DEEPEST + 1)]

    def decide(self, game: Game, findings: Findings, allowance: int) -> Generator[int, None, int]:
        """Add this position's verdict to the findings, if the allowance is enough.

        Returns the work done. Asked about the same position again, it goes on where it stopped.
        """
        log = game.log[:]
        moves = game.moves
        passes = game.rules.passes
        recycles = passes - game.pass_number if passes else 2
        time = _PASS * recycles + 31 - max(game.waste_top() - 28, 0)
        position = (game.pyramid, game.talon, time)
        balance = self._order.balance(game)
        yield 16
        if findings is not self._findings:
            self._findings = self._position = None
            self._ranks = game.ranks
            self._endless = not passes
            self._talon_pairs = game.rules.open and passes > 0  # they only ever save passes
            yield from self._order.learn(game.ranks)
            yield from self._ways.learn(game.ranks, self._talon_pairs)
            yield from self.memo.clear()
            self._findings = findings
        if position != self._position:
            self._position = position
            self._run = self._explore(position[0], position[1], time, balance)
        spent = 0
        for work in self._run:
            spent += work
            if spent > allowance:
                return spent
            yield work
        if self._depth >= 0:
            pairs = [node[_PAIR] for node in self._stack[1 : self._depth + 1]]
            yield _STINT
            findings.note_win(log, [removal(pair & 63, pair >> 6) for pair in pairs])
        elif self._depth == _LOST:
            findings.note_loss(log, moves)
        yield _STINT
        return spent

    def _explore(self, pyramid: int, talon: int, time: int, balance: int) -> Iterator[int]:
        """Search until the stack holds a win as far as `_depth`, or that is _LOST."""
        self._depth = _UNDECIDED
        order = self._order
        stack = self._stack
        node = stack[0]
        yield from self._ways.lay_out(node, pyramid, talon)
        node[_PYRAMID] = pyramid
        node[_TALON] = talon & ~self._ways.in_talon[0]
        node[_TIME] = time
        node[_BALANCE] = balance
        self._work = 0
        depth = 0 if all(node[:6]) else _LOST
        while depth >= 0:
            node = stack[depth]
            promising = self._settle(node)
            if is_win(node[_PYRAMID]):
                break
            cards = order.needy_cards(node[_BALANCE]) if promising else 0
            if cards:
                cards &= node[_PYRAMID]
                need = order.need(node[_BALANCE])
                known = order.recall(cards, need)
                promising = bool((yield from order.work_out(cards, need)) if known < 0 else known)
            if promising:
                self._find_moves(node)
            else:
                depth -= 1
            while depth >= 0:  # take the next move, backing up when there is none
                if self._work >= _STINT:
                    yield self._work
                    self._work = 0
                node = stack[depth]
                new = stack[depth + 1]
                moved = node[_PAIRED] and self._next_inside(node, new)
                if moved or (node[_COMING] and self._next_drawn(node, new)):
                    depth += 1
                    break
                self.memo.note_loss(node[_PYRAMID], node[_TALON], node[_TIME])
                depth -= 1
        self._depth = depth

    def _settle(self, node: list[int]) -> bool:
        """Take the free kings, and drop the waste that is sealed. False if the position is lost."""
        ways = self._ways
        pyramid, talon, time = node[_PYRAMID], node[_TALON], node[_TIME]
        kings = ways.in_pyramid[0]
        free = free_mask(pyramid)
        while free & kings:
            pyramid ^= free & kings
            free = free_mask(pyramid)
        node[_PYRAMID], node[_FREE] = pyramid, free
        self._work += 4
        top = ~time & 31
        while top and not talon >> top & 1:
            top -= 1
        if self._endless:
            time = 2 * _PASS
        elif time < _PASS:
            self._work += 1 + top // 3
            sealed = ways.sealed(node, pyramid, talon, top)
            if sealed:
                if not ways.write_off(node, sealed):
                    return False
                talon = node[_TALON] = talon ^ sealed
                if sealed >> top:
                    top = 0
        time = node[_TIME] = (time | 31) - top
        lost_until = node[_LOST_UNTIL] = self.memo.lost_until(pyramid, talon)
        return time > lost_until

    def _find_moves(self, node: list[int]) -> None:
        """Note which cards are worth trying."""
        ranks, in_pyramid, in_talon = self._ranks, self._ways.in_pyramid, self._ways.in_talon
        free = cards = node[_FREE]
        paired = wanted = 0
        while cards:
            rank = ranks[PLACE[(cards & -cards) % 37]]
            cards &= cards - 1
            paired |= in_pyramid[rank]
            wanted |= in_talon[rank]
        node[_PAIRED] = paired & free
        talon = node[_UNSEALED] = node[_TALON]
        time = node[_TIME]
        buried = (1 << (~time & 31)) - 1
        if time < _PASS:  # in the last pass every card counts, as it may seal the waste
            wanted = ~buried
        elif self._talon_pairs:
            wanted = talon
        elif time < 2 * _PASS:
            wanted |= buried
        lost_until = node[_LOST_UNTIL]
        if lost_until:  # a visit with less time has tried the cards that come up from then on
            sooner = (1 << (~lost_until & 31)) - 1
            if lost_until | 31 == time | 31:
                wanted &= sooner & ~buried
            elif lost_until + _PASS | 31 == time | 31:
                wanted &= sooner | ~buried
        node[_COMING] = talon & wanted
        self._work += 3

    def _next_inside(self, node: list[int], new: list[int]) -> bool:
        """Fill `new` with the position after the next pair within the pyramid, if there is one."""
        ways = self._ways
        self._work += 1
        while node[_PAIRED]:
            cards = node[_PAIRED]
            a = PLACE[(cards & -cards) % 37]
            for b in ways.partners[self._ranks[a]]:
                if cards >> b & 1 and self._branch(node, new, a, b):
                    new[_PYRAMID] ^= 1 << a | 1 << b
                    new[_BALANCE] -= 1 << 4 * ways.couples[a]
                    return True
            node[_PAIRED] = cards & cards - 1
        return False

    def _next_drawn(self, node: list[int], new: list[int]) -> bool:
        """The same for the pairs of talon cards: in the rest of this pass, then in the next."""
        ways = self._ways
        ranks, couples, in_pyramid = self._ranks, ways.couples, ways.in_pyramid
        free, coming, talon = node[_FREE], node[_COMING], node[_UNSEALED]
        buried = (1 << (~node[_TIME] & 31)) - 1
        pass_start = node[_TIME] | 31
        talon_pairs = self._talon_pairs
        while coming:
            self._work += 1
            if buried and coming <= buried:  # on to the next pass
                buried = 0
                pass_start -= _PASS
            card = coming & ~buried
            card &= -card
            i = PLACE[card % 37]
            b = 28 + i
            rank = ranks[b]
            couple = couples[b]

            if free & in_pyramid[rank] and node[couple] & ways.taking[i]:
                # Taking a twin just before it left the same ranks and more time, and that lost.
                before = node[_TALON] & card - 1 & ~buried
                twins = before & ways.in_talon[13 - rank]
                node[_COMING] = coming
                for a in ways.partners[rank]:
                    if free >> a & 1 and self._branch(node, new, a, b) and twins <= before ^ twins:
                        new[_PYRAMID] ^= 1 << a
                        new[_TALON], new[_TIME] = talon ^ card, pass_start - i
                        return True
                if not node[couple]:
                    return False

            if talon_pairs:
                later = talon & -2 * card
                neighbour = later & -later & ways.in_talon[rank]
                if neighbour:
                    j = PLACE[neighbour % 37]
                    node[_COMING] = coming
                    if self._branch(node, new, b, 28 + j):
                        new[_TALON], new[_TIME] = talon ^ card ^ neighbour, pass_start - i
                        new[_BALANCE] += 1 << 4 * couple
                        return True
                    if pass_start < _PASS:  # if the neighbour could stay, that pair would have won
                        node[couple] &= ways.leaving[j]

            if pass_start < _PASS and not node[couple] & ways.leaving[i]:
                sealed = talon & 2 * card - 1  # by drawing past a card that can never leave
                if not ways.write_off(node, sealed):
                    return False
                talon = node[_UNSEALED] = talon ^ sealed
            coming ^= card
        return False

    def _branch(self, node: list[int], new: list[int], a: int, b: int) -> bool:
        """Move the ways that pair two places to `new`, a copy of `node`, if there are any."""
        ways = self._ways
        couple = ways.couples[a]
        with_pair = node[couple] & ways.with_pair[ways.seats[a] + ways.seats[b]]
        if not with_pair:
            return False
        (
            new[0], new[1], new[2], new[3], new[4], new[5],
            new[_PYRAMID], new[_TALON], new[_TIME], new[_BALANCE], _, _, _, _, _, _,
        ) = node  # fmt: skip
        new[_PAIR] = a | b << 6
        new[couple] = with_pair
        node[couple] ^= with_pair
        if not node[couple]:  # no later move can win
            node[_PAIRED] = node[_COMING] = 0
        self._work += 2
        return True
