"""The journey, the daily deal, runs and the history, with a power cut at every turn."""

import shutil

import pytest

from harness import wear
from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from host_tools.solver import is_winnable
from pyramid.core import ledger
from pyramid.core.cards import deal_cards
from pyramid.core.deals.levels import LEVELS, read_level
from pyramid.core.play import daily, history
from pyramid.core.play.daily import read_daily
from pyramid.core.play.journey import stars_earned
from pyramid.core.play.run import BOARDS
from pyramid.core.rules import DRAW, RECYCLE, Rules
from pyramid.ui.table.view import is_no_guess
from tests.saves.workload import picture
from tests.session.rig import PACKS, after_a_cut, boot, first_match, statistics, total_stars, win

FOLDER = f"{PACKS}/"


def level_where(wanted):
    return next(level for n in range(1, LEVELS + 1) if wanted(level := read_level(FOLDER, n)))


def free_play_figures(session):
    values = session.values
    return values[11 : ledger.NO_GUESS], values[ledger.BEST_SCORES : ledger.HISTORY]


def win_days(session, days):
    for day in days:
        session.start(ledger.DAILY, day)
        win(session)


def get_stuck(session):
    """Draw to the end, then take what is left."""
    while not session.run_over:
        assert session.play(session.game.turn()) or first_match(session)


def test_every_level_gives_three_stars_and_leaves_free_play_alone():
    session = boot()
    before = free_play_figures(session)
    for number in range(1, LEVELS + 1):
        session.start(ledger.JOURNEY, number)
        assert (session.level, session.stars(number)) == (number, 0)
        win(session)
    session = after_a_cut(session)
    assert {session.stars(number) for number in range(1, LEVELS + 1)} == {3}
    assert (total_stars(session), session.stars(0)) == (3 * LEVELS, 0)
    assert free_play_figures(session) == before


def test_stars_go_up_with_the_play_and_never_down():
    level = level_where(lambda x: 0 < x.par_passes < x.rules.passes and not x.move_limit)
    slow = ([DRAW] * 24 + [RECYCLE]) * (level.rules.passes - level.par_passes) + level.line
    session = boot()
    session.start(ledger.JOURNEY, level.number)
    for helped, line, earned, best in [
        (1, None, 1, 1),
        (0, slow, 2, 2),
        (0, None, 3, 3),
        (1, None, 1, 3),
    ]:
        before = session.stars(level.number)
        if helped:
            session.note_help()
        win(session, line=line)
        assert session.stars_before == before
        session = after_a_cut(session)
        assert (stars_earned(session), session.stars(level.number)) == (earned, best)
        session.restart()
    assert total_stars(session) == 3


def test_a_level_is_called_no_guess_only_if_it_can_be_won_after_looking():
    session = boot()
    called = 0
    for number in range(1, LEVELS + 1):
        session.start(ledger.JOURNEY, number)
        game = session.game
        if is_no_guess(session):
            called += 1
            assert game.replay([], 25)  # 24 draws and a recycle
            assert is_winnable(game) and not game.move_limit
    assert called >= 10


def test_a_move_limit_ends_the_level_until_a_move_is_taken_back():
    level = level_where(lambda level: level.move_limit)
    session = boot()
    session.start(ledger.JOURNEY, level.number)
    while session.play(session.game.turn()):
        pass
    session = after_a_cut(session)
    assert (session.game.moves, session.game.is_stuck()) == (level.move_limit, True)
    session.undo()
    assert session.redo()


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(b"x")])
def test_a_bad_journey_file_leaves_the_game_the_stars_and_free_play(tmp_path, harm):
    shutil.copytree(PACKS, tmp_path, dirs_exist_ok=True)
    session = boot(folder=tmp_path)
    session.start(ledger.JOURNEY, 1)
    win(session)
    level = level_where(lambda level: level.rules.passes == 2)
    session.start(ledger.JOURNEY, level.number)
    session.play(level.line[0])
    harm(tmp_path / "journey.levels")
    harm(tmp_path / "daily.deals")
    session = after_a_cut(session)
    assert (session.level, session.game.moves) == (level.number, 1)
    assert "Journey" in session.dealer.problem
    before = picture(session.ledger)
    for start in (
        lambda number: session.start(ledger.JOURNEY, number),
        lambda number: session.start(ledger.DAILY, number),
        lambda _: history.retry(session, history.entries(session)[0]),
    ):
        with pytest.raises(ValueError, match=r"damaged|missing"):
            start(1)
    assert picture(session.ledger) == before
    win(session, line=level.line[1:])
    assert (session.stars(1), session.stars(level.number)) == (3, 2)
    session.new_game()
    assert (session.mode, session.dealer.problem, session.win_counted) == (ledger.FREE, "", True)


