"""Every check fails when a dimension that it guards is made wrong.

Printed parts are rebuilt from the wrong figure and assembled with the true bought parts.
"""

from dataclasses import replace
from typing import NamedTuple

import pytest

from enclosure import checks, fit_test, printed
from enclosure import dimensions as d
from enclosure.board_case import shells as board_shells
from enclosure.board_case.layout import BoardLayout
from enclosure.pcb import footprints
from enclosure.plane import grown
from enclosure.wired import harness, shells
from enclosure.wired.layout import WiredLayout

GOOD, BOARD = WiredLayout(d.Parameters()), BoardLayout(d.Parameters())
NUB_ACROSS_CORNERS = GOOD.slider_nub - 2 * 0.8 * (1 - 0.5**0.5)
STANDING_FUSE = footprints.FUSE._replace(body=(-3.95, -1.55, 3.95, 1.55), height=13.7)
BOUGHT = "bought"  # rebuild the bought parts instead, as when the wrong screws are fitted


def shifted(values, x, y=0):
    return tuple(value + (x, y)[n % 2] for n, value in enumerate(values))


class Mistake(NamedTuple):
    fault: str
    part: str  # the one to rebuild
    target: object  # None for an attribute of the layout
    name: str
    value: object


WIRED = {
    "nothing_overlaps": [
        ("back overlaps feather", "back", None, "feather_face", GOOD.feather_face + 0.1),
        ("lid overlaps wires", "lid", None, "lid_top", GOOD.lid_top + 0.5),
        ("board overlaps wires", BOUGHT, harness, "LANES", harness.LANES | {"up": -8.5}),
        ("front overlaps back", "back", None, "lip_gap", -0.1),
        ("front overlaps display", "front", None, "display_face", GOOD.display_face - 0.1),
        ("back overlaps wires", "back", None, "wire_gate", shifted(GOOD.wire_gate, 3)),
    ],
    "parts_are_held": [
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
        ("board cannot be lowered", "front", None, "corner_screws", ((-37, 27.5), (36.83, 54))),
    ],
    "cell_plugs_in_last": [
        ("back is in the way of the cell's plug", "back", None, "wire_gate", (-26.0, 19.0)),
    ],
    "short_controls_work": [
        ("with 3.7 mm switches, cap a meets switch a", BOUGHT, d.Tact, "SHORT", 3.7),
    ],
    "dpad_test_is_true": [
        ("test piece meets switch", "dpad test", fit_test, "LEGS", (9.5, 4.5)),
        ("does not reach the board", "dpad test", None, "board_face", GOOD.board_face + 0.2),
        ("differs from the front shell", "dpad test", None, "dpad_gap", 0.5),
    ],
    "ledge_holds_the_display": [
        ("no ledge keeps", "front", None, "ledge_reach", -0.1),
        ("cannot be slid under its ledge", "front", None, "ledge_reach", 2.2),
    ],
    "wires_reach": [
        (
            "is cut to 130 mm but needs",
            BOUGHT,
            harness,
            "LENGTHS",
            dict.fromkeys(harness.LENGTHS, 130),
        ),
    ],
    "watertight": [
        # The knob's socket then touches the nub's rounded corners along single edges.
        ("slider is not watertight", "slider", None, "knob_socket", NUB_ACROSS_CORNERS),
    ],
    "thick_enough": [
        ("slider has a wall of 0.7", "slider", None, "slider_nub", 3.9),
        ("back has a wall of 0.7", "back", shells, "STANDOFF", 1.6),
        ("front has a wall of 0.", "front", None, "face", GOOD.ceiling + 1.4),
    ],
    "needs_no_support": [
        ("slider has", "slider", None, "knob_socket", 3.8),
        ("back has", "back", d, "PINHOLE", 3.6),
    ],
}
ON_THE_BOARD = {
    "nothing_overlaps": [
        ("back overlaps joints", "back", board_shells, "PROP", 3.4),
        ("back overlaps battery lead", BOUGHT, d, "CELL_LEAD", (130.0, 2.6)),
        ("front overlaps small parts", BOUGHT, footprints, "FUSE", STANDING_FUSE),
        ("feather overlaps board", BOUGHT, d.Board, "USB_CUTOUT", (-5.0, 3.2, 14.0, 24.5)),
        ("feather overlaps board", BOUGHT, d.Board, "STEMMA_CUTOUT", (47.0, 4.7, 51.6, 17.8)),
    ],
    "parts_are_held": [("board is loose along x", BOUGHT, d.Board, "HOLE", 4.0)],
    "cell_is_safe": [
        ("a swollen cell presses on board", BOUGHT, None, "board_back", BOARD.bay_top - 0.2),
        ("joints comes within", BOUGHT, None, "cell_centre", (-3.0, 53.0)),
        ("lies open to solder joints", BOUGHT, d.Board, "STEMMA_CUTOUT", (30, -20, 40, -10)),
    ],
    "slider_works": [
        ("the slider meets slide switch", "slider", None, "slide_z", BOARD.slide_z + 0.4)
    ],
    "goes_together": [("board is in the screwdriver's way", BOUGHT, d.Board, "DRIVER_HOLE", 4.4)],
    "charge_light_shows": [("back hides", "back", None, "light", shifted(BOARD.light, 0, 0.5))],
    "lead_leaves_the_bay": [
        ("leaves the cell's end", "back", None, "lead_notch", (15.0, 54.5, 18.2, 60.5)),
        ("leaves the cell's corner", "back", None, "lead_notch", (15.0, 41.5, 18.2, 60.5)),
    ],
    "lens_fits": [
        ("the lens meets front", "front", None, "lens_rebate", 0.4),
        ("the lens can fall out", "front", None, "window", grown(BOARD.window, 1.2)),
    ],
}
MISTAKES = {"wired": WIRED, "board": ON_THE_BOARD}


