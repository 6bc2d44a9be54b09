"""What the coach's search costs the buttons, and whether the chip rests after it."""

import itertools
from collections.abc import Iterator

from benchmarks.device.figures import Figure, Setup, timing
from benchmarks.device.stopwatch import MARK_FRAMES, Press, TimedPlayer, awake_share
from harness.player import Player, packed_deal
from harness.positions import hard_deals
from host_tools.emulator.handheld import EmulatedLink
from pyramid.core.game import Game

_BUSY = 0.99  # of the time awake: only a search keeps the chip from sleeping for so long
_LOOK_MS = 50
# From rest to the first look at the chip. It starts to search a quarter of a second after a move.
_CALM_MS = 60
_MOMENTS = {"as it loads": 130, "under way": 500}
_KINDS = {"cursor": "right", "draw": "b", "removal": "", "undo": "select"}


class _WatchfulPlayer(TimedPlayer):
    """Presses either in the middle of a search, if one comes, or only while there is none."""

    during_search = searching = False
    rest_ms = 0

    def pause(self) -> None:
        self.board.run(self.rest_ms)
        for _ in range(20 if self.during_search else 1200):
            self.searching = awake_share(self.board, _LOOK_MS) > _BUSY
            if self.searching == self.during_search:
                break
        self.board.run(self.random.uniform(0, 10))


def _pairs(link: EmulatedLink, games: list[Game], rest_ms: int) -> Iterator[tuple[Press, Press]]:
    """Each press is made on a fresh deal, so that the coach has not yet learned the answer."""
    timed, untimed = _WatchfulPlayer(link), Player(link)
    for game, kind in itertools.product(games, _KINDS):
        pair = []
        for during_search in (False, True):
            untimed.command(f"start deal={game.deal}")
            if kind == "undo":
                untimed.press("b")
            button = _KINDS[kind] or untimed.prepare(game.move_name(game.removals()[0]))
            timed.state, timed.during_search = untimed.state, during_search
            timed.rest_ms = rest_ms if during_search else _CALM_MS
            timed.press(button)
            if timed.searching == during_search and timed.log[-1].kind == kind:
                pair.append(timed.log[-1])
        if len(pair) == 2:
            yield pair[0], pair[1]


def coach(setup: Setup) -> Iterator[Figure]:
    """The same presses are made twice, with and without a search running, and compared in pairs."""
    games = list(itertools.islice(hard_deals(), 2 if setup.quick else 5))
    for moment, rest_ms in _MOMENTS.items():
        with setup.start(MARK_FRAMES) as link:
            pairs = list(_pairs(link, games, rest_ms))
        assert len(pairs) >= len(games) * len(_KINDS) / 2, "the coach was seldom caught searching"
        added = [busy.ms - calm.ms for calm, busy in pairs]
        yield timing(f"Added by a search {moment}", added, 95, 20)

    with setup.start() as link:
        player = Player(link)
        player.command(f"start deal={packed_deal(0, 0)}")
        link.advance(1000)
        resting = 100 * awake_share(link.board, 3000)
        player.command(f"start deal={games[0].deal}")
        player.command("hint")
        link.advance(1000)
        answered = 100 * awake_share(link.board, 3000)
    yield Figure("Processor awake, at rest on the table", resting, "%")
    yield Figure("Processor awake, once the coach has answered", answered, "%", round(resting + 1))
