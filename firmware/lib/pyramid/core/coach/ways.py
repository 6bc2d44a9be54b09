"""The ways in which a win could still pair the cards off.

A *couple* is two ranks that pair: A and Q, 2 and J, ... 6 and 7. Its four low cards can be matched
with its four high ones in 24 *ways*, so a set of ways is an integer of 24 bits. Every win follows
one way for each couple, if the cards that it leaves over are counted as paired with each other.
A couple with no way left therefore proves a loss.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.cover import ABOVE, BENEATH, PLACE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

# The ways that pair low card i with high card j, at 4 * i + j. Way n is the nth permutation of 4.
_WITH_PAIR = (
    0x00003F, 0x000FC0, 0x03F000, 0xFC0000,
    0x0C30C0, 0x30C003, 0xC0030C, 0x030C30,
    0x514500, 0x861014, 0x280861, 0x00A28A,
    0xA28A00, 0x492028, 0x140492, 0x005145,
)  # fmt: skip
_ALL_WAYS = const(0xFFFFFF)
_NO_PARTNER = const(-1)


class Ways:
    """An index of one deal. Its methods work on `ways`, a list that starts with the six sets."""

    with_pair = _WITH_PAIR  # indexed by the sum of two cards' `seats`

    def learn(self, ranks: bytes, talon_pairs: bool) -> Iterator[int]:
        """`talon_pairs` says whether neighbours in the talon may pair."""
        self._ranks = ranks
        self._talon_pairs = talon_pairs
        self.couples = bytearray(52)
        self.seats = bytearray(52)
        # By rank, its partners: as places from the base up, and as sets. Rank 0 has the kings.
        self.partners = [b""] * 14
        self.in_pyramid = [0] * 14
        self.in_talon = [0] * 14
        seen = bytearray(14)
        for place, rank in enumerate(ranks):
            self.couples[place] = min(rank, 13 - rank) - 1 if rank < 13 else 0
            self.seats[place] = seen[rank] * (4 if rank < 7 else 1)
            seen[rank] += 1
            if place < 28:
                self.partners[13 - rank] = bytes([place]) + self.partners[13 - rank]
                self.in_pyramid[13 - rank] |= 1 << place
            else:
                self.in_talon[13 - rank] |= 1 << place - 28
            yield 2
        # For each talon card, the ways in which it takes a pyramid card, and those in which it
        # could leave the waste in the last pass.
        self.taking = [0] * 24
        self.leaving = [0] * 24
        for i in range(24):
            rank, seat = ranks[28 + i], self.seats[28 + i]
            for place in self.partners[rank]:
                self.taking[i] |= _WITH_PAIR[seat + self.seats[place]]
            self.leaving[i] = self.taking[i]
            later = self.in_talon[rank] & -(1 << i) if talon_pairs else 0
            while later:
                self.leaving[i] |= _WITH_PAIR[seat + self.seats[28 + PLACE[(later & -later) % 37]]]
                later &= later - 1
            yield 2

    def lay_out(self, ways: list[int], pyramid: int, talon: int) -> Iterator[int]:
        """Allow the ways in which no pyramid card pairs with one gone, above it or beneath it."""
        for couple in range(6):
            ways[couple] = _ALL_WAYS
        for b, rank in enumerate(self._ranks):
            if b < 28:
                barred = ABOVE[b] | BENEATH[b] if pyramid >> b & 1 else pyramid
            else:
                barred = 0 if talon >> b - 28 & 1 else pyramid
            for a in self.partners[rank]:
                if (pyramid & barred) >> a & 1:
                    ways[self.couples[a]] &= ~_WITH_PAIR[self.seats[a] + self.seats[b]]
            yield 1

    def sealed(self, ways: list[int], pyramid: int, talon: int, top: int) -> int:
        """The bottom of the waste that cannot be dug out in the last pass. `top` is its top card.

        The waste leaves from the top, and each card uses up a partner. One in the pyramid takes
        all that is beneath it along, and one in the stock all the stock before it.
        """
        seats = self.seats
        stock = talon & -(2 << top) if self._talon_pairs else 0
        for b in range(28 + top, 27, -1):
            if not talon >> b - 28 & 1:
                continue
            rank = self._ranks[b]
            seat = seats[b]
            possible = ways[self.couples[b]]
            in_stock = stock & self.in_talon[rank]
            while in_stock:
                first = in_stock & -in_stock
                if possible & _WITH_PAIR[seat + seats[28 + PLACE[first % 37]]]:
                    break
                in_stock ^= first
            gone = _NO_PARTNER  # the pyramid cards that go, whichever partner it takes there
            for a in self.partners[rank]:
                if pyramid >> a & 1 and possible & _WITH_PAIR[seat + seats[a]]:
                    gone &= BENEATH[a] | 1 << a
                    if in_stock:
                        break
            if not in_stock:
                if gone == _NO_PARTNER:
                    return talon & (2 << b - 28) - 1
                pyramid &= ~gone
            elif gone == _NO_PARTNER:
                stock &= -2 * first
        return 0

    def write_off(self, ways: list[int], cards: int) -> bool:
        """Note that these talon cards take none of the pyramid. False if no win is left."""
        while cards:
            i = PLACE[(cards & -cards) % 37]
            cards &= cards - 1
            couple = self.couples[28 + i]
            ways[couple] &= ~self.taking[i]
            if not ways[couple]:
                return False
        return True
