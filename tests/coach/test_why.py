"""Every reason is true, by checks that share no code with the coach."""

import random
from collections import Counter
from itertools import combinations, islice, product

import pytest

from harness.positions import games, thrown_away
from host_tools.solver import is_winnable
from pyramid.core.coach import LOST, UNKNOWN, WINNABLE, Coach
from pyramid.core.game import Game
from pyramid.core.rules import DRAW, Position
from pyramid.core.why import missing_partners
from tests.coach.support import SETTINGS, coached, finish, rewind

each_setting = pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)
CELLS = [(row, column) for row in range(7) for column in range(row + 1)]


def covers(a, b):
    """Whether place `a` has to leave before place `b`."""
    if max(a, b) >= 28:
        return False
    (row, column), (top_row, top_column) = CELLS[a], CELLS[b]
    return row > top_row and 0 <= column - top_column <= row - top_row


def partners(game, card):
    left = [place for place in range(52) if game.holds(place) and game.pairs(card, place)]
    return [place for place in left if not covers(card, place) and not covers(place, card)]


def each_gets_a_partner(game, cards):
    """Try every way of handing the partners out."""
    ways = product(*(partners(game, card) for card in cards))
    return any(len(set(way)) == len(cards) for way in ways)


def fewest_without_partners(game):
    """The size of the smallest set of cards that cannot each get a partner, or 0."""
    for size in range(1, 5):
        for rank in range(1, 13):
            cards = [p for p in range(28) if game.holds(p) and game.ranks[p] == rank]
            if not all(each_gets_a_partner(game, some) for some in combinations(cards, size)):
                return size
    return 0


def wins_with_any_passes(game):
    position = Position(game.cards, 0, game.open_rules)
    position.pyramid, position.talon, position.drawn = game.pyramid, game.talon, game.drawn
    return is_winnable(position)


def clears(game, ranks):
    """Whether the pyramid clears if only these ranks need partners, with the talon all in reach."""
    cards = frozenset(p for p in range(52) if game.holds(p) and game.ranks[p] in ranks)
    todo, seen = [cards], {cards}
    while todo:
        cards = todo.pop()
        if min(cards, default=28) >= 28:
            return True
        free = [a for a in cards if not any(covers(b, a) for b in cards)]
        for a, b in combinations(sorted(free), 2):
            if a < 28 and game.pairs(a, b) and cards - {a, b} not in seen:
                seen.add(cards - {a, b})
                todo.append(cards - {a, b})
    return False


def confirm(game, reason):
    assert not is_winnable(game)
    assert all(place < 28 and game.holds(place) for place in reason.places)
    fewest = fewest_without_partners(game)
    if fewest:
        assert (reason.kind, len(reason.places)) == ("partners", fewest)
        assert not each_gets_a_partner(game, reason.places)
    elif not wins_with_any_passes(game):
        assert reason.kind == "order"
        ranks = {game.ranks[place] for place in reason.places}
        assert ranks == {13 - rank for rank in ranks}
        assert not clears(game, ranks)
        assert all(clears(game, ranks - {rank, 13 - rank}) for rank in ranks)
    else:
        assert reason.kind == "passes"
        assert reason.places == (game.free() if game.is_stuck() else [])
    return reason.kind


def lost_positions(passes, open_rules):
    """Just after a losing move, where reasons are subtlest, and anywhere in a lost game."""
    rng = random.Random(20)
    sources = zip(thrown_away(passes, open_rules, 20), games(passes, open_rules, 21), strict=True)
    for spoiled, other in sources:
        yield spoiled.after(spoiled.safe_moves() + 1)
        case = other.after(rng.randrange(len(other.moves) + 9))
        if not case.winnable():
            yield case


@each_setting
@pytest.mark.parametrize("total", [25, pytest.param(260, marks=pytest.mark.slow)])
def test_every_reason_is_confirmed(passes, open_rules, total):
    coach = Coach(budget=30_000 if total < 100 else 10**9)
    kinds = Counter()
    for case in islice(lost_positions(passes, open_rules), total):
        game = case.game()
        coach.start(game)
        coach.ask_why()
        finish(coach)
        if coach.outlook == UNKNOWN:
            assert coach.reason is None
        else:
            assert coach.outlook == LOST
            kinds[confirm(game, coach.reason)] += 1
    assert kinds.total() >= (total if total > 100 else total * 0.7)
    if total > 100:
        assert set(kinds) == {"partners", "order", "passes"} - {"" if passes else "passes"}


def test_a_game_that_can_be_won_has_no_reason():
    coach = coached(Game(1))
    coach.ask_why()
    finish(coach)
    assert (coach.outlook, coach.reason) == (WINNABLE, None)
    assert missing_partners(Game(1)) == []


@each_setting
def test_a_rewind_explains_the_losing_move_and_shows_a_better_one(passes, open_rules):
    named = 0
    for case in islice(thrown_away(passes, open_rules, 22), 8):
        coach = coached(case.game(), budget=30_000)
        safe, losing, _ = rewind(coach)
        if losing < 0:
            assert (coach.reason, coach.better_move) == (None, -1)
            continue
        named += 1
        confirm(case.after(safe + 1).game(), coach.reason)
        coach.release()
        line = coach.winning_line()
        assert line[0] == coach.better_move != losing
        game = case.after(safe).game()
        assert all(game.play(move) for move in line)
        assert game.is_won()
    assert named >= 3


def test_the_better_move_is_not_a_king_that_could_wait():
    cases = 0
    for case in islice(thrown_away(0, False, 23), 60):
        coach = coached(case.game())
        safe, _, _ = rewind(coach)
        game = case.after(safe).game()
        if any(game.is_king(place) for place in game.free()):
            cases += coach.better_move >= DRAW or coach.better_move & 63 != coach.better_move >> 6
    assert cases


@pytest.mark.parametrize("passes", [1, 3])
def test_a_deal_known_to_be_lost_is_explained_with_no_search(passes):
    kinds = set()
    for deal in range(1, 30):
        game = Game(deal, passes)
        if not is_winnable(game):
            coach = Coach(budget=0)
            coach.start(game, None, lost=True)
            coach.ask()
            assert (coach.outlook, coach.busy) == (LOST, False)
            for _ in range(5):
                game.apply(game.turn())
            assert rewind(coach) == (-1, -1, True)
            assert coach.winning_line() == []
            game.restart()
            kinds.add(confirm(game, coach.reason))
    assert {"partners", "passes"} <= kinds