def test_days_won_and_their_streak():
    session = boot()
    before = free_play_figures(session)
    assert daily.next_day(session) == 0
    win_days(session, [-1, 0, 23, 24, 26, 27, 25])
    session.start(ledger.DAILY, 28)
    session.play(DRAW)
    session = after_a_cut(session)
    values = session.values
    assert (session.number, session.game.deal) == (28, read_daily(FOLDER, 28).deal)
    assert is_no_guess(session) and daily.next_day(session) == 29
    won = [day for day in range(-3000, 3000) if daily.is_won(session, day)]
    assert won == [-1, 0, 23, 24, 25, 26, 27]
    assert [daily.streak(session, day)[0] for day in (0, 27, 28, 29)] == [2, 5, 5, 0]
    assert (values[ledger.BEST_DAY_STREAK], free_play_figures(session)) == (5, before)


def test_a_long_streak_is_counted_in_both_directions():
    session = boot()
    win_days(session, [*range(21, 60), *range(61, 103), 60])
    assert session.values[ledger.BEST_DAY_STREAK] == 82
    assert [daily.streak(session, day)[0] for day in range(20, 105)] == [0] + [82] * 83 + [0]


def test_four_years_of_days_fit_and_a_far_date_displaces_few():
    session = boot()
    days = range(374, 374 + 1461, 5)
    win_days(session, days)
    assert [day for day in range(4000) if daily.is_won(session, day)] == list(days)
    win_days(session, [9999])
    assert sum(daily.is_won(session, day) for day in days) == len(days) - 5


@pytest.mark.parametrize("model", [Rp2Nvm, SamdNvm])
def test_a_run_gets_harder_adds_up_and_ends_when_stuck(model):
    session = boot(model())
    before = free_play_figures(session)
    session.start(ledger.RUN, 1)
    total, deals = 0, set()
    for board in range(1, 11):
        passes, grade = BOARDS[min(board, len(BOARDS)) - 1]
        assert (session.game.rules, session.record.grade) == (Rules(passes, False), grade)
        deals.add(session.game.deal)
        win(session)
        total += session.score()
        session = after_a_cut(session)
        session.restart()
        assert (session.number, session.banked() + session.score()) == (board, total)
        assert session.in_progress()
        session.start(ledger.RUN, session.number + 1)
    get_stuck(session)
    total += session.score()
    session = after_a_cut(session)
    assert (history.top_runs(session), history.run_rank(session)) == ([(total, 10)], 1)
    assert not (session.in_progress() or session.play(session.game.turn()))
    with pytest.raises(ValueError, match="No board"):
        session.start(ledger.RUN, session.number + 1)
    assert (len(deals), free_play_figures(session)) == (10, before)
    session.new_game()
    assert (len(history.top_runs(session)), len(history.entries(session))) == (1, 11)


def test_a_run_takes_nothing_back_and_resumes_at_its_move():
    session = boot()
    session.start(ledger.RUN, 1)
    for _ in range(5):
        first_match(session)
    session = after_a_cut(session)
    session.restart()
    session.go_back(1)
    assert (session.allows_help(), session.undo(), session.game.moves) == (False, -1, 5)


