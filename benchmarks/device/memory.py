"""The room that the game takes: on the drive, and in the heap at rest and over time."""

import math
import re
import sys
from collections.abc import Iterator

from benchmarks.device.figures import Figure, Setup
from harness.heap import HEAP_LIMITS, heap_failure
from harness.player import Player, packed_deal, winning_moves
from host_tools.emulator import Board
from pyramid.ui.power import DIM_MS, SLEEP_MS

_HEAP_TARGETS = {"pybadge": 135_000, "pico": 140_000}
_HEAP_STEP = 1000
_COMMANDS = 5000
_CLUSTER = 1024  # bytes on a Pico's drive; a Picopad's are half that

# Adds up what is allocated while a pin is held high. When it falls, it prints that and the heap
# in use. A collection could hide an allocation, so it counts as one: the probe drops
# some garbage before it starts, whose going would show.
_PROBE_PIN = 22
_PROBE = f"""
import gc, board, digitalio
from pyramid.ui.app import App
pin = digitalio.DigitalInOut(board.GP{_PROBE_PIN})
steps = total = last = 0
def probe(app, step=App.step):
    global steps, total, last
    if pin.value or steps:
        if not steps:
            str(bytes(200))
        if steps % 32 == 0 or not pin.value:
            now = gc.mem_alloc()
            total += abs(now - last) if steps else 0
            last = now
        steps += 1
        if not pin.value:
            gc.collect()
            print("probed", total, gc.mem_alloc(), "bytes")
            steps = total = 0
    return step(app)
App.step = probe
"""


def _probe(board: Board, ms: float) -> tuple[int, int]:
    """The bytes allocated in the next `ms`, and the bytes then in use."""
    board.set_pin(_PROBE_PIN, True)
    board.run(ms)
    board.set_pin(_PROBE_PIN, False)
    found = re.search(r"probed (\d+) (\d+)", board.expect("bytes"))
    assert found
    return int(found[1]), int(found[2])


def _runs_in(setup: Setup, profile: str, free: int, commands: int) -> bool:
    try:
        failure = heap_failure(setup.uf2, profile, free, commands)
    except AssertionError as error:  # as when a screen is loaded again, without its question
        failure = f"the tour went astray: {error}"
    print(f"    {profile}, {free:,} bytes: {failure or 'it all ran'}", file=sys.stderr)
    return not failure


def drive(setup: Setup) -> Iterator[Figure]:
    """Each file takes whole clusters."""
    sizes = [len(contents) for contents in setup.files().values()]
    taken = sum(math.ceil(size / _CLUSTER) * _CLUSTER for size in sizes)
    detail = f"{len(sizes)} files of {sum(sizes):,} bytes"
    yield Figure("Taken of the drive", taken / 1000, "KB", 400, detail)


def heap(setup: Setup) -> Iterator[Figure]:
    """The tour and then random commands, in the heap that the docs state and in the target."""
    commands = _COMMANDS // 10 if setup.quick else _COMMANDS
    for profile, limit in sorted({*HEAP_LIMITS.items(), *_HEAP_TARGETS.items()}):
        name = f"Runs that fail: {profile}, {limit // 1000} KB"
        failed = not _runs_in(setup, profile, limit, commands)
        yield Figure(name, int(failed), "of 1", 0, f"the tour and {commands:,} random commands")


def least_heap(setup: Setup) -> Iterator[Figure]:
    """A bisection for the least in which the tour alone will run."""
    for profile, limit in _HEAP_TARGETS.items():
        fails, works = limit - 24_000, limit + 8000
        while works - fails > _HEAP_STEP:
            middle = (works + fails) // 2
            fails, works = (
                (fails, middle) if _runs_in(setup, profile, middle, 0) else (middle, works)
            )
        yield Figure(f"Least heap for the tour: {profile}", works / 1000, "KB", limit / 1000)


def growth(setup: Setup) -> Iterator[Figure]:
    """The heap in use at the start of one same deal, after a first game and after more of them."""
    games = 3 if setup.quick else 20
    in_use = []
    with setup.start(_PROBE) as link:
        player = Player(link)
        for _ in range(1 + games):
            player.choose("New game")
            player.win(undo_every=40)
            player.command(f"start deal={packed_deal(0, 0)}")
            link.advance(500)
            in_use.append(_probe(link.board, 50)[1])
    detail = f"{in_use[0]} bytes in use at first; from {min(in_use)} to {max(in_use)} in all"
    yield Figure(f"Heap growth over {games} games", in_use[-1] - in_use[0], "bytes", 0, detail)


def idle(setup: Setup) -> Iterator[Figure]:
    """Bytes allocated while nobody plays. The save that is made on dimming is left out."""
    span = 5000 if setup.quick else DIM_MS - 5000
    with setup.start(_PROBE) as link:
        board = link.board
        player = Player(link)
        player.command(f"start deal={packed_deal(0, 0)}")
        link.advance(1000)
        # The probe has to be seen to notice an allocation.
        board.set_pin(_PROBE_PIN, True)
        board.run(50)
        link.send("state")
        assert _probe(board, 90)[0] > 0, "the probe is blind"

        player.move(next(winning_moves(player.state["deal"])))
        pressed = board.ms
        phases = [("table", 0), ("dimmed", DIM_MS), ("asleep", SLEEP_MS)]
        for name, begins in phases[: 1 if setup.quick else None]:
            board.run(pressed + begins + 2000 - board.ms)
            yield Figure(
                f"Allocated in {span // 1000} s idle: {name}", _probe(board, span)[0], "bytes", 0
            )
        while player.state["screen"] == "table":  # the first press may only wake it
            player.press("start")
        board.run(2000)
        yield Figure("Allocated in 5 s idle: paused", _probe(board, 5000)[0], "bytes", 0)
