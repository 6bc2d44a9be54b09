"""Seeded games and the positions in them that the coach is asked about, with the PC's verdicts."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

from host_tools.solver import is_winnable
from pyramid.core.coach import UNKNOWN, Coach
from pyramid.core.game import Game

LONGEST_GAME = 300  # moves; a player with unlimited passes gives up here
_HARD_SLICES = 300
_BEYOND_THE_PACK = 100_000  # within its range, a deal that it lacks is known to be lost


@dataclass(frozen=True)
class Case:
    """A game, as far as the position in question."""

    deal: int
    passes: int
    open_rules: bool
    moves: tuple[int, ...]

    def game(self) -> Game:
        game = Game(self.deal, self.passes, self.open_rules)
        for move in self.moves:
            game.apply(move)
        return game

    def after(self, moves: int) -> "Case":
        return Case(self.deal, self.passes, self.open_rules, self.moves[:moves])

    def winnable(self) -> bool:
        return is_winnable(self.game())

    def safe_moves(self) -> int:
        """The move count of the last winnable position, or -1."""
        safe, lost = -1, len(self.moves) + 1
        while lost - safe > 1:
            middle = (safe + lost) // 2
            if self.after(middle).winnable():
                safe = middle
            else:
                lost = middle
        return safe


def random_move(game: Game, rng: random.Random) -> int:
    """Any legal move, so that half of all lone matches are drawn past."""
    return rng.choice([move for move in (*game.removals(), game.turn()) if move >= 0])


def sensible_move(game: Game, rng: random.Random) -> int:
    """A king, else a pair within the pyramid, else any pair; it draws only when it must."""
    removals = game.removals()
    kings = [move for move in removals if move & 63 == move >> 6]
    inside = [move for move in removals if move >> 6 < 28]
    return rng.choice(kings or inside or removals or [game.turn()])


def games(passes: int, open_rules: bool, seed: int) -> Iterator[Case]:
    """Whole games on any deal, winnable or not, by the two players in turn."""
    rng = random.Random(f"{seed} {passes} {open_rules}")
    for n in count():
        player = (random_move, sensible_move)[n % 2]
        game = Game(rng.randint(1, 999_999_999), passes, open_rules)
        moves: list[int] = []
        while game.pyramid and not game.is_stuck() and len(moves) < LONGEST_GAME:
            move = game.finishing_move()
            moves.append(move if move >= 0 else player(game, rng))
            game.apply(moves[-1])
        yield Case(game.deal, passes, open_rules, tuple(moves))


def thrown_away(passes: int, open_rules: bool, seed: int) -> Iterator[Case]:
    """Games that could have been won and were lost."""
    for case in games(passes, open_rules, seed):
        if case.after(0).winnable() and not case.winnable():
            yield case


def positions(total: int, passes: int, open_rules: bool, seed: int) -> list[Case]:
    """Half just before or after a losing move, and half from anywhere in a game."""
    cases = []
    for case in islice(thrown_away(passes, open_rules, seed), total // 4):
        safe = case.safe_moves()
        cases += [case.after(safe), case.after(safe + 1)]
    rng = random.Random(seed)
    for case in islice(games(passes, open_rules, -seed), total - len(cases)):
        cases.append(case.after(rng.randrange(len(case.moves) or 1)))
    return cases


def hard_deals() -> Iterator[Game]:
    """Unpacked deals with a removal on offer, which the coach decides after long thought."""
    coach = Coach()
    for deal in count(_BEYOND_THE_PACK):
        game = Game(deal)
        coach.start(game, None)
        coach.ask()
        for _ in range(_HARD_SLICES):
            coach.think()
        if coach.busy and game.removals():
            while coach.busy:
                coach.think()
            if coach.outlook != UNKNOWN:
                yield game
