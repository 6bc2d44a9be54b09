"""What counts in the statistics, and what may set a record."""

import pytest

from pyramid.core import ledger
from pyramid.core.play import history
from pyramid.core.rules import DRAW
from tests.session.rig import after_a_cut, boot, first_match, statistics, win


@pytest.fixture
def session():
    """After one honest win, with a poor record of each kind."""
    session = boot()
    win(session, seconds=500)
    assert session.new_records == []  # there were none to beat
    session.values[ledger.stats_row(3, False) + ledger.FEWEST_MOVES] = 900
    session.values[ledger.best_score_index(3, False)] = 5
    session.saver.commit()
    return session


def records(session):
    found = statistics(session)
    return found["seconds"], found["moves"], found["score"]


def abandon_games(session, count):
    for _ in range(count):
        session.new_game()
        session.play(DRAW)


@pytest.mark.parametrize("deal", [0, 6])
def test_an_honest_win_says_which_records_it_broke(session, deal):
    session.new_game(deal)
    win(session, seconds=50)
    assert session.new_records == ["score", "time", "moves"]
    assert records(after_a_cut(session)) == (50, session.game.moves, session.score())
    assert (statistics(session)["streak"], statistics(session)["beaten"]) == (2, 1 if deal else 2)


def test_only_the_record_that_fell_is_named(session):
    session.new_game()
    win(session, seconds=600)
    assert session.new_records == ["score", "moves"]


@pytest.mark.parametrize("dodge", [lambda s: None, lambda s: s.restart(), lambda s: s.new_game(6)])
@pytest.mark.parametrize("moves", [0, 1])
def test_a_helped_win_counts_but_sets_no_record(session, dodge, moves):
    session.new_game(6)
    session.note_help()
    if moves:
        session.play(DRAW)
        session.undo()
    dodge(session)
    win(session)
    assert (records(session), session.new_records) == ((500, 900, 5), [])
    assert statistics(session)["won"] == 2


def test_the_clock_runs_on_through_a_restart(session):
    session.new_game()
    session.play(DRAW)
    session.ledger.clock_ms = 480_000
    session.restart()
    win(session, seconds=30)
    assert (statistics(session)["seconds"], statistics(session)["played"]) == (500, 2)


@pytest.mark.parametrize("games_between", [None, 0, 5, 45])
def test_a_deal_that_was_won_is_only_practice(session, games_between):
    deal = session.game.deal
    if games_between is not None:
        abandon_games(session, games_between)
        session.new_game(deal)
    before = statistics(session)
    for _ in range(25):
        session.restart()
        session = after_a_cut(session)
        assert not session.win_counted
        win(session, seconds=1)
    assert statistics(session) == before


def test_giving_up_practice_keeps_the_streak(session):
    session.restart()
    session.play(DRAW)
    session.new_game()
    assert statistics(session)["streak"] == 1


def test_a_second_try_at_a_lost_deal_counts_once_and_sets_no_record(session):
    session.new_game()
    deal = session.game.deal
    session.play(DRAW)
    abandon_games(session, 3)
    for _ in range(2):
        session.new_game(deal)
        win(session, seconds=1)
        found = statistics(session)
        assert (found["won"], found["streak"], found["beaten"]) == (2, 1, 2)
        assert records(session) == (500, 900, 5)


def test_a_won_deal_counts_under_other_rules_but_sets_no_record(session):
    session.values[ledger.OPEN_RULES] = 1
    session.new_game(session.game.deal)
    win(session)
    found = statistics(session, 3, True)
    assert (found["won"], found["seconds"], found["beaten"]) == (1, 0, 1)


def test_picking_a_deal_that_was_passed_over_untouched_counts(session):
    session.new_game()
    deal = session.game.deal
    session.new_game()
    session.new_game(deal)
    win(session, seconds=7)
    assert statistics(session)["seconds"] == 7


def test_a_lost_game_can_hold_the_best_score():
    session = boot()
    session.new_game(616)
    while not session.game.is_stuck():
        first_match(session)
    reached, cleared = session.score(), session.game.cleared()
    session.new_game()
    (entry,) = history.entries(after_a_cut(session))
    assert (entry.deal, entry.won, entry.cleared, entry.score) == (616, False, cleared, reached)
    assert statistics(session)["score"] == reached > 0
