"""Checks on the real geometry. Each yields a sentence for every fault that it finds."""

from collections.abc import Callable, Iterator

from enclosure.assembly import Assembly
from enclosure.checks import access, controls, holding, printing

CHECKS: dict[str, Callable[[Assembly], Iterator[str]]] = {
    check.__name__: check
    for check in (
        holding.nothing_overlaps,
        holding.parts_are_held,
        holding.screws_hold,
        holding.cell_is_safe,
        controls.caps_work,
        controls.dpad_rocks,
        controls.controls_are_captive,
        controls.slider_works,
        access.window_shows_the_picture,
        access.plug_fits,
        access.openings_reach,
        access.goes_together,
        printing.watertight,
        printing.thick_enough,
        printing.needs_no_support,
    )
}


def faults(assembly: Assembly) -> list[str]:
    return [fault for check in CHECKS.values() for fault in check(assembly)]
