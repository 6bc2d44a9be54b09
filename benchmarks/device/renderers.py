"""The game's renderer beside the two obvious ones, which go through displayio's compositor."""

from collections.abc import Iterator

from benchmarks.device.figures import Figure, Setup
from benchmarks.device.stopwatch import MARK_FRAMES, TimedPlayer
from host_tools.emulator import Board
from pyramid.ui.drawing.layout import Layout

_DISPLAY = """
import bitmaptools, board, busdisplay, busio, displayio, fourwire, gc, time
spi = busio.SPI(board.GP{sck}, board.GP{mosi})
bus = fourwire.FourWire(spi, command=board.GP{dc}, chip_select=board.GP{cs}, baudrate=31_250_000)
display = busdisplay.BusDisplay(
    bus, b"\\x3a\\x01\\x55", width={width}, height={height}, rotation={rotation},
    auto_refresh=False)
palette = displayio.Palette(16)
W, H, SPOTS = {card_w}, {card_h}, {spots}
def report(change):
    start = time.monotonic_ns()
    change()
    display.refresh()
    print((time.monotonic_ns() - start) / 1e6)
def show():
    display.root_group = group
gc.collect()
before = gc.mem_alloc()
group = displayio.Group()
"""
# Each design builds `group`, and defines `step`, which moves the cursor to the next card.
_DESIGNS = {
    "30 TileGrids": """
sheet = displayio.Bitmap(W, 54 * H, 16)
felt = displayio.Bitmap(16, 16, 16)
group.append(displayio.TileGrid(
    felt, pixel_shader=palette, width=display.width // 16, height=display.height // 16))
for x, y in SPOTS + SPOTS[23:24]:
    group.append(displayio.TileGrid(
        sheet, pixel_shader=palette, tile_width=W, tile_height=H, x=x, y=y))
def step():
    group[-1].x = SPOTS[24][0]
""",
    "One full-screen bitmap": """
screen = displayio.Bitmap(display.width, display.height, 16)
card = displayio.Bitmap(W, H, 16)
group.append(displayio.TileGrid(screen, pixel_shader=palette))
def step():
    for x, y in SPOTS[23:25]:
        bitmaptools.blit(screen, card, x, y)
""",
}
_MEASURE = """
gc.collect()
print(gc.mem_alloc() - before)
report(show)
report(step)
"""
# The drawing code, the names that it interns, the art's tables and the bitmaps; then the same for
# the table's view and its animations. What they import from elsewhere is loaded beforehand.
_GAME_HEAP = """
import gc
from pyramid.core import game, ledger, play
from pyramid.hardware.device import Device
def report():
    global before
    gc.collect()
    print(gc.mem_alloc() - before)
    before = gc.mem_alloc()
machine = Device()
machine.width, machine.height = {width}, {height}
before = 0
report()
from pyramid.ui.drawing.scene import Scene
scene = Scene(machine)
report()
import pyramid.ui.drawing.words, pyramid.ui.drawing.panel, pyramid.ui.table.state
report()
import pyramid.ui.table.view, pyramid.ui.table.motion
report()
"""


def _figures(design: str, heap: float, frame_ms: float, step_ms: float) -> Iterator[Figure]:
    yield Figure(f"{design}: whole screen", frame_ms, "ms")
    yield Figure(f"{design}: cursor step", step_ms, "ms")
    yield Figure(f"{design}: heap", heap / 1000, "KB")


def compare(setup: Setup) -> Iterator[Figure]:
    """The compositor's designs are bare drawing code; the game's are timed from a button.

    Its whole screen is the table, on leaving the pause menu.
    """
    for design, code in _DESIGNS.items():
        with Board(setup.uf2, {}, layout=setup.layout) as board:
            wiring = board.wiring
            layout = Layout(wiring.width, wiring.height)
            spots = [layout.spot(stop, False) for stop in range(30)]
            cards = {"card_w": layout.card_w, "card_h": layout.card_h, "spots": spots}
            display = _DISPLAY.format(**vars(wiring), **wiring.panel, **cards)
            yield from _figures(design, *map(float, board.exec(display + code + _MEASURE).split()))

    with Board(setup.uf2, setup.files() | {"code.py": b""}, layout=setup.layout) as board:
        _, heap, _, view = map(int, board.exec(_GAME_HEAP.format(**vars(wiring))).split())
    with setup.start(MARK_FRAMES) as link:
        player = TimedPlayer(link)
        player.command("start")
        frame_ms = player.time("b")[0]
        player.command("state")
        player.press("right")
    yield from _figures("The game's tiles", heap, frame_ms, player.log[-1].ms)
    yield Figure("The table's view and animations: code", view / 1000, "KB")
