"""The places, and the words that stand against their skies."""

import itertools

import pytest
from PIL import ImageColor

from harness.player import on_pc
from host_tools.art import scenery
from host_tools.art.places import PLACES
from pyramid.core import ledger
from pyramid.ui.drawing.layout import STOCK
from pyramid.ui.drawing.scene import CARD, TEXT
from pyramid.ui.drawing.theme import SCENERIES
from tests.game.looks import differ

BOARDS = ["pybadge", "picosystem", "pico"]


def look(player, number):
    player.app.session.values[ledger.SCENERY] = number
    player.do("start", "b")
    return player.pixels()


def luminance(colour):
    return sum(w * (c / 255) ** 2.2 for w, c in zip((0.2126, 0.7152, 0.0722), colour, strict=True))


def test_every_place_has_its_own_sky_and_card_back():
    assert len(PLACES) == SCENERIES
    player = on_pc("deal=6")
    looks = [(look(player, n)[:, -1], player.card_pixels(STOCK)) for n in range(SCENERIES)]
    for (sky, back), (other_sky, other_back) in itertools.combinations(looks, 2):
        assert (sky != other_sky).mean() > 0.7
        assert (back != other_back).mean() > 0.4


def test_a_level_shows_its_place_whatever_the_setting():
    player = on_pc("deal=6")
    skies = [look(player, n)[0] for n in (1, 2, 5)]
    assert not differ(player.do("start level=10") and player.pixels()[0], skies[0])
    assert not differ(player.do("start level=11") and player.pixels()[0], skies[1])


def test_a_scenery_that_does_not_exist_is_the_desert():
    player = on_pc("deal=6")
    assert not differ(look(player, 0), look(player, SCENERIES))


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.paint.__name__)
def test_the_counters_can_be_read_against_the_sky(place):
    dimmest_ink = luminance(ImageColor.getrgb("#bcb0dc"))
    for colour in scenery.sky(place, 128, 0, 128)[:58]:
        assert (dimmest_ink + 0.05) / (luminance(colour) + 0.05) >= 2.5


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("deal=6", {"#6", "No guess", "Medium"}),
        ("deal=8", {"#8", "Cannot", "be won"}),
        ("deal=999999999 open=1", {"999999999", "Unproven"}),
        ("level=120", {"Level 120"}),
        ("daily=145", {"26 May", "No guess"}),
        ("deck=ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", {"Own deck"}),
    ],
)
def test_the_captions_say_what_is_played_and_keep_off_the_cards(board, options, words):
    player = on_pc(options, board)
    assert words <= set(player.words())
    layout = player.app.scene.layout
    items = [item for layer in player.app.scene.layers[:2] for item in layer]
    for text in (item for item in items if item[4] == TEXT and isinstance(item[5], bytes)):
        left, top, right, _, _, _, _ = text
        capitals = top + 7 * layout.line // 9
        for x1, y1, x2, y2, *_ in (item for item in items if item[4] == CARD):
            assert left >= x2 or right <= x1 or top >= y2 or capitals <= y1, text


def test_a_move_limit_counts_down():
    player = on_pc("deal=6")
    player.app.session.game.move_limit = 60
    player.do("b")
    assert {"59", " to go"} <= set(player.words())
