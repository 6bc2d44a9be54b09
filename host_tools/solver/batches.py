"""Many decks or deals at once. Each function yields one answer for each, in order."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from host_tools.solver import calls, wire
from host_tools.solver.calls import Cards, Line
from host_tools.solver.parallel import ordered_map, worker_count
from pyramid.core.cards import deal_cards
from pyramid.core.rules import UNLIMITED, Position, Rules

# Answers in one task: enough to hide the cost of handing it over, few enough to stop promptly.
_LINES, _SURVEYS, _SHORTEST_LINES = 128, 32, 4
_VERDICTS = {1: 1024, 2: 256, 3: 1024, UNLIMITED: 16384}  # by passes
_VERDICTS_AT_MORE_PASSES = 4096
_MOST_PROCESSES = 4  # each takes 60 MB, and the caller cannot keep more of them busy
_SECONDS_ALONE = 0.2


class Survey(NamedTuple):
    """A deal, the fewest passes that win it, and a line that takes no more. None if it is lost."""

    deal: int
    fewest_passes: int | None
    line: Line | None


def solve_decks(
    decks: Iterable[Cards],
    passes: int = 3,
    open_rules: bool = False,
    shortest: bool = False,
    *,
    rules: Rules | None = None,
    jobs: int | None = None,
) -> Iterator[Line | None]:
    """`solve` for each deck. `decks` is read a little ahead, in the caller's thread."""
    rules = calls.check_rules(rules or Rules(passes, open_rules))
    checked = map(calls.check_cards, decks)
    tasks = iter(lambda: list(islice(checked, _SHORTEST_LINES if shortest else _LINES)), [])
    work = partial(_solve, wire.SHORTEST if shortest else wire.ANY_LINE, rules)
    if shortest:
        return chain.from_iterable(ordered_map(work, tasks, jobs))
    # Replaying a line in Python takes longer than finding it.
    workers = min(worker_count(jobs), _MOST_PROCESSES)
    return chain.from_iterable(ordered_map(work, tasks, workers, apart_after=_SECONDS_ALONE))


def solve_deals(
    deals: range,
    passes: int = 3,
    open_rules: bool = False,
    shortest: bool = False,
    *,
    rules: Rules | None = None,
    jobs: int | None = None,
) -> Iterator[Line | None]:
    """`solve` for each numbered deal."""
    calls.check_deals(deals)
    return solve_decks(map(deal_cards, deals), passes, open_rules, shortest, rules=rules, jobs=jobs)


def survey_deals(
    deals: range,
    passes: int = UNLIMITED,
    open_rules: bool = False,
    *,
    rules: Rules | None = None,
    jobs: int | None = None,
) -> Iterator[Survey]:
    """A `Survey` of each deal. One that needs more than `passes` counts as lost."""
    calls.check_deals(deals)
    work = partial(_survey, calls.check_rules(rules or Rules(passes, open_rules)))
    return chain.from_iterable(ordered_map(work, _split(deals, _SURVEYS), jobs))


def winnable_deals(
    deals: range,
    passes: int = 3,
    open_rules: bool = False,
    *,
    rules: Rules | None = None,
    jobs: int | None = None,
) -> Iterator[bool]:
    """Whether each deal can be won. No line is made, so this is much the fastest form."""
    blocks = verdict_blocks(deals, rules or Rules(passes, open_rules), jobs)
    return map(bool, chain.from_iterable(blocks))


def verdict_blocks(deals: range, rules: Rules, jobs: int | None) -> Iterator[bytes]:
    """Verdicts a block at a time, a byte for each deal."""
    calls.check_deals(deals)
    work = partial(calls.verdicts, rules=calls.check_rules(rules))
    size = _VERDICTS.get(rules.passes, _VERDICTS_AT_MORE_PASSES)
    return ordered_map(work, _split(deals, size), jobs)


def _split(deals: range, size: int) -> Iterator[range]:
    return (deals[start : start + size] for start in range(0, len(deals), size))


def _solve(goal: int, rules: Rules, decks: list[bytes]) -> list[Line | None]:
    return calls.lines(goal, [Position(cards, rules=rules) for cards in decks])


def _survey(rules: Rules, deals: range) -> list[Survey]:
    positions = [Position(bytes(deal_cards(deal)), rules=rules) for deal in deals]
    lines = calls.lines(wire.FEWEST_PASSES, positions)
    return [
        Survey(deal, None if line is None else played.pass_number, line)
        for deal, played, line in zip(deals, positions, lines, strict=True)
    ]