def test_the_top_five_hold_the_best_runs_however_they_ended():
    session = boot()
    runs = []
    endings = [
        session.end_run,
        session.new_game,
        lambda: session.start(ledger.JOURNEY, 1),
        lambda: None,
    ]
    for number, boards in enumerate([2, 1, 4, 3, 1, 5, 2, 6]):
        session.start(ledger.RUN, 1)
        for board in range(boards):
            if board:
                session.start(ledger.RUN, session.number + 1)
            win(session)
        runs.append((session.banked() + session.score(), boards))
        endings[number % 4]()
    session.start(ledger.RUN, 1)
    session.end_run()
    assert history.top_runs(after_a_cut(session)) == sorted(runs, reverse=True)[:5]
    assert history.run_rank(session) == 0


def test_a_run_waits_for_a_missing_pack(tmp_path):
    shutil.copy(PACKS / "3.pack", tmp_path)
    session = boot(folder=tmp_path)
    session.start(ledger.RUN, 1)
    with pytest.raises(ValueError, match="Pack missing"):
        for _ in BOARDS:
            win(session)
            before = picture(session.ledger)
            session.start(ledger.RUN, session.number + 1)
    assert (picture(session.ledger), session.dealer.problem) == (before, "")
    shutil.copy(PACKS / "1.pack", tmp_path)
    session.start(ledger.RUN, session.number + 1)


def test_leaving_free_play_for_another_mode_ends_the_streak_but_not_the_other_way():
    session = boot()
    win(session)
    session.start(ledger.JOURNEY, 1)
    session.play(DRAW)
    session.new_game()
    session.play(DRAW)
    assert statistics(session)["streak"] == 1
    session.start(ledger.DAILY, 0)
    assert statistics(session)["streak"] == 0


def test_the_history_holds_the_last_twenty_and_each_can_be_tried_again():
    session = boot()
    starts = [
        lambda n: session.new_game(),
        lambda n: session.new_game(999_999_999 - n),
        lambda n: session.start(ledger.JOURNEY, 5 * n),
        lambda n: session.start(ledger.DAILY, n - 10),
        lambda n: session.start(ledger.RUN, 1),
    ]
    games = []
    for number in range(24):
        session.values[ledger.PASSES], session.values[ledger.OPEN_RULES] = (
            number % 2,
            number % 3 % 2,
        )
        starts[number % 5](number)
        if number % 2 and session.record:
            win(session)
        else:
            for _ in range(9):
                first_match(session)
        game = session.game
        number = (
            0 if session.mode == ledger.RUN else session.number
        )  # a board comes back as free play
        games.append((game.deal, game.rules, game.is_won(), session.score(), session.level, number))
    session.new_game()
    entries = history.entries(after_a_cut(session))
    expected = games[::-1][:20]
    assert [(e.deal, e.rules, e.won, e.score) for e in entries] == [game[:4] for game in expected]
    for index, game in enumerate(expected):
        history.retry(session, history.entries(session)[index])
        assert (session.game.deal, session.game.rules) == game[:2]
        assert (session.level, session.number, session.allows_help()) == (*game[4:], True)


def test_only_the_last_typed_deck_can_be_tried_again():
    session = boot()
    for deal in (1, 2, 2):
        session.new_deck(deal_cards(deal))
        session.play(DRAW)
    session.new_game()
    session = after_a_cut(session)
    assert [entry.can_retry for entry in history.entries(session)] == [True, True, False]
    with pytest.raises(ValueError, match="not kept"):
        history.retry(session, history.entries(session)[2])
    history.retry(session, history.entries(session)[1])
    assert (session.game.deal, session.game.cards) == (0, deal_cards(2))


@pytest.mark.parametrize("mode", wear.MODES)
def test_no_mode_wears_the_flash_faster_than_the_docs_say(mode):
    assert 0 < wear.erases(Rp2Nvm(), mode, 90, full=True) <= 10
    assert wear.erases(SamdNvm(), mode, 40) < 40 * 4
