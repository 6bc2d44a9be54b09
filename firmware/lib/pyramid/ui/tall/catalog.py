"""The screens that a phone has in place of a board's."""

from __future__ import annotations

from micropython import const

from pyramid.ui import catalog
from pyramid.ui.tall.keypad import Keypad
from pyramid.ui.tall.map import TallMap
from pyramid.ui.tall.region import TallRegion
from pyramid.ui.tall.table import TallTable

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pyramid.ui.screen import Screen, Stage

    Opener = Callable[..., Screen]

_TALL: dict[object, Opener] = {catalog.journey_map: TallMap, catalog.region: TallRegion}


def for_phone(stage: Stage, opener: Opener) -> Opener:
    """`opener` is a function of the catalog, or the table's class."""
    if opener is catalog.deal:
        return Keypad
    if not stage.scene.layout.tall:
        return opener
    return TallTable if isinstance(opener, type) else _TALL.get(opener, opener)
