"""The rules once more, with lists of card names and no cleverness, to check the firmware by."""

from copy import copy
from itertools import combinations

VALUES = {rank: value for value, rank in enumerate("A23456789TJQK", 1)}


def shuffle(number):
    deck = [rank + suit for rank in VALUES for suit in "cdhs"]
    cards, x = [], number
    while deck:
        x = (214013 * x + 2531011) % 2**31
        index = (x >> 16) % len(deck)
        cards.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return cards


class Naive:
    def __init__(self, deal, passes, open_rules):
        cards = shuffle(deal)
        self.rows = [cards[r * (r + 1) // 2 :][: r + 1] for r in range(7)]
        self.stock, self.waste = cards[28:], []
        self.passes, self.open_rules, self.pass_number = passes, open_rules, 1

    def pyramid(self):
        return [card for row in self.rows for card in row]

    def free(self):
        below = [*self.rows[1:], [None] * 8]
        return [
            card
            for row, under in zip(self.rows, below, strict=True)
            for i, card in enumerate(row)
            if card and not under[i] and not under[i + 1]
        ]

    def removals(self):
        cards = self.free() + self.waste[-1:] + (self.stock[:1] if self.open_rules else [])
        groups = [*combinations(cards, 1), *combinations(cards, 2)]
        return {frozenset(g) for g in groups if sum(VALUES[card[0]] for card in g) == 13}

    def turns(self):
        if self.stock:
            return {frozenset(["draw"])}
        allowed = self.waste and (not self.passes or self.pass_number < self.passes)
        return {frozenset(["recycle"])} if allowed else set()

    def copy(self):
        new = copy(self)
        new.stock, new.waste = self.stock[:], self.waste[:]
        return new

    def after(self, move):
        new = self.copy()
        new.play(move)
        return new

    def play(self, move):
        if move == {"draw"}:
            self.waste.append(self.stock.pop(0))
        elif move == {"recycle"}:
            self.stock, self.waste = self.waste, []
            self.pass_number += 1
        else:
            self.rows = [[None if card in move else card for card in row] for row in self.rows]
            self.stock = [card for card in self.stock if card not in move]
            self.waste = [card for card in self.waste if card not in move]

    def is_stuck(self):
        later = self.copy()
        for _ in range(52):  # two whole passes
            if later.removals():
                return False
            for move in later.turns():
                later.play(move)
        return any(self.pyramid())

    def finishes_itself(self):
        values = [VALUES[card[0]] for card in self.free()]
        paired = sorted(v for v in values if v < 13) == sorted(13 - v for v in values if v < 13)
        return paired and 0 < len(values) == sum(map(bool, self.pyramid()))
