"""How much of the time the processor is awake while nobody plays, and how soon a press is seen."""

from collections.abc import Iterator

from benchmarks.device.figures import Figure, Setup
from benchmarks.device.stopwatch import awake_share
from harness.player import Player, packed_deal, winning_moves
from host_tools.emulator import Board
from pyramid.ui.power import SLEEP_MS

_DEEP_SLEEP_PATIENCE_MS = 900_000


def _share(board: Board, name: str, ms: float, limit: float) -> Figure:
    percent = 100 * awake_share(board, ms)
    return Figure(f"Awake {name}", percent, "%", limit, f"at {board.status.hertz / 1e6:g} MHz")


def awake(setup: Setup) -> Iterator[Figure]:
    """A game is left after its first move, with its clock running, on a battery."""
    span = 5000 if setup.quick else 30_000
    with setup.start() as link:
        board = link.board
        board.set_supply(3.9)
        player = Player(link)
        player.command(f"start deal={packed_deal(0, 0)}")
        player.move(next(winning_moves(player.state["deal"])))
        pressed = board.ms
        board.unplug()
        board.run(2000)
        yield _share(board, "at rest", span, 10)
        if setup.quick:
            return
        board.run(pressed + SLEEP_MS + 3000 - board.ms)
        yield _share(board, "when dark", span, 2)
        while not board.status.dormant and board.ms < pressed + _DEEP_SLEEP_PATIENCE_MS:
            board.run(1000)
        yield Figure("Last press to deep sleep", (board.ms - pressed) / 60_000, "min", 10)
        woken = board.ms
        board.press("a", rest_ms=0)
        while not board.backlight_percent() and board.ms < woken + 20_000:
            board.run(10)
        yield Figure("Deep sleep to the table", (board.ms - woken) / 1000, "s")
