"""Everything that outlasts the power: the game, its clock, and a table of numbers.

Saves store the table by index, so an index keeps its meaning for good. A new entry takes a spare
index, which every save already carries, and starts as 0. Each value is 0 to 2^30 - 1.
"""

from __future__ import annotations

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
COUNTED = 8  # a move has been made, so it is among the games played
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

# Version 1 of the save ends here, at 83 values.

# More settings. 93 and 94 are spare.
NO_GUESS = 83
STILL = 84  # no animation
AUTO_KINGS = 85
STOP_AT_MATCH = 86
LEFT_HANDED = 87
QUIET = 88
SCENERY = 89  # 0, or the journey's region (1-12) whose sky and card back free play uses
LESSON = 90  # eight bits; 0 for no lesson
TRACKING = 91  # the tracker is up
PRIZES = 92  # a bit for each region, from its being finished until its prize is shown

# More about the game in progress.
PICKED = 95  # the player chose its deal
KNOWN = 96  # its deal was 0: new to the player, 1: PLAYED_BEFORE or 2: WON_BEFORE
FILED = 97  # it is over, and in the history
RUN_OVER = 98
REDEAL = 99  # it is untouched, and the settings have changed since it was dealt

# More statistics. 107-112 are spare.
BEST_SCORES = 100  # six values, found by `best_score_index`
LAPPED = 106  # a bit for each grade of each pack that has been dealt to its end

HISTORY = 113  # 61 values: see `play.history`

# From here on, all is 0 until something other than free play of numbered deals is started.
MODE = 174
STAGE = 175  # the level, DAY_ZERO + the day, the run's board, or the pack's key
DECK = 176  # 11 values: the last typed deck, five cards to a value
STARS = 187  # 12 values, 15 levels to each
RUN_TOTAL = 199  # the points of the run's finished boards
TOP_RUNS = 200  # 5 values
LAST_DAY = 205  # DAY_ZERO + the day last started
BEST_DAY_STREAK = 206
DAYS = 207  # 60 values: see `play.daily`. 267-271 are spare.

# Version 2 of the save ends here, at 272 values.

IN_PACK = 272  # 1 + the game's place in a pack of the shelf, if it has yet to be won there
# 273-281: the wins in each shipped pack that an owner's stands in for: see `deals.dealing`.
# 282-365: the place and wins in each of 12 packs of the shelf: see `play.packs`.
SIZE = 366

PLAYED_BEFORE = 1
WON_BEFORE = 2
DAY_ZERO = 1 << 20  # days before the first are negative
FREE, JOURNEY, DAILY, RUN, PACK = range(5)  # the modes
PASS_SETTINGS = (1, 3, 0)

# Every setting, and its greatest value.
LIMITS = {
    PASSES: 3, OPEN_RULES: 1, SOLVABLE: 1, GRADE: 3, SHOW_CLOCK: 1, LAMP: 1, SOUND: 1,
    BRIGHTNESS: 4, NO_GUESS: 1, STILL: 1, AUTO_KINGS: 1, STOP_AT_MATCH: 1, LEFT_HANDED: 1,
    QUIET: 1, SCENERY: 12, LESSON: 255, TRACKING: 1, PRIZES: 4095,
}  # fmt: skip


def allows(setting: int, value: int) -> bool:
    return value in PASS_SETTINGS if setting == PASSES else 0 <= value <= LIMITS.get(setting, -1)


def typed_deck(values: array[int]) -> bytes:
    return bytes([values[DECK + place // 5] >> place % 5 * 6 & 63 for place in range(52)])


def stats_row(passes: int, open_rules: int) -> int:
    return 11 + 7 * (PASS_SETTINGS.index(passes) + 3 * open_rules)


def pack_row(passes: int) -> int:
    return 53 + 10 * PASS_SETTINGS.index(passes)


def best_score_index(passes: int, open_rules: int) -> int:
    return BEST_SCORES + PASS_SETTINGS.index(passes) + 3 * open_rules


class Ledger:
    def __init__(self, values: array[int] | None = None) -> None:
        self.values = values or array("i", [3, 0, 1, 0, 1, 0, 1, 3] + [0] * (SIZE - 8))
        self.game: Game | None = None
        self.clock_ms = 0
        self.seen = 0  # how many of the stock's cards had been face up when a move was last undone

    def is_valid(self) -> bool:
        """Whether the game can run on these values. Saves from outside are checked with it."""
        values = self.values
        return (
            all(allows(setting, values[setting]) for setting in range(COUNTED))
            and max(values[COUNTED], values[HELPED]) <= 1
            and values[DEALT_GRADE] <= 3
            and (self.game is None or 0 <= self.game.rules.passes <= 3)
            and min(values) >= 0
            and max(values) < 1 << 30
        )
