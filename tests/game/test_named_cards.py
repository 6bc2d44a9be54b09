"""No message hides the rank or the suit of a card that it names."""

import pytest

from harness.player import on_pc
from pyramid.core.cards import card_name
from pyramid.ui.table.message import PANEL
from pyramid.ui.table.state import place_at
from tests.game.looks import BOARDS
from tests.game.test_lesson import cards_in, do_as_told


def check(player):
    """Returns how many named cards were on the table."""
    scene, state = player.app.scene, player.app.navigator.state
    layout, game = scene.layout, state.game
    named = cards_in(player["note"] or "")
    stops = [s for s in (*range(28), *state.stops) if place_at(game, s) >= 0]
    stops = [s for s in stops if game.holds(place_at(game, s))]
    stops = [s for s in stops if card_name(game.cards[place_at(game, s)]) in named]
    for stop in stops:
        x, y = layout.spot(stop, game.rules.open)
        foot = y + layout.head - layout.unit // 2 * 2
        for left, top, right, bottom, *_ in scene.layers[PANEL] + scene.layers[PANEL - 1]:
            apart = left >= x + layout.card_w or right <= x or top >= foot or bottom <= y
            assert apart, (player["deal"], player["note"], stop)
    return len(stops)


@pytest.mark.parametrize("board", [*BOARDS, "phone"])
@pytest.mark.parametrize(
    "deals", [(10, 11), pytest.param(range(12, 60), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_the_coach_leaves_what_it_names_in_sight(board, deals):
    player, seen = on_pc("seed=1", board), 0
    player.change_setting("Animation") if board != "phone" else None
    for deal in deals:
        player.do(f"start deal={deal}", "tracker", "hint")
        seen += check(player)
        game = player.app.session.game
        while player["status"] == "playing":
            player.move(game.move_name([game.turn(), *game.removals()][-1]))
        if player["status"] == "stuck":
            for lines in (["hint"], ["right", "a"], ["rewind"]):
                player.do(*lines)
                seen += check(player)
    assert seen >= 2 * len(deals)


@pytest.mark.parametrize("board", BOARDS)
def test_so_does_the_lesson(board):
    player, seen = on_pc(board=board), 0
    for _ in range(20):
        seen += check(player)
        do_as_told(player)
    assert seen >= 3
