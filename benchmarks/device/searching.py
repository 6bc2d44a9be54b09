"""What the coach's search costs the buttons, and whether the chip rests after it."""

import itertools
from collections.abc import Iterator

from benchmarks.device.figures import Figure, Setup, percentile, timing
from benchmarks.device.player import Player, packed_deal
from benchmarks.device.stopwatch import Press, TimedPlayer, awake_share
from host_tools.emulator.handheld import EmulatedLink
from pyramid.core.coach import Coach
from pyramid.core.game import Game

_BUSY = 0.99  # of the time awake: only a search keeps the chip from sleeping for so long
_LOOK_MS = 50
_HARD_SLICES = 150


def hard_deals() -> Iterator[Game]:
    """Deals with a removal on offer, which keep the coach thinking for a long time."""
    coach = Coach()
    for deal in itertools.count(1):
        game = Game(deal)
        coach.start(game, None)
        coach.ask()
        for _ in range(_HARD_SLICES):
            if coach.busy:
                coach.think()
        if coach.busy and _removal(game):
            yield game


def _removal(game: Game) -> str | None:
    return next(map(game.move_name, game.removals()), None)


class _WatchfulPlayer(TimedPlayer):
    """Presses either in the middle of a search, if one comes, or only while there is none."""

    def __init__(self, link: EmulatedLink, during_search: bool) -> None:
        super().__init__(link)
        self.during_search = during_search
        self.as_wanted: list[bool] = []

    def pause(self) -> None:
        self.board.run(130)  # the game tidies its heap shortly after coming to rest
        for _ in range(8 if self.during_search else 1200):
            self._searching = awake_share(self.board, _LOOK_MS) > _BUSY
            if self._searching == self.during_search:
                break
        self.board.run(self.random.uniform(0, 10))

    def press(self, button: str) -> None:
        super().press(button)
        wanted = self._searching == self.during_search
        self.as_wanted += [wanted] * (len(self.log) - len(self.as_wanted))


def _play(setup: Setup, games: list[Game], during_search: bool) -> list[Press | None]:
    with setup.start() as link:
        player = _WatchfulPlayer(link, during_search)
        for game in games:
            player.command(f"start deal={game.deal}")
            player.presses("right left b b select")
            player.move(_removal(game) or "draw")
            player.press("select")
    return [p if wanted else None for p, wanted in zip(player.log, player.as_wanted, strict=True)]


def coach(setup: Setup) -> Iterator[Figure]:
    """The same presses are made twice, with and without a search running, and compared in pairs."""
    games = list(itertools.islice(hard_deals(), 2 if setup.quick else 12))
    runs = _play(setup, games, False), _play(setup, games, True)
    pairs = [(calm, busy) for calm, busy in zip(*runs, strict=True) if calm and busy]
    assert pairs, "the coach was never caught searching"
    assert all(calm.where == busy.where for calm, busy in pairs)
    yield timing("Added by a search", [busy.ms - calm.ms for calm, busy in pairs], 95, 20)
    for kind in ("cursor", "draw", "removal", "undo"):
        times = [(calm.ms, busy.ms) for calm, busy in pairs if calm.kind == kind]
        if times:
            without, during = (percentile(column, 95) for column in zip(*times, strict=True))
            detail = f"from {without:.1f} to {during:.1f}, {len(times)} pairs"
            yield Figure(f"Rise of the 95th percentile: {kind}", during - without, "ms", 20, detail)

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
