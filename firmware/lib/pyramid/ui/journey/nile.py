"""What the journey's screens share: how far the player has come, and the signs for it."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import PER_REGION, read_level, read_region
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import FREE, GOLD, IVORY, NIGHT, UMBER
from pyramid.ui.drawing.words import count_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.session import Session
    from pyramid.ui.drawing.scene import Item, Scene

STAR_SIGN = "\x13"


def levels_at(region: int) -> range:
    return range((region - 1) * PER_REGION + 1, region * PER_REGION + 1)


def stars_at(session: Session, region: int) -> list[int]:
    """Of each of its levels. A region is finished when none is 0."""
    return [session.stars(level) for level in levels_at(region)]


def name_of(session: Session, region: int) -> str:
    try:
        return read_region(session.dealer.folder, region).name
    except ValueError:
        return "Place %d" % region


def headline(scene: Scene, words: str) -> list[Item]:
    """Large words at the top of a sky."""
    layout = scene.layout
    unit = layout.unit
    middle = layout.width // 2
    return [
        scene.text(words, middle + unit, 4 * unit, UMBER, 1, 2),
        scene.text(words, middle, 3 * unit, GOLD, 1, 2),
    ]


def showcase(scene: Scene, region: int, name: str) -> list[Item]:
    """Put up a region's sky. The items are its name and its card back."""
    layout = scene.layout
    scene.set_scenery(region)
    x = (layout.width - layout.card_w) // 2
    y = layout.height // 4
    reach = layout.card_w + 2 * layout.unit
    faces = [scene.card(46, FREE, x - reach, y), scene.card(3, FREE, x + reach, y)]
    return headline(scene, name) + faces + [scene.back(x, y)]


def plinth(scene: Scene, words: str, aside: str = "", colour: int = IVORY) -> list[Item]:
    """A band of two lines along the bottom. The second is left for a footer."""
    layout = scene.layout
    y = layout.plinth
    margin = layout.width // 32
    text_y = y + 2 * layout.unit + 1
    return [
        fill(0, y, layout.width, layout.height - y, NIGHT),
        fill(0, y, layout.width, 1, GOLD),
        scene.text(
            words, margin if aside else layout.width // 2, text_y, colour, 0 if aside else 1
        ),
        scene.text(aside, layout.width - margin, text_y, GOLD, 2),
    ]


def par_words(session: Session, number: int) -> str:
    """A level's par, or why it is not known."""
    try:
        level = read_level(session.dealer.folder, number)
    except ValueError as error:
        return str(error)
    if level.par_moves:
        return "Par %d moves" % level.par_moves
    return "Par " + count_words(level.par_passes, "pass", "passes")
