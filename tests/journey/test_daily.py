"""The daily deals and the calendar's arithmetic."""

import shutil
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from host_tools.journey.days import encode_days
from pyramid.core.deals import days
from pyramid.core.game import Game
from pyramid.core.play import daily
from tests.journey.support import SHIPPED, VERSION_1

EPOCH = date(2026, 1, 1).toordinal()
PERIOD = 1827


@cache
def every_day():
    return [daily.read_daily(SHIPPED, day) for day in range(PERIOD)]


def test_days_are_fixed_for_good():
    """Everyone must get the same deal. If this fails, mend the change and not the digest."""
    deals = [record.deal for record in every_day()]
    assert sha256(repr(deals).encode()).hexdigest()[:16] == "ea2a212e008dc55d"
    assert len(set(deals)) == PERIOD


def test_version_1_is_read():
    for day in range(0, PERIOD, 50):
        assert vars(daily.read_daily(VERSION_1, day)) == vars(every_day()[day])


def test_every_day_is_won_with_a_pass_to_spare():
    assert daily.RULES == (3, False)
    for day, record in enumerate(every_day()):
        game = Game(record.deal, passes=2)
        assert all(map(game.play, record.line)) and game.is_won()
        assert record.grade == (0, 0, 1, 1, 1, 2, 2)[date.fromordinal(EPOCH + day).weekday()]


@pytest.mark.parametrize("when", [date.min, date(2025, 12, 31), date(2031, 1, 2), date.max])
def test_any_date_has_a_deal(when):
    day = when.toordinal() - EPOCH
    assert daily.read_daily(SHIPPED, day).deal == every_day()[day % PERIOD].deal


def test_the_calendar_agrees_with_pythons():
    last = date.max.toordinal()
    for ordinal in (*range(1, last, 97), *range(EPOCH - 800, EPOCH + 30_000), last):
        when, day = date.fromordinal(ordinal), ordinal - EPOCH
        assert days.date_of(day) == (when.year, when.month, when.day)
        assert days.day_of(when.year, when.month, when.day) == day
        assert days.weekday(day) == when.weekday()
    assert days.date_of(days.day_of(2027, 15, 0)) == (2028, 2, 29)


def test_a_bad_file_is_named(tmp_path):
    folder, path = f"{tmp_path}/", tmp_path / daily.FILE
    with pytest.raises(ValueError, match="Daily file missing"):
        daily.read_daily(folder, 0)
    whole = Path(SHIPPED, daily.FILE).read_bytes()
    for data in (b"", whole[:-1], whole[:40] + b"\xff" + whole[41:]):
        path.write_bytes(data)
        with pytest.raises(ValueError, match="Daily file damaged"):
            daily.read_daily(folder, 0)
    shutil.copy(Path(SHIPPED, "3.pack"), path)
    with pytest.raises(ValueError, match="Daily file damaged"):
        daily.read_daily(folder, 0)


@pytest.mark.slow
def test_the_file_is_rebuilt_byte_for_byte():
    assert encode_days() == Path(SHIPPED, daily.FILE).read_bytes()
