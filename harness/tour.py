"""A visit to every screen of the game, for the heap benchmark and the tests on the chip."""

import re

from harness.player import Player, packed_deal
from harness.positions import hard_deals
from harness.shelf import browse
from harness.voyage import voyage
from host_tools.system import paths
from pyramid.core.cards import deal_cards
from pyramid.core.game import Game
from pyramid.core.rules import DRAW
from pyramid.ui.remote.options import deck_word


def all_screens() -> set[str]:
    """But for the notice of a damaged file. The map is a kind of notice, so its code is loaded."""
    sources = [path.read_text("utf-8") for path in (paths.LIBRARY / "ui").rglob("*.py")]
    return set(re.findall(r'^    name = "(\w+)"', "".join(sources), re.MULTILINE)) - {"notice"}


def visit_menus(player: Player) -> None:
    for label, buttons in (
        ("How to play", "right " * 8),
        ("Statistics", "right " * 7),
        ("Ranks left", ""),
        ("Pick a deal", "up left down"),
        ("Settings", "down " * 15),
    ):
        player.choose(label)
        player.presses(buttons)
        player.leave_menus()


def get_stuck(player: Player) -> None:
    """Throw a winnable game away: draw through its one pass, then remove what can be removed."""
    game = Game(packed_deal(0, 0, passes=1), passes=1)
    player.command(f"start deal={game.deal} passes=1")
    while not game.is_stuck():
        move = DRAW if game.turn() == DRAW else game.removals()[0]
        player.move(game.move_name(move))
        game.play(move)
    assert player.state["status"] == "stuck", player.state


def learn(player: Player) -> None:
    """Take the lesson with the tracker open, and go on to win with hints."""
    player.choose("How to play")
    player.press("select")
    assert player.state["note"], player.state
    player.command("tracker")
    player.presses("b b select select")
    player.command("redo")
    player.press("select")
    player.command("hint")
    player.win(undo_every=25)


def ask_why(player: Player) -> None:
    """From the stuck panel: the reason, the win that there was, and the way back to it."""
    player.command("hint")
    assert player.state["why"], player.state
    player.presses("right a right right a right right left b")
    player.presses("right a a")
    assert player.state["status"] == "playing" and player.state["stock"], player.state


def tour(player: Player) -> None:
    player.command(f"start deal={packed_deal(0, 1)} passes=3 open=0")
    learn(player)
    visit_menus(player)

    get_stuck(player)
    ask_why(player)
    voyage(player)
    browse(player)

    deck = deck_word(bytes(deal_cards(next(hard_deals()).deal)))
    player.command(f"start deck={deck} passes=3 open=1")
    player.change_setting("Lamp")
    player.presses("b b right")
    player.command("tracker")
    player.press("b")
    player.command("hint")
    player.command("rewind")
    player.choose("New game")
    visit_menus(player)
    assert player.screens == all_screens(), f"the tour missed {all_screens() - player.screens}"
