"""From a button going down to the last pixel, and from the start of code.py to the table."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from benchmarks.device.figures import Figure, Setup, timing
from benchmarks.device.stopwatch import HOLD_MS, MARK_FRAMES, Press, TimedPlayer, area
from harness.player import Player, packed_deal, winning_moves
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink
from host_tools.simulator import SimulatedHandheld
from pyramid.core.deals.levels import LEVELS, PER_REGION
from pyramid.ui.drawing.layout import Layout

_ROWS = (
    ("Cursor move", ("cursor",), 33),
    ("Selection, with its message", ("selection",), None),
    ("Draw, first frame", ("draw", "recycle"), 40),
    ("Removal, first frame", ("removal",), 66),
    ("Undo, first frame", ("undo",), 66),
)
_MARK_PIN = 22
_MARK = f"import board, digitalio\ndigitalio.DigitalInOut(board.GP{_MARK_PIN}).switch_to_output()\n"


def buttons(setup: Setup) -> Iterator[Figure]:
    """Whole games, one of each grade, with every fifth move undone and played again."""
    with setup.start(MARK_FRAMES) as link:
        player = TimedPlayer(link)
        for grade in range(1 if setup.quick else 3):
            player.command(f"start deal={packed_deal(grade, 10 + grade)}")
            player.win(undo_every=5)
    for name, kinds, limit in _ROWS:
        presses = [press for press in player.log if press.kind in kinds]
        yield timing(name, [press.ms for press in presses], 95, limit)
        _show_slowest(presses)
    plain = [press.ms for press in player.log if press.kind == "cursor" and not press.had_message]
    yield timing("Cursor move, no message up", plain, 95, None)
    moves = [press for press in player.log if press.kind in ("draw", "removal", "undo")]
    gaps = [later - earlier for press in moves for earlier, later in pairwise(press.frames)]
    yield timing("Frame to frame", gaps, 50, None)


def still(setup: Setup) -> Iterator[Figure]:
    """With animation off, a move's one frame holds all that it changes."""
    with setup.start(MARK_FRAMES) as link:
        player = TimedPlayer(link)
        Player(link).change_setting("Animation")
        player.command(f"start deal={packed_deal(0, 10)}")
        player.win(undo_every=5)
    for kind in ("draw", "removal", "undo"):
        times = [press.ms for press in player.log if press.kind == kind]
        yield timing(f"Whole {kind}, no animation", times, 95, None)


def cutting_in(setup: Setup) -> Iterator[Figure]:
    """A cursor step while a pair is in the air, until the table stands as it should."""
    with setup.start(MARK_FRAMES) as link:
        timed = TimedPlayer(link)
        player = Player(link)
        player.command(f"start deal={packed_deal(0, 10)}")
        times = []
        for move in list(winning_moves(player.state["deal"]))[:-2]:
            if "+" not in move:
                player.move(move)
                continue
            link.board.press(player.prepare(move), HOLD_MS, timed.random.uniform(30, 250))
            times.append(timed.time("right")[-1])
            player.command("state")
    yield timing("Cursor move that cuts a removal", times, 95, None)


def _show_slowest(presses: list[Press]) -> None:
    for press in sorted(presses, key=lambda press: -press.ms)[:2]:
        print(f"    {press.ms:.1f} ms: {press.where}", file=sys.stderr)


def new_game(setup: Setup) -> Iterator[Figure]:
    """From the pause menu, giving up a game that was begun."""
    count = 3 if setup.quick else 12
    with setup.start(MARK_FRAMES) as link:
        player = TimedPlayer(link)
        untimed = Player(link)
        for number in range(2 * count):
            if number == count:
                untimed.change_setting("Animation")
            untimed.press("b")
            untimed.point_at("New game")
            untimed.press("a")  # it asks whether the player is sure
            player.state = untimed.state
            player.press("a")
    assert {press.kind for press in player.log} == {"new game"}, player.log
    dealt, plain = player.log[:count], player.log[count:]
    yield timing("New game, first frame", [press.frames[0] for press in dealt], 100, None)
    yield timing("New game, last card dealt", [press.ms for press in dealt], 100, 600)
    yield timing("New game, no animation", [press.ms for press in plain], 100, 600)


def places(setup: Setup) -> Iterator[Figure]:
    """From the pause menu back to a whole table, in each place of the journey."""
    times = []
    with setup.start(MARK_FRAMES) as link:
        player = TimedPlayer(link)
        for level in range(1, LEVELS, LEVELS // 2 if setup.quick else PER_REGION):
            player.command(f"start level={level} lesson=0")
            player.command("start")
            player.pause()
            times.append(player.time("b")[0])
    yield timing("Menu to whole table", times, 100, None)


def resume(setup: Setup) -> Iterator[Figure]:
    """Cold starts into saves from late in each of a run of games, as the journal fills."""
    times, answers = [], []
    with Board(setup.uf2, setup.files(_MARK), layout=setup.layout) as board:
        board.wait_for_usb()
        for nvm, moves in _late_saves(2 if setup.quick else 8):
            board.nvm = nvm
            board.power_on()
            times.append(_time_start(board))
            answers.append(times[-1] + _time_first_press(board))
            assert EmulatedLink(board).request("state").value["moves"] == moves
    yield timing("Start of code.py to resumed table", times, 100, 1100)
    yield timing("And on to a first press, shown", answers, 100, None)


def _late_saves(games: int) -> Iterator[tuple[bytes, int]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(SimulatedHandheld(state=Path(folder))) as game,
    ):
        player = Player(game)
        for number in range(games):
            player.command(f"start deal={packed_deal(number % 3, 10 + number)}")
            for move in winning_moves(player.state["deal"]):
                save = Path(folder, "nvm.bin").read_bytes(), player.state["moves"]
                player.move(move)
                if player.state["status"] == "won":
                    break
            yield save


def _time_start(board: Board) -> float:
    """Until every pixel has been drawn, and the panel and its backlight are on."""
    deadline = board.ms + 20_000
    started = board.ms
    while not board.output(_MARK_PIN):
        started = board.ms
        board.run(1)
        assert board.ms < deadline, "code.py does not start"
    board.panel_log()
    painted: set[tuple[int, int]] = set()
    while not (
        len(painted) == board.width * board.height
        and board.status.panel_on
        and board.backlight_percent()
    ):
        board.run(2)
        painted.update(*map(area, board.panel_log()))
        assert board.ms < deadline, "the table does not appear"
    return board.ms - started


def _time_first_press(board: Board) -> float:
    """A cursor step that is pressed at once, until a card has been drawn for it."""
    pressed = board.ms
    board.press("right", HOLD_MS, 0)
    card_rows = Layout(board.width, board.height).step
    while not any(write.bottom - write.top >= card_rows for write in board.panel_log()):
        board.run(2)
        assert board.ms < pressed + 5000, "the press is lost"
    return board.ms - pressed
