import random
import shutil

import bitmaptools
import pytest

from harness.player import on_pc
from host_tools.art.atlas import build
from host_tools.simulator import SimulatedHandheld, bitmaps
from host_tools.system import paths
from host_tools.system.errors import UserError
from pyramid.ui.drawing.layout import SIZES
from pyramid.ui.drawing.theme import RANK


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_committed_art_is_what_the_generator_draws(width, height):
    assert build(width, height) == (paths.DRIVE / "art" / f"{width}x{height}.art").read_bytes()


@pytest.mark.parametrize(
    "harm", [lambda data: b"", lambda data: data[:-2], lambda data: data[:99] + b"?" + data[100:]]
)
def test_damaged_art_is_named(tmp_path, monkeypatch, harm):
    shutil.copytree(paths.DRIVE / "art", tmp_path / "art")
    path = tmp_path / "art" / "320x240.art"
    path.write_bytes(harm(path.read_bytes()))
    monkeypatch.setattr(paths, "DRIVE", tmp_path)
    with pytest.raises(UserError, match=r"320x240\.art is damaged"):
        SimulatedHandheld()


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "pico"])
def test_every_rank_is_in_full_view_on_a_fresh_deal(board):
    """Each rank's ink is on the screen whole, with the stuck panel's height of bar up as well."""
    player = on_pc("deal=617", board)
    player.app.navigator.screen().state.stuck = True
    player.app.navigator.screen().state.dismiss()
    player.do("state")
    scene, layout = player.app.scene, player.app.scene.layout
    canvas, panel = scene._canvas, player.pixels()
    for place, card in enumerate(player.app.session.game.cards[:28]):
        x, y = layout.spot(place, False)
        canvas.begin(x, y, y + layout.card_h)
        canvas.flood(0)
        canvas.sprite(RANK + (card >> 2) + 13 * (0 < card & 3 < 3), x, y)
        ink = canvas._bitmap.grid[: layout.card_h]
        assert ink.any()
        assert (panel[y : y + layout.card_h, x : x + layout.card_w] == ink)[ink > 0].all()


def test_the_quick_drawing_gives_what_blinka_gives():
    dice = random.Random(1)
    for _ in range(30):
        source, quick, plain = (bitmaps.Bitmap(12, 9) for _ in range(3))
        for i in range(12 * 9):
            source.pixels[i] = dice.choice([7, 0xF81F, 65535])
        x1, x2 = sorted(dice.sample(range(13), 2))
        y1, y2 = sorted(dice.sample(range(10), 2))
        x, y = dice.randint(0, 12 - x2 + x1), dice.randint(0, 9 - y2 + y1)
        for tools, bitmap in ((bitmaps, quick), (bitmaptools, plain)):
            tools.fill_region(bitmap, x1, y1, x2, y2, 300)
            # Lower down, Blinka reads the data from the wrong row. The chip's tests cover that.
            tools.arrayblit(bitmap, source.pixels, 0, 0, 12, (y1 + y2) // 2, 65535)
            tools.blit(bitmap, source, x, y, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=7)
        assert quick.pixels == plain.pixels
        assert quick[x1, y1] == quick.grid[y1, x1]
