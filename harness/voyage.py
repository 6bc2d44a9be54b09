"""The part of the tour that visits the journey, the calendar, a run and the history."""

from contextlib import closing

from harness.player import Player
from host_tools.simulator import SimulatedHandheld
from host_tools.system import paths
from pyramid.core import ledger
from pyramid.core.deals.levels import LEVELS, read_level
from pyramid.core.game import Game

_MOVES_LEFT = 3


def veteran() -> tuple[bytes, list[str]]:
    """A backup with a full history and calendar, and the moves that will finish its journey."""
    level = read_level(f"{paths.DRIVE / 'packs'}/", LEVELS)
    with closing(SimulatedHandheld()) as game:
        game.request("start seed=1")
        session = game.app.session
        values = session.values
        for day in range(31):
            session.start(ledger.DAILY, day)
            assert session.record
            for move in session.record.line:
                session.play(move)
        for index in range(LEVELS - 1):
            values[ledger.STARS + index // 15] |= 1 + index % 3 << 2 * (index % 15)
        values[ledger.LAST_DAY] -= 1
        values[ledger.SHOW_CLOCK] = 0
        session.start(ledger.JOURNEY, LEVELS)
        for move in level.line[:-_MOVES_LEFT]:
            session.play(move)
        backup = bytes(session.saver.export())
    return backup, [Game(level.deal).move_name(move) for move in level.line[-_MOVES_LEFT:]]


def _play_more(player: Player, label: str, screen: str) -> None:
    player.leave_menus()
    player.choose(label)
    assert player.state["screen"] == screen, player.state


def voyage(player: Player) -> None:
    """It replaces the save, and leaves a new game of free play."""
    backup, moves = veteran()
    player.restore(backup)
    for name in moves:
        if player.state["status"] == "playing":
            player.move(name)
    player.presses("a right a a")  # the prize, put to use, and then the ending
    assert player.state["screen"] == "ending" and player.state["stars"] == 3, player.state

    _play_more(player, "Journey", "map")
    player.presses("left down a select a right a b")
    assert player.state["level"] < LEVELS and player.state["moves"] == 1, player.state
    _play_more(player, "Daily deal", "calendar")
    player.presses("select right left a a a")
    assert player.state["level"] is None and player.state["screen"] == "table", player.state
    _play_more(player, "Skies", "skies")
    player.presses("right a")
    player.command("start seed=1")
    _play_more(player, "Run", "run")
    player.presses("a b")
    _play_more(player, "Run", "run")
    player.presses("right a a")
    _play_more(player, "History", "history")
    player.presses("up down a")
    assert player.state["screen"] == "table" and not player.state["moves"], player.state
