"""Cards, moves and numbers as the screen writes them."""

from pyramid.core import Borrowed
from pyramid.core.cards import RANKS
from pyramid.core.ledger import DAILY, JOURNEY
from pyramid.core.rules import DRAW, Position, places

# Signs in the font, besides ASCII. Codes 1-4 are the suits.
INFINITY = "\x05"
LEFT_SIGN = "\x06"
RIGHT_SIGN = "\x07"
UP_SIGN = "\x0e"
DOWN_SIGN = "\x0f"
DIGIT_SPACE = 0x10
STAR_SIGN = "\x13"

HELP_COST = "costs 2" + STAR_SIGN  # in a level
GRADE_WORDS = ("Any", "Easy", "Medium", "Hard")


def rank_words(rank: int) -> str:
    return "10" if rank == 10 else RANKS[rank - 1]


def card_words(card: int) -> str:
    return rank_words((card >> 2) + 1) + chr((card & 3) + 1)


def move_words(position: Position, move: int) -> str:
    if move >= DRAW:
        return position.move_name(move)
    return "+".join([card_words(position.cards[place]) for place in places(move)])


def game_words(mode: int, number: int) -> str:
    """The name of a game in the journey, the calendar or a run."""
    if mode != DAILY:
        return ("Level %d" if mode == JOURNEY else "Board %d") % number
    with Borrowed():
        from pyramid.core.deals.days import day_words
    return day_words(number)


def count_words(count: int, one: str, many: str) -> str:
    return "%d %s" % (count, one if count == 1 else many)


def time_words(seconds: int) -> str:
    return "%d:%02d" % (seconds // 60, seconds % 60)