def test_every_check_has_a_mistake(cases):
    names = {name for build in MISTAKES for name in checks.by_name(cases[build])}
    assert {*WIRED, *ON_THE_BOARD} == names


@pytest.mark.parametrize(
    ("build", "check", "mistake"),
    [
        pytest.param(build, check, Mistake(*row), id=f"{build}, {check}: {row[0]}")
        for build, mistakes in MISTAKES.items()
        for check, rows in mistakes.items()
        for row in rows
    ],
)
def test_a_wrong_dimension_is_caught(case, monkeypatch, check, mistake):
    design = case.design
    wrong = design.layout(d.Parameters())
    monkeypatch.setattr(mistake.target or wrong, mistake.name, mistake.value)
    if mistake.part == BOUGHT:
        broken = replace(case, at=wrong, bought=design.bought(wrong))
    else:
        part = printed.build(mistake.part, design.recipes[mistake.part], wrong, engraved=False)
        broken = replace(case, printed=case.printed | {mistake.part: part})
    faults = list(checks.by_name(case)[check](broken))
    assert any(mistake.fault in fault for fault in faults), faults


def test_the_usual_controls_do_not_suit_the_short_switches(case):
    short = replace(case.with_short_switches, printed=case.printed)
    assert any("rattles" in fault for fault in checks.controls.dpad_rocks(short))


def test_a_mesh_with_a_hole_is_caught(cases):
    case = cases["wired"]
    lid = printed.build("lid", case.design.recipes["lid"], case.at)
    lid.triangles.faces = lid.triangles.faces[1:]
    broken = replace(case, printed={"lid": lid})
    assert list(checks.printing.watertight(broken)) == ["lid is not watertight"]


@pytest.mark.parametrize("name", ["dpad", "cap a", "lid"])
def test_a_part_laid_the_wrong_way_up_is_caught(cases, name):
    part = cases["wired"].printed[name]
    broken = replace(cases["wired"], printed={name: replace(part, turn=(0, part.turn[1] + 180, 0))})
    assert "unsupported overhang" in next(checks.printing.needs_no_support(broken))
