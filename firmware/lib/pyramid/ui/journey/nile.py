"""What the journey's screens share: how far the player has come, and the signs for it."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import (
    LEVELS,
    PER_REGION,
    REGIONS,
    read_level,
    read_region,
    region_of,
)
from pyramid.core.ledger import LAMP
from pyramid.ui.drawing.theme import CORAL, FREE, GOLD, UMBER
from pyramid.ui.drawing.words import HELP_COST, count_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.session import Session
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screens.paper import Paper

LAMP_WARNING = "The lamp is on: it " + HELP_COST


def levels_at(region: int) -> range:
    return range((region - 1) * PER_REGION + 1, region * PER_REGION + 1)


def stars_at(session: Session, region: int) -> list[int]:
    """Of each of its levels. A region is finished when none is 0."""
    return [session.stars(level) for level in levels_at(region)]


def name_of(session: Session, region: int) -> str:
    if region > REGIONS:
        return "Your pyramid"
    try:
        return read_region(session.dealer.folder, region).name
    except ValueError:
        return "Place %d" % region


def gates(session: Session) -> tuple[bool, str]:
    """Whether the level's own region is open, and the name of one that its stars have opened."""
    tally = sum([session.stars(level + 1) for level in range(LEVELS)])
    before = tally - session.stars(session.level) + session.stars_before
    folder = session.dealer.folder
    try:
        is_open = read_region(folder, region_of(session.level)).gate <= tally
        for number in range(2, REGIONS + 1 if tally > before else 0):
            region = read_region(folder, number)
            if region.gate > before:
                return is_open, region.name if region.gate <= tally else ""
    except ValueError:
        is_open = True
    return is_open, ""


def headline(paper: Paper, words: str) -> list[Item]:
    """Large words at the top of a sky."""
    layout = paper.scene.layout
    unit = layout.unit
    middle = layout.width // 2
    y, scale = (paper.top + 4 * unit, 3) if layout.tall else (3 * unit, 2)
    return paper.corner() + [
        paper.scene.text(words, middle + unit, y + unit, UMBER, 1, scale),
        paper.scene.text(words, middle, y, GOLD, 1, scale),
    ]


def showcase(paper: Paper, region: int, name: str) -> list[Item]:
    """Put up a region's sky. The items are its name and its card back."""
    scene = paper.scene
    layout = scene.layout
    scene.set_scenery(region)
    x = (layout.width - layout.card_w) // 2
    y = layout.height // 4
    reach = layout.card_w + 2 * layout.unit
    faces = [scene.card(46, FREE, x - reach, y), scene.card(3, FREE, x + reach, y)]
    return headline(paper, name) + faces + [scene.back(x, y)]


def opening_words(session: Session) -> tuple[str, int]:
    """What the table says as a level begins, and its colour."""
    return (LAMP_WARNING, CORAL) if session.get(LAMP) else (par_words(session, session.level), GOLD)


def par_words(session: Session, number: int) -> str:
    """A level's par, or why it is not known."""
    try:
        level = read_level(session.dealer.folder, number)
    except ValueError as error:
        return str(error)
    if level.par_moves:
        return "Par %d moves" % level.par_moves
    return "Par " + count_words(level.par_passes, "pass", "passes")
