"""Every check fails when a dimension that it guards is made wrong.

Printed parts are rebuilt from the wrong figure and assembled with the true bought parts.
"""

from dataclasses import replace
from typing import NamedTuple

import pytest

from enclosure import back, bought, printed
from enclosure import dimensions as d
from enclosure.checks import CHECKS
from enclosure.layout import Layout, grown

GOOD = Layout(d.Parameters())
NUB_ACROSS_CORNERS = GOOD.slider_nub - 2 * 0.8 * (1 - 0.5**0.5)
BOUGHT = "bought"  # rebuild the bought parts instead, as when the wrong screws are fitted


def shifted(values, x, y=0):
    return tuple(value + (x, y)[n % 2] for n, value in enumerate(values))


class Mistake(NamedTuple):
    fault: str
    part: str  # the one to rebuild
    target: object  # None for an attribute of the layout
    name: str
    value: object


MISTAKES = {
    "nothing_overlaps": [
        ("back overlaps feather", "back", None, "feather_face", GOOD.feather_face + 0.1),
        ("front overlaps back", "back", None, "lip_gap", -0.1),
        ("front overlaps display", "front", None, "display_face", GOOD.display_face - 0.1),
        ("back overlaps wires", "back", None, "wire_gate", shifted(GOOD.wire_gate, 3)),
    ],
    "parts_are_held": [
        ("no ledge keeps", "front", None, "ledge_reach", -0.1),
        ("cell is loose along y", "back", None, "bay", grown(GOOD.bay, 0.5)),
    ],
    "screws_hold": [
        ("display screw 1 breaks through", "front", None, "pilot_overrun", 1.0),
        ("feather screw 1 bottoms out", "back", None, "pilot_overrun", -0.5),
        ("case screw 1 engages only 0.0", "front", None, "pilot_radius", lambda t: t.diameter / 2),
        ("case screw 1 engages only", BOUGHT, None, "case_screw", 14),
        ("case screw 1 bottoms out", BOUGHT, None, "case_screw", 20),
        ("case screw 1 stands proud", BOUGHT, None, "case_screw_seat", -0.5),
    ],
    "cell_is_safe": [
        ("a swollen cell presses on lid", "lid", None, "bay_top", GOOD.bay_top - 0.2),
        ("lies open to solder joints", "lid", None, "bay", shifted(GOOD.bay, 0, 3)),
        ("lid screw 1 comes within", BOUGHT, None, "lid_screws", ((-19, 0), (19, 0))),
    ],
    "caps_work": [
        ("b is not over its switch", "cap b", None, "cap_centres", {"b": (23.0, 0.0)}),
        ("a presses its switch at rest", "cap a", None, "rest_gap", -0.05),
        ("start rattles", "cap start", None, "rest_gap", 0.6),
        ("cap a meets switch a before", BOUGHT, d.Tact, "BODY_HEIGHT", 4.9),
        ("cap select sinks too low", "cap select", d, "CAP_RISE", 1.1),
    ],
    "dpad_rocks": [
        ("press opposite switches", "dpad", None, "pivot_tip", GOOD.pivot_tip + 0.4),
        ("up presses its switch at rest", "dpad", None, "rest_gap", 0.0),
        ("rocked left, the d-pad meets front", "dpad", None, "dpad_drop", 0.0),
        ("does not reach the click", "dpad", None, "pivot_tip", GOOD.pivot_tip - 0.3),
    ],
    "controls_are_captive": [
        ("dpad can fall out", "dpad", None, "dpad_flare", 0.3),
        ("cap start can fall out", "cap start", None, "cap_flange", -0.5),
        ("slider can fall out", "slider", None, "slider_flange", 7.0),
    ],
    "slider_works": [
        ("meets front before the switch is on", "front", None, "slider_travel", 2.0),
        ("does not carry the knob", "slider", None, "knob_socket", 3.2),
    ],
    "window_shows_the_picture": [
        ("front hides part", "front", None, "window", grown(GOOD.window, -0.3)),
        ("not centred", "front", None, "window", shifted(GOOD.window, 0.2)),
        ("more than the glass", "front", None, "window", grown(GOOD.window, 0.6)),
    ],
    "plug_fits": [
        ("plug meets back", "back", None, "plug_recess", (11.5, 7.0)),
        ("plug meets front", "front", None, "usb_y", GOOD.usb_y + 0.5),
    ],
    "openings_reach": [
        ("on its way to reset", "back", None, "reset", shifted(GOOD.reset, 0.6)),
        ("on its way to BOOTSEL", "front", None, "bootsel", shifted(GOOD.bootsel, 0, -0.6)),
        ("is open over the piezo", "front", None, "grille", (10.0, 13.0)),
    ],
    "goes_together": [
        ("back is in the screwdriver's way", "back", None, "bore_radius", 2.3),
        ("the halves catch on front", "back", None, "lip_gap", -0.1),
        ("cannot be slid under its ledge", "front", None, "ledge_reach", 2.2),
        ("proto cannot be lowered", "front", None, "corner_screws", ((-37, 27.5), (36.83, 54))),
    ],
    "watertight": [
        # The knob's socket then touches the nub's rounded corners along single edges.
        ("slider is not watertight", "slider", None, "knob_socket", NUB_ACROSS_CORNERS),
    ],
    "thick_enough": [
        ("slider has a wall of 0.7", "slider", None, "slider_nub", 3.9),
        ("back has a wall of 0.7", "back", back, "STANDOFF", 1.6),
        ("front has a wall of 0.", "front", None, "face", GOOD.ceiling + 1.4),
    ],
    "needs_no_support": [
        ("slider has", "slider", None, "knob_socket", 3.8),
        ("back has", "back", d, "PINHOLE", 3.6),
    ],
}


def test_every_check_has_a_mistake():
    assert set(MISTAKES) == set(CHECKS)


@pytest.mark.parametrize(
    ("check", "mistake"),
    [
        pytest.param(check, Mistake(*row), id=f"{check}: {row[0]}")
        for check, rows in MISTAKES.items()
        for row in rows
    ],
)
def test_a_wrong_dimension_is_caught(case, monkeypatch, check, mistake):
    wrong = Layout(d.Parameters())
    monkeypatch.setattr(mistake.target or wrong, mistake.name, mistake.value)
    if mistake.part == BOUGHT:
        broken = replace(case, at=wrong, bought=bought.bought(wrong))
    else:
        part = printed.build(mistake.part, wrong, engraved=False)
        broken = replace(case, printed=case.printed | {mistake.part: part})
    faults = list(CHECKS[check](broken))
    assert any(mistake.fault in fault for fault in faults), faults


def test_a_mesh_with_a_hole_is_caught(case):
    lid = printed.build("lid", case.at)
    lid.triangles.faces = lid.triangles.faces[1:]
    broken = replace(case, printed={"lid": lid})
    assert list(CHECKS["watertight"](broken)) == ["lid is not watertight"]


@pytest.mark.parametrize("name", ["dpad", "cap a", "lid"])
def test_a_part_laid_the_wrong_way_up_is_caught(case, monkeypatch, name):
    recipe = printed.RECIPES[name]
    monkeypatch.setitem(printed.RECIPES, name, recipe._replace(turn=(0, recipe.turn[1] + 180, 0)))
    broken = replace(case, printed={name: case.printed[name]})
    assert "unsupported overhang" in next(CHECKS["needs_no_support"](broken))
