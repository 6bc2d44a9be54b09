"""Chooses the daily deals: the first of each grade that can be won with a pass to spare."""

from itertools import compress

from host_tools.packs import grades
from host_tools.packs.lines import canonical_line
from host_tools.packs.writer import Entry, encode_pack
from host_tools.solver import winnable_deals
from pyramid.core.cards import deal_cards
from pyramid.core.deals.pack import GRADES
from pyramid.core.play.daily import RULES, WEEK, WEEKS

DEALS = range(20_260_101, 21_000_000)


def encode_days() -> bytes:
    """A pack with exactly a deal for each day, until they repeat."""
    wanted = [WEEKS * WEEK.count(grade) for grade in range(len(GRADES))]
    entries = []
    for deal in compress(DEALS, winnable_deals(DEALS, RULES.passes - 1, jobs=1)):
        cards = deal_cards(deal)
        grade = grades.grade_of(grades.wins(deal, cards, RULES.passes))
        if wanted[grade]:
            wanted[grade] -= 1
            entries.append(Entry(deal, grade, canonical_line(cards)[1]))
        if not any(wanted):
            break
    return encode_pack(entries, RULES.passes)
