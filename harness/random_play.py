"""Seeded lines for the console, as from a player who presses everything."""

import random
from collections.abc import Iterator

from pyramid.core.deals.levels import LEVELS

_WEIGHTS = {
    "left": 6, "right": 10, "up": 4, "down": 10, "a": 20, "b": 12, "select": 3, "start": 5,
    "hold up 500": 0.5, "hold down 500": 0.5, "hold a 600": 0.5, "hold b 900": 1,
    "hint": 2, "undo": 1, "redo": 1, "rewind": 0.5, "finish": 0.5, "tracker": 1, "show_win": 0.5,
}  # fmt: skip
_LINES_TO_A_GAME = 150


def random_presses(dice: random.Random) -> Iterator[str]:
    """Buttons and the table's commands, without end."""
    while True:
        yield from dice.choices(list(_WEIGHTS), list(_WEIGHTS.values()))


def random_commands(dice: random.Random, count: int) -> Iterator[str]:
    """The same, with a game of some other kind now and then."""
    for number, line in zip(range(count), random_presses(dice), strict=False):
        yield line if number % _LINES_TO_A_GAME else _start(dice)


def _start(dice: random.Random) -> str:
    rules = f"passes={dice.choice((0, 1, 3))} open={dice.randrange(2)}"
    kinds = (
        f"level={dice.randint(1, LEVELS)}",
        f"daily={dice.randrange(999)}",
        f"deal={dice.randint(1, 3000)} {rules}",
        f"deal={dice.randint(1, 999_999)} {rules}",
    )
    return f"start {dice.choice(kinds)} seed={dice.randrange(999)}"
