import pytest

from harness.player import on_pc
from pyramid.core import ledger
from tests.game.test_screens import assert_text_fits


def about_to_win(board="pybadge", still=1):
    """One press of A from the end of deal 6."""
    player = on_pc("deal=6", board)
    session = player.app.session
    session.values[ledger.STILL] = still
    last = len(session.record.line) - 1
    for move in session.record.line[:last]:
        session.play(move)
    player.do("start", "b")
    *first, final = session.game.move_name(session.record.line[last]).split("+")
    for card in first:
        player.step_to(card)
        player.do("a")
    player.step_to(final)
    return player


@pytest.mark.parametrize("still", [0, 1])
def test_mashing_a_does_not_choose_a_new_game(still):
    player = about_to_win(still=still)
    for _ in range(20):
        player.handheld.set_button("a", True)
        player.handheld.advance(80)
        player.handheld.set_button("a", False)
        player.handheld.advance(120)
    assert (player.do("state")["status"], player["deal"]) == ("won", 6)
    assert player.do("a")["status"] == "playing"


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "pico"])
@pytest.mark.parametrize(
    ("seconds", "moves", "score", "words"),
    [
        (9999, 1, 9999, "Best time!"),
        (1, 999, 9999, "Fewest moves!"),
        (1, 1, 1, "Best score!"),
        (9999, 999, 1, "Best score, time, moves!"),
    ],
)
def test_the_win_names_its_deal_its_score_and_its_records(board, seconds, moves, score, words):
    player = about_to_win(board)
    session = player.app.session
    session.ledger.clock_ms = 6_000_000
    row = ledger.stats_row(3, 0)
    session.values[row + ledger.BEST_SECONDS] = seconds
    session.values[row + ledger.FEWEST_MOVES] = moves
    session.values[ledger.best_score_index(3, 0)] = score
    player.do("a")
    assert {"New record!", "Deal 6", words} <= set(player.words())
    assert any(line.startswith(f"{player['score']} points") for line in player.words())
    assert_text_fits(player)
