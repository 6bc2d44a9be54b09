"""The rules of Pyramid, classic and open.

A *place* is a card's index in the deal: 0-27 in the pyramid, 28-51 in the stock or waste.
A *move* is DRAW, RECYCLE or a removal: `low place | high place << 6`, a king naming itself twice.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from pyramid.core.cards import card_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import NamedTuple

    class Rules(NamedTuple):
        passes: int  # through the stock, or UNLIMITED
        open: bool  # the stock's top is face up and playable
else:
    Rules = namedtuple("Rules", ("passes", "open"))

UNLIMITED = 0
DRAW = 0xFFE
RECYCLE = 0xFFF


def removal(a: int, b: int) -> int:
    """The move that removes the cards at two places, or the king at `a == b`."""
    return a | b << 6 if a < b else b | a << 6


def places(move: int) -> tuple[int, ...]:
    """The places that a move empties: two, one for a king, and none for a turn of the stock."""
    if not 0 <= move < DRAW:
        return ()
    return (move & 63,) if move & 63 == move >> 6 else (move & 63, move >> 6)


def is_win(pyramid: int) -> bool:
    """Whether a game is won with these cards, a bit for each, left in the pyramid."""
    return not pyramid


def free_mask(pyramid: int) -> int:
    """Of a bit for each pyramid card, those of the cards that nothing covers."""
    q = pyramid | pyramid >> 1
    covered = q >> 1 & 1 | q >> 2 & 6 | q >> 3 & 0x38 | q >> 4 & 0x3C0
    return pyramid & ~(covered | q >> 5 & 0x7C00 | q >> 6 & 0x1F8000)


class Position:
    """The cards on the table, and the moves that they allow.

    The rules are given whole, as `rules`, or by their parts, as `passes` and `open_rules`.
    """

    def __init__(
        self,
        cards: bytes | bytearray,
        passes: int = 3,
        open_rules: bool = False,
        *,
        rules: Rules | None = None,
    ) -> None:
        self.cards = cards
        self.ranks = bytes([(card >> 2) + 1 for card in cards])
        self.rules = rules or Rules(passes, open_rules)
        self.restart()

    @property
    def passes(self) -> int:
        return self.rules.passes

    @passes.setter
    def passes(self, passes: int) -> None:
        self.rules = Rules(passes, self.rules.open)

    @property
    def open_rules(self) -> bool:
        return self.rules.open

    @open_rules.setter
    def open_rules(self, open_rules: bool) -> None:
        self.rules = Rules(self.rules.passes, open_rules)

    def restart(self) -> None:
        self.pyramid = 0xFFFFFFF  # bit i: place i is still there
        self.talon = 0xFFFFFF  # bit i: place 28 + i is still in the stock or the waste
        self.drawn = 0  # the talon's bits below this one are the waste
        self.pass_number = 1

    def is_won(self) -> bool:
        return is_win(self.pyramid)

    def holds(self, place: int) -> bool:
        """Whether the card dealt to a place has yet to be removed."""
        return bool((self.pyramid >> place if place < 28 else self.talon >> place - 28) & 1)

    def is_king(self, place: int) -> bool:
        return self.ranks[place] == 13

    def pairs(self, a: int, b: int) -> bool:
        """Whether the cards at two places add up to 13, wherever they lie."""
        return self.ranks[a] + self.ranks[b] == 13

    def waste_top(self) -> int:
        """The place of the waste's top card, or -1."""
        talon = self.talon
        for i in range(self.drawn - 1, -1, -1):
            if talon >> i & 1:
                return 28 + i
        return -1

    def stock_top(self) -> int:
        """The place of the stock's top card, or -1."""
        talon = self.talon
        for i in range(self.drawn, 24):
            if talon >> i & 1:
                return 28 + i
        return -1

    def stock_count(self) -> int:
        return bin(self.talon >> self.drawn).count("1")

    def cleared(self) -> int:
        return 28 - bin(self.pyramid).count("1")

    def free(self) -> list[int]:
        """The places of the free pyramid cards, in ascending order."""
        mask = free_mask(self.pyramid)
        return [place for place in range(28) if mask >> place & 1]

    def playable(self) -> list[int]:
        """The free places, then the waste's top, then under open rules the stock's top."""
        found = self.free()
        for top in (self.waste_top(), self.stock_top() if self.rules.open else -1):
            if top >= 0:
                found.append(top)
        return found

    def removals(self) -> list[int]:
        """Every removal that is possible now."""
        ranks = self.ranks
        playable = self.playable()
        found = []
        for a in playable:
            wanted = 13 - ranks[a]
            if not wanted:
                found.append(a | a << 6)
            for b in playable:
                if ranks[b] == wanted and a < b:
                    found.append(a | b << 6)
        return found

    def has_pass_left(self) -> bool:
        passes = self.rules.passes
        return not passes or self.pass_number < passes

    def turn(self) -> int:
        """The move that the stock offers: DRAW, RECYCLE or -1."""
        if self.talon >> self.drawn:
            return DRAW
        return RECYCLE if self.talon and self.has_pass_left() else -1

    def is_legal(self, move: int) -> bool:
        if self.is_won():
            return False
        return move == self.turn() if move >= DRAW else move in self.removals()

    def apply(self, move: int) -> None:
        """Make a move that is known to be legal."""
        if move == DRAW:
            self.drawn = self.stock_top() - 27
        elif move == RECYCLE:
            self.drawn = 0
            self.pass_number += 1
        else:
            for place in places(move):
                if place < 28:
                    self.pyramid &= ~(1 << place)
                else:
                    self.talon &= ~(1 << place - 28)

    def finishing_move(self) -> int:
        """The next move of a game that finishes itself, or -1 if it does not.

        That takes every card left being free. The apex is under all the others, so it is alone.
        """
        return removal(0, 0) if self.pyramid == 1 and self.ranks[0] == 13 else -1

    def is_stuck(self) -> bool:
        """No removal is possible now, nor after any draws and recycles that are still allowed."""
        if self.is_won() or self.removals():
            return False
        ranks = self.ranks
        wanted = 1 << 13
        for place in self.free():
            wanted |= 1 << 13 - ranks[place]
        first = 0 if self.has_pass_left() else self.drawn
        beneath = 0
        for i in range(24):
            if self.talon >> i & 1:
                rank = ranks[28 + i]
                pairs_with_waste = self.rules.open and rank + beneath == 13
                if i >= first and (wanted >> rank & 1 or pairs_with_waste):
                    return False
                beneath = rank
        return True

    def move_name(self, move: int) -> str:
        """A move in notation: `draw`, `recycle`, `Kd` or `6c+7h`."""
        if move >= DRAW:
            return "draw" if move == DRAW else "recycle"
        return "+".join([card_name(self.cards[place]) for place in places(move)])
