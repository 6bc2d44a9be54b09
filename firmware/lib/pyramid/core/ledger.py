"""Everything that outlasts the power: the game, its clock, and a table of numbers.

The table holds settings, statistics and the place in each pack. Saves store it by index, so an
index keeps its meaning for good and new entries go at the end. Each value is 0 to 2^30 - 1.
"""

from array import array

from pyramid.core.game import Game

# Settings.
PASSES = 0  # 1, 3, or 0 for unlimited
OPEN_RULES = 1
SOLVABLE = 2
GRADE = 3  # 0 for any, else 1 + the grade
SHOW_CLOCK = 4
LAMP = 5
SOUND = 6
BRIGHTNESS = 7  # 0-4

# The game in progress.
COUNTED = 8  # it is among the games played
HELPED = 9  # a hint, a rewind or the lamp was used
DEALT_GRADE = 10  # 1 + its grade if its pack dealt it, else 0

# Statistics: a row for each rules and pass setting, found by `stats_row`.
PLAYED = 0
WON = 1
WON_UNAIDED = 2
STREAK = 3
BEST_STREAK = 4
BEST_SECONDS = 5
FEWEST_MOVES = 6

# Packs: a row for each pass setting, found by `pack_row`. FIRST, DEALT and BEATEN each begin three
# values, one for each grade.
PACK_ID = 0
FIRST = 1
DEALT = 4
BEATEN = 7

PASS_SETTINGS = (1, 3, 0)
SIZE = 83


def stats_row(passes: int, open_rules: int) -> int:
    return 11 + 7 * (PASS_SETTINGS.index(passes) + 3 * open_rules)


def pack_row(passes: int) -> int:
    return 53 + 10 * PASS_SETTINGS.index(passes)


class Ledger:
    def __init__(self) -> None:
        self.values = array("i", [3, 0, 1, 0, 1, 0, 1, 3] + [0] * (SIZE - 8))
        self.game: Game | None = None
        self.clock_ms = 0

    def is_valid(self) -> bool:
        """Whether the game can run on these values. Saves from outside are checked with it."""
        values = self.values
        limits = (3, 1, 1, 3, 1, 1, 1, 4, 1, 1, 3)
        return (
            values[PASSES] in PASS_SETTINGS
            and (self.game is None or self.game.passes in PASS_SETTINGS)
            and min(values) >= 0
            and max(values) < 1 << 30
            and all(value <= limit for value, limit in zip(values, limits))
        )
