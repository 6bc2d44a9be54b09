"""What the tour leaves out, on the emulated chip."""

import pytest

from harness.player import Player
from host_tools.emulator.handheld import EmulatedHandheld
from host_tools.solver import solve_position
from pyramid.core.cards import card_name, deal_cards
from pyramid.core.game import Game
from pyramid.core.rules import DRAW
from pyramid.ui.remote.options import deck_word

pytestmark = pytest.mark.slow


def test_a_typed_deck_outlasts_a_cut_with_its_tracker_and_a_held_a_finishes_it(uf2):
    deal = next(d for d in range(1, 999) if max((solve_position(Game(d)) or [DRAW])[-3:]) < DRAW)
    cards, game = deal_cards(deal), Game(deal)
    with EmulatedHandheld(uf2) as chip:
        player = Player(chip)
        player.command(f"start deck={deck_word(bytes(cards))}")
        player.presses("b b b select select")
        before = player.state
        chip.power()
        player.command("state")
        assert player.state | {"clock_ms": 0} == before | {"clock_ms": 0}
        assert (before["deal"], before["moves"]) == (None, 1)
        assert before["seen"][:4] == [*map(card_name, cards[28:31]), None]
        player.press("select")
        player.change_setting("Animation")
        for move in solve_position(game):
            if player.state["note"] == "Hold A to finish":
                break
            player.move(game.move_name(move))
        assert player.state["status"] == "playing"
        chip.board.press("a", 900)
        player.command("state")
        assert player.state["status"] == "won"
