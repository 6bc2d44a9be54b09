"""The calendar. A *day* is a count from 1 January 2026, which is 0."""

from micropython import const

THURSDAY = 3  # day 0
_MARCH_OF_YEAR_0 = const(-739922)
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"


def weekday(day: int) -> int:
    """0 is Monday."""
    return (day + THURSDAY) % 7


def day_of(year: int, month: int, date: int) -> int:
    """Months and dates may overflow: month 13 is next January, and date 0 is last month's end."""
    year, month = divmod(12 * year + month - 3, 12)  # from March, so that a leap day comes last
    leap_days = year // 4 - year // 100 + year // 400
    return _MARCH_OF_YEAR_0 + 365 * year + leap_days + (153 * month + 2) // 5 + date - 1


def date_of(day: int) -> tuple[int, int, int]:
    """The year, the month and the date in that month."""
    months = 12 * 2026 + day * 16 // 487 + 4  # a little too late, even in the year 1
    while day_of(0, months + 1, 1) > day:
        months -= 1
    return months // 12, months % 12 + 1, day - day_of(0, months + 1, 1) + 1


def month_words(month: int) -> str:
    return _MONTHS[3 * month - 3 : 3 * month]


def day_words(day: int) -> str:
    _, month, date = date_of(day)
    return "%d %s" % (date, month_words(month))
