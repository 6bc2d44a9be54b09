"""Runs on the chip: puts questions to the coach and times every call, in microseconds."""

import gc
import time

from pyramid.core.coach import Coach
from pyramid.core.game import Game

coach = Coach()


def _now() -> int:
    return time.monotonic_ns() // 1000


def _game(deal: int, passes: int, open_rules: bool, moves: list[int]) -> Game:
    game = Game(deal, passes, open_rules)
    for move in moves:
        game.apply(move)
    gc.collect()
    return game


def _settle(rewind: bool, limit_us: int) -> list[int]:
    began = _now()
    if rewind:
        coach.ask_rewind()
    else:
        coach.ask()
    total = asking = _now() - began
    longest = slices = 0
    while coach.busy and total <= limit_us:
        before = time.monotonic_ns()
        coach.think()
        spent = (time.monotonic_ns() - before) // 1000
        total += spent
        longest = max(longest, spent)
        slices += 1
        if not slices & 255:
            gc.collect()  # the clock's long ints are this module's garbage, not the coach's
    answer = [coach.outlook, coach.safe_moves, coach.losing_move, int(coach.never_winnable)]
    return answer + [slices, total, longest, asking]  # noqa: RUF005 (the chip has no [*x])


def question(
    deal: int, passes: int, open_rules: bool, moves: list[int], rewind: bool, limit_us: int
) -> None:
    """Print the answer and its times, starting with no search loaded and no packed line."""
    coach.release()
    game = _game(deal, passes, open_rules, moves)
    began = _now()
    coach.start(game, None)
    starting = _now() - began
    print(_settle(rewind, limit_us) + [starting])  # noqa: RUF005


def follow(deal: int, passes: int, open_rules: bool, line: list[int]) -> None:
    """Win by hints on a packed line. Print the longest start, ask and hint, and the slices."""
    game = _game(deal, passes, open_rules, [])
    began = _now()
    coach.start(game, line)
    times = [_now() - began, 0, 0, 0]
    while game.pyramid:
        gc.collect()
        answer = _settle(False, 1_000_000)
        began = _now()
        move = coach.hint()
        times[1:] = max(times[1], answer[7]), max(times[2], _now() - began), times[3] + answer[4]
        if not game.play(move):
            raise ValueError("illegal hint")
    print(times)


def garbage(deal: int, passes: int, open_rules: bool, moves: list[int]) -> None:
    """Print the bytes that a question allocates, once the search is loaded."""
    coach.start(_game(deal, passes, open_rules, moves), None)
    gc.disable()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    coach.ask()
    while coach.busy:
        coach.think()
    print(gc.mem_alloc() - before)  # type: ignore[attr-defined]
    gc.enable()
