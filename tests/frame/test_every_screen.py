"""Every screen in every mode at every size, and then a player who presses everything."""

import random

import pytest

from harness.player import menu_rows, on_pc
from harness.random_play import random_presses
from harness.tour import all_screens
from pyramid.core import ledger
from pyramid.core.cards import deal_cards
from pyramid.core.deals.levels import LEVELS
from pyramid.core.deals.shelf import number_of
from pyramid.ui import catalog
from pyramid.ui.remote.options import deck_word
from tests.game.looks import BOARDS, assert_text_fits
from tests.journey.support import give_stars, levels
from tests.packs.support import SAMPLE_NAME, SAMPLES


def level_where(is_wanted):
    return f"level={next(level.number for level in levels() if is_wanted(level))}"


GAMES = {
    "free play": "deal=6",
    "open, unlimited": "deal=6 open=1 passes=0",
    "typed deck": f"deck={deck_word(bytes(deal_cards(6)))}",
    "two-pass level": level_where(lambda level: level.rules.passes == 2),
    "level with a limit": level_where(lambda level: level.move_limit),
    "daily": "daily=40",
    "run": "",
    "pack": f"pack={number_of(SAMPLE_NAME)}",
}


def begin(game, board):
    """The smallest screen has the tight heap, as its boards do."""
    player = on_pc(f"seed=1 {GAMES[game]}", board, shelf=SAMPLES, tight=board == "pybadge")
    if game == "run":
        player.choose("Run")
        player.press("a")
    return player


def leave(player):
    """B leads back to the table, or to a win's results."""
    assert_text_fits(player)
    player.leave_menus()


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_opens_fits_and_can_be_left(game, board):
    player = begin(game, board)
    session, navigator = player.app.session, player.app.navigator
    session.set(ledger.STILL, 1)
    give_stars(session.values, [2] * LEVELS)
    player.press("b")
    playing = session.game
    for row in menu_rows():
        if row not in ("Restart", "New game"):
            player.choose(row)
            leave(player)
    for screen, *arguments in (
        (catalog.region, 3),
        (catalog.prize, 3),
        (catalog.ending,),
        (catalog.notice, "Journey file damaged"),
        (catalog.replay, playing.copy(), playing.moves, [playing.turn()]),
    ):
        navigator.open(screen, *arguments)
        player.do("state")
        leave(player)
    assert player.screens == all_screens() | {"notice"}
    assert session.game is playing


@pytest.mark.parametrize("game", [game for game in GAMES if game != "typed deck"])
def test_every_screen_opens_over_a_won_game(game):
    player = begin(game, "pybadge")
    session = player.app.session
    for move in session.record.line:
        session.play(move)
    assert player.do("power")["status"] == "won"
    for row in menu_rows():
        if row not in ("Restart", "New game"):
            player.choose(row)
            leave(player)
    assert player["status"] == "won"


def test_statistics_opens_on_every_level():
    player = on_pc("seed=1")
    for level in {level.rules: level for level in levels()}.values():
        player.do(f"start level={level.number}")
        player.choose("Statistics")
        assert "Levels" in player.words()
        assert player.do("right") and "Won / played" in player.words()
        leave(player)


def identity(session):
    return bytes(session.game.cards), session.game.rules, session.mode, session.number


def is_asking(words):
    return any(text == "Stay here" or text.endswith(": stay") for text in words)


@pytest.mark.parametrize(
    ("game", "board", "count"),
    [(game, BOARDS[i % 3], 250) for i, game in enumerate(GAMES)]
    + [
        pytest.param(game, board, 3000, marks=pytest.mark.slow)
        for game in GAMES
        for board in BOARDS
    ],
)
def test_random_presses_and_restarts_raise_nothing_and_end_no_game_unasked(game, board, count):
    dice = random.Random(f"{game} {board} {count}")
    player = begin(game, board)
    for step, line in zip(range(count), random_presses(dice), strict=False):
        if not dice.randrange(8):
            spot = dice.randrange(player.handheld.width), dice.randrange(player.handheld.height)
            line = "{} {} {}".format(dice.choice(["touch", "touch", "drag", "drop"]), *spot)
        session = player.app.session
        words = player.words()
        before, may_end = identity(session), is_asking(words) or not session.in_progress()
        player.do("power" if step % 67 == 66 else line)
        player.app.session.dealer.state = step  # a restart throws real dice
        assert may_end or identity(player.app.session) == before, f"step {step}: {line}, at {words}"
        assert_text_fits(player)
        assert step % 10 or player.panel_is_fresh()
        if step % 40 == 39:
            leave(player)
            player.point_at(dice.choice(menu_rows()))
