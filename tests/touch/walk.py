"""Every screen, and a tap, a double tap and a swipe on each of its targets.

It walks for a `Finger`, which is the PC's game here and a browser in `tests/web`.
"""

import functools

from harness.player import on_pc, winning_moves
from harness.voyage import veteran
from host_tools.saves.nvm import Rp2Nvm
from pyramid.core import ledger
from tests.journey.support import give_stars
from tests.session.rig import boot

# A save, the way from its table by lines of the console and by labels, and the screen there.
VISITS = {
    "table": ("playing", "tracker", "table"),
    "open rules": ("open", "", "table"),
    "stuck": ("stuck", "", "table"),
    "rewind": ("stuck", "Rewind", "table"),
    "never winnable": ("unwinnable", "rewind", "table"),
    "the table asks": ("stuck", "New game", "table"),
    "finish": ("nearly won", "", "table"),
    "a hint's price": ("level", "offer_hint", "table"),
    "replay": ("playing", "show_win", "replay"),
    "paused": ("playing", "start", "pause"),
    "play more": ("playing", "start, Play more", "pause"),
    "tools": ("playing", "start, Tools", "pause"),
    "a sheet asks": ("playing", "start, New game", "pause"),
    "deal": ("playing", "start, Pick a deal", "deal"),
    "settings": ("playing", "start, Settings", "settings"),
    "more settings": ("playing", "start, Settings, Next", "settings"),
    "statistics": ("playing", "start, Statistics", "statistics"),
    "help": ("playing", "start, How to play", "help"),
    "ranks": ("playing", "tracker, Ranks left", "ranks"),
    "map": ("playing", "start, Play more, Journey", "map"),
    "place": ("playing", "start, Play more, Journey, Abu Simbel", "place"),
    "story": ("playing", "start, Play more, Journey, Abu Simbel, Story", "place"),
    "calendar": ("playing", "start, Play more, Daily deal", "calendar"),
    "run": ("playing", "start, Play more, Run", "run"),
    "in a run": ("run", "start, Play more, Run", "run"),
    "history": ("playing", "start, Play more, History", "history"),
    "packs": ("playing", "start, Play more, Packs", "packs"),
    "skies": ("playing", "start, Play more, Skies, Next", "skies"),
    "won": ("nearly won", "Finish", "table"),
    "prize": ("last level", "finish, Your prize", "prize"),
    "ending": ("last level", "finish, Your prize, Sail on", "ending"),
}
# What a tap on these is meant to change. On the settings' screen, it is one setting.
_ASKED = {
    "Tracker": {ledger.TRACKING},
    "Take the lesson": {ledger.LESSON},
    "Use in free play": {ledger.SCENERY},
}
_SETTINGS = set(ledger.LIMITS) - {ledger.PRIZES}


@functools.cache
def save(name):
    player = on_pc("deal=1", "pico")
    session = player.app.session
    player.do("b")
    give_stars(session.values, [2] * 14)
    session.set(ledger.STILL, 1)
    options = {"open": "deal=6 open=1", "stuck": "deal=10", "unwinnable": "deal=8"}
    player.do("start " + (options | {"level": "level=3"}).get(name, "deal=6"))
    if name == "run":
        player.choose("Run")
        player.do("a")
    if name == "last level":
        player.restore(veteran()[0])
        player.app.session.set(ledger.STILL, 1)
        for move in veteran()[1][:-1]:
            player.move(move)
    elif name == "stuck":
        player.get_stuck()
    elif name == "nearly won":
        line = winning_moves(6)
        while not player.app.navigator.state.can_finish:
            player.move(next(line))
    else:
        player.do("b")
    assert player.app.session.in_progress()
    return bytes(player.app.session.saver.export())


class Finger:
    """On the PC. A subclass touches something else."""

    def __init__(self, player):
        self.player = player

    def touch(self, *points):
        """Down at the first point, through the others, and up."""
        (x, y), *rest = points
        self.player.do(f"press {x} {y}", *(f"slide {x} {y}" for x, y in rest))
        self.player.do("lift {} {}".format(*points[-1]))

    def double_tap(self, point):
        self.player.do(*["touch {} {}".format(*point)] * 2)

    def size(self):
        return self.player.handheld.width, self.player.handheld.height

    def nvm(self):
        return bytes(self.player.handheld.machine.nvm.data)


def arrive(player, visit):
    name, way, screen = VISITS[visit]
    player.restore(save(name))
    for step in filter(None, way.split(", ")):
        player.do(step) if step.islower() else player.tap(step)
    assert player.do("wait 700")["screen"] == screen
    return player.targets()


def _kept(finger):
    """As saved: which game it is, if it is under way, and the settings."""
    finger.player.do("wait 700")
    session = boot(Rp2Nvm(finger.nvm()))
    game = bytes(session.game.cards), session.mode, session.number, session.run_over
    values = {setting: session.get(setting) for setting in _SETTINGS}
    return session.in_progress(), game, session.game.moves, values


def _try(finger, visit, gesture):
    """Whether it ended the game, the settings that it changed, and what it left on the screen."""
    player = finger.player
    arrive(player, visit)
    was_playing, game, moves, before = _kept(finger)
    gesture()
    _, game_after, moves_after, after = _kept(finger)
    restarted = moves > 2 and not moves_after
    lost = was_playing and (game != game_after or restarted)
    changed = {setting for setting in before if before[setting] != after[setting]}
    return lost, changed, player["screen"], moves_after - moves


def walk(finger, visit):
    """Returns how many targets it tried."""
    targets = arrive(finger.player, visit)
    width, height = finger.size()
    start = finger.player["screen"]
    for number, (label, (x, y, across, down)) in enumerate(targets.items()):
        where = visit, label
        x, y = x + across // 2, y + down // 2
        lost, changed, screen, _ = _try(finger, visit, functools.partial(finger.touch, (x, y)))
        assert lost == (visit.endswith(" asks") and label.endswith("Give up")), where
        if start == "settings" and label not in ("Previous", "Next", "Back", "More"):
            assert len(changed) == 1, where
        else:
            assert changed == _ASKED.get(label, set()), where

        twice = _try(finger, visit, functools.partial(finger.double_tap, (x, y)))
        assert (twice[0], twice[2]) == (lost, screen) and twice[1] <= changed, where

        # Across and down by turns, towards the further edge.
        step = (width if x < width // 2 else -width) // 10, 0
        if number % 2:
            step = 0, (height if y < height // 2 else -height) // 10
        points = [(x + i * step[0], y + i * step[1]) for i in range(4)]
        *harm, moves = _try(finger, visit, functools.partial(finger.touch, *points))
        assert harm == [False, set(), start], where
        assert not moves or len(label) == 2, where  # but a card may be carried to its partner
    return len(targets)
