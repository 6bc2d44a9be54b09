"""Chooses a place's levels: the first deals of its range that fit its plan, easiest first."""

from collections.abc import Iterator
from itertools import islice

from host_tools.journey import facts
from host_tools.journey.crowd import Crowd
from host_tools.journey.places import PLANS, Plan
from host_tools.journey.writer import Draft
from host_tools.packs.grades import grade_of
from host_tools.packs.whole import is_win
from host_tools.solver import fewest_passes, is_winnable
from pyramid.core.cards import deal_cards
from pyramid.core.deals.levels import PER_REGION
from pyramid.core.rules import DRAW, RECYCLE, UNLIMITED, Position, Rules

DEALS_A_PLACE = 1_000_000  # place 1 starts at this deal, far beyond those of the shipped packs
LOOK = [DRAW] * 24 + [RECYCLE]

_GAMES = 400  # that settle a win rate
_TRIALS = ((20, 15), (100, 5), (_GAMES, 0))  # games, and the points allowed for luck in so few


def choose_levels(place: int) -> list[Draft]:
    found = islice(_fitting(PLANS[place - 1], DEALS_A_PLACE * place), PER_REGION)
    return [draft for _, draft in sorted(found, key=lambda pair: -pair[0])]


def _fitting(plan: Plan, first: int) -> Iterator[tuple[float, Draft]]:
    """Each with the percentage of players who win it. The cheap tests come first."""
    for deal in range(first, first + DEALS_A_PLACE):
        cards = deal_cards(deal)
        position = Position(cards, rules=plan.rules)
        if (plan.is_rare and not plan.is_true_of(position)) or not is_winnable(position):
            continue
        limit = 0 if plan.limit_slack is None else _fewest_moves(position) + plan.limit_slack
        crowd = Crowd(deal, cards, plan.rules, limit)
        rate = _win_rate(crowd, plan)
        if rate is None or (limit and not _limit_bites(crowd)):
            continue
        passes = fewest_passes(cards, plan.rules.open)
        if passes and passes in plan.fewest_passes and plan.is_true_of(position):
            yield rate, _draft(plan, crowd, passes, rate)


def _win_rate(crowd: Crowd, plan: Plan) -> float | None:
    """None unless both kinds of player win as often as the plan wants."""
    for games, luck in _TRIALS:
        total = 0.0
        for careful, (least, most) in ((False, plan.hasty), (True, plan.careful)):
            rate = crowd.percent_won(games, careful=careful)
            if not max(least / 2, least - luck) <= rate <= most + luck:
                return None
            total += rate
    return total / 2


def _limit_bites(crowd: Crowd) -> bool:
    unlimited = crowd._replace(move_limit=0).percent_won(_GAMES, careful=True)
    return unlimited >= crowd.percent_won(_GAMES, careful=True) + 20


def _fewest_moves(position: Position) -> int:
    count = facts.fewest_moves(position)
    assert count is not None
    return count


def _draft(plan: Plan, crowd: Crowd, passes: int, rate: float) -> Draft:
    """The line takes the fewest passes, after the look where the plan has one."""
    at_best = Position(crowd.cards, rules=Rules(passes, plan.rules.open))
    look = LOOK if plan.looks_first else []
    within = 0 if plan.par_slack is None else _fewest_moves(at_best) + plan.par_slack
    line = look + facts.eager_line(at_best, within)
    if not is_win(Position(crowd.cards, rules=plan.rules), line):
        raise RuntimeError(f"the rules refuse the line found for deal {crowd.deal}")
    spare_pass = plan.rules.passes == UNLIMITED or passes < plan.rules.passes
    return Draft(
        deal=crowd.deal,
        rules=plan.rules,
        move_limit=crowd.move_limit,
        par_passes=0 if within else passes,
        par_moves=len(look) + within,
        grade=grade_of(round(rate)),
        fewest_passes=passes,
        no_guess=spare_pass and not crowd.move_limit,
        line=line,
    )
