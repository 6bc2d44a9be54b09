"""The daily deals, numbered by day, and the days that have been won."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed, ledger
from pyramid.core.deals import Found, Proof
from pyramid.core.deals.days import THURSDAY
from pyramid.core.game import Game
from pyramid.core.play import found_again
from pyramid.core.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.session import Session

FILE = "daily.deals"
INSTALLED = "installed.day"  # its number, which `pyramid flash` writes
RULES = Rules(passes=3, open=False)
WEEK = (0, 0, 1, 1, 1, 2, 2)  # the grade of each day's deal, from Monday
WEEKS = 261  # five years; then the deals repeat

# Each value at DAYS has a bit for each of 25 days, and above those, which lap of the 60 values they
# belong to. So any 1,476 days in a row fit, and a day far away displaces only 25 of them.
_DAYS_TO_A_VALUE = const(25)
_DAY_VALUES = const(60)
_ALL_DAYS = const(0x1FFFFFF)


def start(session: Session, number: int) -> tuple[Game, Found]:
    if not 0 < ledger.DAY_ZERO + number < 1 << 30:
        raise ValueError("No such day")
    dealt = _read(session, number)
    session.values[ledger.LAST_DAY] = ledger.DAY_ZERO + number
    return dealt


def resume(session: Session, game: Game, number: int) -> Found:
    return found_again(session, game, number, _read)


def count_win(session: Session) -> None:
    values = session.values
    day = session.number
    index, lap, bit = _locate(day)
    if values[index] >> _DAYS_TO_A_VALUE != lap:
        values[index] = lap << _DAYS_TO_A_VALUE
    values[index] |= bit
    values[ledger.BEST_DAY_STREAK] = max(streak(session, day))


def read_daily(folder: str, day: int) -> Proof:
    """Any day has a deal. A failure is a ValueError whose message fits on the screen."""
    with Borrowed():
        from pyramid.core.deals.pack import Pack
    week, column = divmod((day + THURSDAY) % (7 * WEEKS), 7)
    grade = WEEK[column]
    try:
        pack = Pack(folder + FILE)
        try:
            if list(pack.counts) != [WEEKS * WEEK.count(g) for g in range(3)]:
                raise ValueError  # some other pack
            return pack.read(grade, week * WEEK.count(grade) + column - WEEK.index(grade))
        finally:
            pack.close()
    except OSError:
        raise ValueError("Daily file missing")
    except ValueError:
        raise ValueError("Daily file damaged")


def is_won(session: Session, day: int) -> bool:
    index, lap, bit = _locate(day)
    days = session.values[index]
    return days >> _DAYS_TO_A_VALUE == lap and bool(days & bit)


def streak(session: Session, day: int) -> tuple[int, int]:
    """The days won in a row through a day, or up to it while it is yet to be won; and the most."""
    days = _days_in_a_row(session, day - 1, -1) + _days_in_a_row(session, day, 1)
    return days, session.values[ledger.BEST_DAY_STREAK]


def days_won(session: Session) -> int:
    values = session.values[ledger.DAYS : ledger.DAYS + _DAY_VALUES]
    return sum([bin(days & _ALL_DAYS).count("1") for days in values])


def next_day(session: Session) -> int:
    """With no clock: the day after the last that was played, or if later, that of the install."""
    last = session.values[ledger.LAST_DAY]
    day = last - ledger.DAY_ZERO + 1 if last else 0
    try:
        with open(session.dealer.folder + INSTALLED) as file:
            return max(day, int(file.read(7)))
    except (OSError, ValueError):
        return day


def _read(session: Session, day: int) -> tuple[Game, Found]:
    proof = read_daily(session.dealer.folder, day)
    session.dealer.problem = ""
    return Game(proof.deal, rules=RULES), Found(proof)


def _days_in_a_row(session: Session, day: int, step: int) -> int:
    first = day
    while is_won(session, day):
        if session.values[_locate(day)[0]] & _ALL_DAYS == _ALL_DAYS:  # on to the last of them
            day += (_DAYS_TO_A_VALUE - 1 if step > 0 else 0) - day % _DAYS_TO_A_VALUE
        day += step
    return abs(day - first)


def _locate(day: int) -> tuple[int, int, int]:
    block = day // _DAYS_TO_A_VALUE
    return ledger.DAYS + block % _DAY_VALUES, block // _DAY_VALUES & 31, 1 << day % _DAYS_TO_A_VALUE
