"""A short film of real play: the buttons are pressed, and the panel is photographed as it runs."""

from collections.abc import Iterator

from PIL import Image

from host_tools.remote.picture import to_image
from host_tools.simulator import SimulatedHandheld
from pyramid.core.rules import DRAW
from pyramid.ui.table.state import stops_in

FRAME_MS = 40  # about the pace of the RP2040
_DEAL = 492
_OPENING_MOVES = 7
_CLOSING_MOVES = 5


def frames() -> Iterator[Image.Image]:
    """The first moves of a game, and after a cut, its last moves, the win and the deal again."""
    handheld = SimulatedHandheld("pico")
    handheld.request(f"start deal={_DEAL}")
    session, navigator = handheld.app.session, handheld.app.navigator
    assert session.record
    line = session.record.line
    navigator.show_game()
    dealing = list(_watch(handheld, 400))
    yield from _watch(handheld, 800)
    for number, move in enumerate(line):
        for frame in _play(handheld, move):
            if not _OPENING_MOVES <= number < len(line) - _CLOSING_MOVES:
                yield frame
    yield from _watch(handheld, 3600)
    yield from dealing  # it loops, and a viewer that shows only its first frame gets the cards


def _play(handheld: SimulatedHandheld, move: int) -> Iterator[Image.Image]:
    if move >= DRAW:
        yield from _press(handheld, "b", 440)
        return
    state = handheld.app.navigator.state
    wanted = sorted(stops_in(state.game, move), key=lambda stop: stop != state.cursor)
    for stop in wanted:
        while state.cursor != stop:
            ahead = (state.stops.index(stop) - state.stops.index(state.cursor)) % len(state.stops)
            yield from _press(handheld, "right" if 2 * ahead <= len(state.stops) else "left", 120)
        yield from _press(handheld, "a", 720 if stop == wanted[-1] else 360)


def _press(handheld: SimulatedHandheld, button: str, ms: int) -> Iterator[Image.Image]:
    handheld.set_button(button, True)
    handheld.set_button(button, False)
    yield from _watch(handheld, ms)


def _watch(handheld: SimulatedHandheld, ms: int) -> Iterator[Image.Image]:
    for _ in range(ms // FRAME_MS):
        handheld.advance(FRAME_MS)
        yield to_image(handheld.width, handheld.height, handheld.picture())
