"""A game: its rules, its deal number and its moves. Undo, restart and saves derive from those."""

from __future__ import annotations

from pyramid.core.cards import deal_cards
from pyramid.core.rules import DRAW, RECYCLE, Position, Rules, places

# Draws and recycles stop here, some 400 passes in; removals go on.
MAX_MOVES = 9999


class Game(Position):
    """A position with its history.

    Only removals are logged, as `moves before it << 12 | move`. Every other move turned the stock,
    and the position tells whether that was a draw or a recycle, so endless drawing takes no memory.
    """

    def __init__(
        self,
        deal: int,
        passes: int = 3,
        open_rules: bool = False,
        *,
        rules: Rules | None = None,
        cards: bytes | bytearray | None = None,
    ) -> None:
        """A typed deck is given as `cards`, with 0 for its deal number."""
        self.deal = deal
        self.move_limit = 0  # if set, the game is stuck once that many moves have been made
        super().__init__(cards or deal_cards(deal), passes, open_rules, rules=rules)

    def restart(self) -> None:
        super().restart()
        self.moves = 0
        self.log: list[int] = []
        self._drawn_at = bytearray(52)  # `drawn` at each logged removal

    def copy(self, moves: int = -1) -> Game:
        """The same game, apart from this one: as it stands, or as it stood after `moves` moves."""
        copy = Game(self.deal, rules=self.rules, cards=self.cards)
        copy.move_limit = self.move_limit
        if moves >= 0:
            copy.replay(self.log, moves)
        else:
            copy.pyramid, copy.talon, copy.drawn = self.pyramid, self.talon, self.drawn
            copy.pass_number, copy.moves = self.pass_number, self.moves
            copy.log, copy._drawn_at = self.log[:], self._drawn_at[:]
        return copy

    def is_out_of_moves(self) -> bool:
        return 0 < self.move_limit <= self.moves and not self.is_won()

    def is_legal(self, move: int) -> bool:
        return not self.is_out_of_moves() and super().is_legal(move)

    def is_stuck(self) -> bool:
        if self.moves >= MAX_MOVES and not self.is_won() and not self.removals():
            return True
        return self.is_out_of_moves() or super().is_stuck()

    def play(self, move: int) -> bool:
        """Make a move if it is legal, and say whether it was."""
        if not self.is_legal(move) or (move >= DRAW and self.moves >= MAX_MOVES):
            return False
        self.apply(move)
        return True

    def apply(self, move: int) -> None:
        if move < DRAW:
            self._drawn_at[len(self.log)] = self.drawn
            self.log.append(self.moves << 12 | move)
        self.moves += 1
        super().apply(move)

    def undo(self) -> int:
        """Take back one move and return it; -1 at the deal, and after a win, which is final."""
        if not self.moves or self.is_won():
            return -1
        return self.unapply()

    def unapply(self) -> int:
        """Take back the last move, even one that won, and return it."""
        self.moves -= 1
        if self.log and self.log[-1] >> 12 == self.moves:
            move = self.log.pop() & 0xFFF
            self.drawn = self._drawn_at[len(self.log)]
            for place in places(move):
                if place < 28:
                    self.pyramid |= 1 << place
                else:
                    self.talon |= 1 << place - 28
            return move
        top = self.waste_top()
        if top >= 0:
            self.drawn = top - 28
            return DRAW
        self.drawn = 24
        self.pass_number -= 1
        return RECYCLE

    def replay(self, log: list[int], moves: int) -> bool:
        """Play a history again from the deal as far as move `moves`; False if it is not legal."""
        self.restart()
        for entry in log:
            if entry >> 12 >= moves:
                break
            if not self._turn_until(entry >> 12) or entry & 0xFFF >= DRAW:
                return False
            if not self.play(entry & 0xFFF):
                return False
        return self._turn_until(moves)

    def _turn_until(self, moves: int) -> bool:
        while self.moves < moves:
            move = self.turn()
            if move < 0 or self.is_won() or self.moves >= MAX_MOVES:
                return False
            if move == RECYCLE and not self.rules.passes:  # whole passes change only the counts
                lap = bin(self.talon).count("1") + 1
                laps = max(0, (moves - self.moves) // lap - 1)
                self.moves += laps * lap
                self.pass_number += laps
            self.apply(move)
        return self.moves == moves
