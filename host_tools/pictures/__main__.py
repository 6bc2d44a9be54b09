"""`make pictures`: plays the real game, and saves the screenshots and the film for the docs."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from host_tools.pictures.film import FRAME_MS, frames
from host_tools.remote.picture import to_image
from host_tools.simulator import SimulatedHandheld
from host_tools.simulator.machine import PHONE
from host_tools.window.shell import Shell
from pyramid.ui.table.table import Table

FOLDER = Path("docs/pictures")
_GAP = 8


def scenes(board: str) -> Iterator[Image.Image]:
    """A game under way, a hint, the stuck panel and a win."""
    handheld = SimulatedHandheld(board)

    def after(*commands: str) -> Image.Image:
        for command in commands:
            handheld.request(command)
        return to_image(handheld.width, handheld.height, handheld.picture())

    def follow_hints(moves: int) -> None:
        while game.pyramid and game.moves < moves:
            hint = handheld.request("hint").value["hint"]
            after(*["a"] * (1 + hint.count("+")), "wait 2500")

    after("start deal=6")
    game = handheld.app.session.game
    follow_hints(7)
    yield after()
    follow_hints(14)
    yield after("hint", "a")
    table = handheld.app.navigator.screen()
    assert isinstance(table, Table)
    while not handheld.app.navigator.state.stuck:
        table.play([game.turn(), *game.removals()][-1])
    yield after("state")
    after("rewind")
    follow_hints(999)
    yield after()


def phone_scenes() -> Iterator[Image.Image]:
    """A hint with the tracker up, the menu, the map and the calendar."""
    handheld = SimulatedHandheld(PHONE)
    handheld.machine.date = date(2026, 3, 14)
    for commands in (
        "start deal=6, b, b, b, b, b, tracker, hint",
        "start, right",
        "a",
        "b, down, a",
    ):
        for command in commands.split(", "):
            handheld.request(command)
        yield to_image(handheld.width, handheld.height, handheld.picture())


def save_sheet(path: Path, screens: list[Image.Image], columns: int) -> None:
    width, height = screens[0].width + _GAP, screens[0].height + _GAP
    sheet = Image.new("RGBA", (columns * width - _GAP, len(screens) // columns * height - _GAP))
    for i, screen in enumerate(screens):
        sheet.paste(screen, (i % columns * width, i // columns * height))
    sheet.save(path, optimize=True)


def save_film(path: Path) -> None:
    """The film, in the drawn handheld, as a GIF whose frames share one palette."""
    screens = list(frames())
    shell = Shell(2 * screens[0].width, 2 * screens[0].height)
    surface = pygame.Surface(shell.size)
    shell.paint(surface, ())
    case = Image.frombytes("RGB", shell.size, pygame.image.tobytes(surface, "RGB"))
    # The game has few colours, so it keeps them all. The case makes do with the rest.
    pixels = np.array(screens).astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32)
    colours = np.unique(pixels)
    case = case.quantize(255 - len(colours))
    palette = bytes(case.getpalette() or ())
    indices = (np.searchsorted(colours, pixels) + len(palette) // 3).astype(np.uint8)
    case.putpalette(palette + b"".join(int(colour).to_bytes(3) for colour in colours))
    shots = [case.copy() for _ in screens]
    for shot, screen in zip(shots, indices, strict=True):
        large = Image.fromarray(screen.repeat(2, 0).repeat(2, 1), "P")
        shot.paste(large, shell.screen.topleft)
    shots[0].save(path, save_all=True, append_images=shots[1:], duration=FRAME_MS, loop=0)


def main() -> None:
    save_sheet(FOLDER / "screens.png", list(scenes("pico")), 2)
    save_sheet(FOLDER / "phone.png", list(phone_scenes()), 4)
    save_film(FOLDER / "play.gif")


if __name__ == "__main__":
    main()
