"""Whether the pairs that have to be made within the pyramid can be made in some order.

A couple of ranks (see `ways`) *needs* such pairs when the talon holds too few partners for it.
Every other card has a partner in the talon, so this decides a game of unlimited passes.

A `balance` has four bits for each of the six couples: 7 plus its need, or less with partners to
spare. A `need` has the same four bits, holding the need alone.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.cover import BENEATH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from pyramid.core.rules import Position

_EVEN = const(0x777777)  # as a balance
_NEEDY = const(0x888888)  # the bits of a balance that show a need
_REMEMBERED = const(61)  # answers of `work_out`


class Order:
    def __init__(self) -> None:
        self._ranks = b""

    def learn(self, ranks: bytes) -> Iterator[int]:
        """Index a deal, unless it is the last one."""
        if ranks == self._ranks:
            return
        self._ranks = b""
        self._asked = [0] * _REMEMBERED  # the cards ...
        self._answers = [0] * _REMEMBERED  # ... and `need << 1 | answer`
        self._needy = self._needy_cards = 0
        self._cards = [0] * 6  # of each couple, in the pyramid
        self.pairs = []  # (both cards, they and all beneath them, their couple's bits), low first
        for a in range(27, -1, -1):
            couple = min(ranks[a], 13 - ranks[a]) - 1
            if couple >= 0:
                self._cards[couple] |= 1 << a
                for b in range(a + 1, 28):
                    if ranks[a] + ranks[b] == 13 and not BENEATH[a] >> b & 1:
                        both = 1 << a | 1 << b
                        self.pairs.append((both, both | BENEATH[a] | BENEATH[b], 7 << 4 * couple))
            yield 4
        self._ranks = ranks

    def balance(self, position: Position) -> int:
        balance = _EVEN
        pyramid, talon = position.pyramid, position.talon
        for place, rank in enumerate(position.ranks):
            if place < 28:
                if rank < 7 and pyramid >> place & 1:
                    balance += 1 << 4 * rank - 4
            elif 7 <= rank < 13 and talon >> place - 28 & 1:
                balance -= 1 << 48 - 4 * rank
        return balance

    def need(self, balance: int) -> int:
        needy = balance & _NEEDY
        return (balance & needy - (needy >> 3)) + (needy >> 3)

    def needy_cards(self, balance: int) -> int:
        """The pyramid places of the couples that have a need."""
        needy = balance & _NEEDY
        if needy != self._needy:
            self._needy = needy
            self._needy_cards = 0
            for couple in range(6):
                if needy >> 4 * couple & 8:
                    self._needy_cards |= self._cards[couple]
        return self._needy_cards

    def recall(self, cards: int, need: int) -> int:
        """1 if these pyramid cards can meet the need, 0 if not, -1 if that must be worked out."""
        if not need:
            return 1
        i = (cards + need) % _REMEMBERED
        if self._asked[i] == cards and self._answers[i] >> 1 == need:
            return self._answers[i] & 1
        return -1

    def work_out(self, cards: int, need: int) -> Generator[int, None, int]:
        """Answer as `recall` does, depth first: a pair takes all that is beneath it along."""
        pairs = self.pairs
        stack = []  # for each pair made: the cards and need before it, and the next pair to try
        found = -1
        tried = 0
        while True:
            if not tried:
                found = self.recall(cards, need)
                if found >= 0 or need & ~self._couples_with_pairs(cards):
                    tried = len(pairs)
                found = max(found, 0)
            while tried < len(pairs) and not found:
                both, gone, couple_bits = pairs[tried]
                tried += 1
                if need & couple_bits and cards & both == both:
                    stack.append(cards)
                    stack.append(need)
                    stack.append(tried)
                    cards &= ~gone
                    need -= couple_bits & -couple_bits
                    tried = 0
                    break
            else:
                i = (cards + need) % _REMEMBERED
                self._asked[i] = cards
                self._answers[i] = need << 1 | found
                if not stack:
                    return found
                tried, need, cards = stack.pop(), stack.pop(), stack.pop()
            yield 2 + len(pairs) // 6

    def _couples_with_pairs(self, cards: int) -> int:
        found = 0
        for both, _, couple_bits in self.pairs:
            if cards & both == both:
                found |= couple_bits
        return found
