"""The Perma-Proto's layout makes the circuit, and the diagrams follow the firmware's profiles."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from enclosure import circuit, guide, proto_picture, wiring
from enclosure import dimensions as d
from enclosure.layout import Layout
from pyramid.hardware import boards
from pyramid.ui.platform import BUTTONS


def strip(hole):
    return "rail" if hole[0] == "-" else (hole[0] in "ABCDE", int(hole[1:]))


def joined_to(hole, pressed=None):
    """The copper strips that a hole reaches, with at most one button pressed."""
    joins = list(circuit.LINKS)
    for button in BUTTONS:
        legs = circuit.legs(button)
        joins += [legs[:2], legs[2:]] + [legs[1:3]] * (button == pressed)
    reached = {strip(hole)}
    for _ in joins:
        for join in joins:
            if reached & (ends := set(map(strip, join))):
                reached |= ends
    return reached


def grounded(pressed=None):
    ground = joined_to(circuit.HOLES["ground"], pressed)
    return {name for name, hole in circuit.HOLES.items() if strip(hole) in ground}


def words(svg):
    return [(e.text, e.get("y")) for e in ElementTree.fromstring(svg).findall("{*}text")]


def test_only_the_grounds_are_grounded_at_rest():
    assert grounded() == {"ground", "display ground", "switch ground"}


@pytest.mark.parametrize("button", BUTTONS)
def test_a_press_grounds_its_own_wire_alone(button):
    assert grounded(button) - grounded() == {button}


def test_no_two_signals_share_copper():
    signals = [hole for name, hole in circuit.HOLES.items() if name not in grounded()]
    assert max(Counter(s for hole in signals for s in joined_to(hole)).values()) == 1


def test_the_piezo_and_the_divider_lie_between_their_wires_and_ground():
    (middle, top), (middle_again, bottom) = circuit.RESISTORS
    for pin, wire in (
        (circuit.PIEZO_PINS[0], "piezo"),
        (circuit.PIEZO_PINS[1], "ground"),
        (top, "divider top"),
        (middle, "divider middle"),
        (middle_again, "divider middle"),
        (bottom, "ground"),
    ):
        assert strip(pin) in joined_to(circuit.HOLES[wire])
    assert boards.PROFILES["feather"].battery[1] == 2  # two equal resistors


def test_no_hole_is_used_twice():
    assert max(Counter(circuit.soldered_holes()).values()) == 1


def test_holes_are_where_the_board_has_them():
    assert circuit.hole("A1") == pytest.approx((-36.83, -13.97))
    assert circuit.hole("F30") == pytest.approx((36.83, 3.81))


@pytest.mark.parametrize("board", circuit.BOARDS)
def test_each_wire_has_a_pad_of_its_own(board):
    pins = [wire.pin for wire in circuit.wires(board)]
    left, right = wiring.PADS[board]
    assert len(set(pins)) == len(pins)
    assert set(pins) <= {*left, *right}


@pytest.mark.parametrize("board", circuit.BOARDS)
def test_the_diagram_draws_each_display_pin_level_with_its_pad(board):
    texts = words(wiring.diagram(board))
    pads = ("SCK", "MOSI", "CS", "DC", "RST", "BL")
    for pin, pad in zip(boards.PROFILES[board].panel, pads, strict=True):
        assert any(text == pin and (pad, y) in texts for text, y in texts)


def test_a_change_to_the_profile_reaches_both_pictures_and_the_guide(monkeypatch):
    profile = boards.PROFILES["feather"]
    monkeypatch.setattr(profile, "buttons", ("D13", *profile.buttons[1:]))
    assert [text for text, _ in words(wiring.diagram("feather"))].count("D13") == 2
    assert "D13" in dict(words(proto_picture.picture()))
    assert "`D13` | Perma-Proto F7 (Up)" in guide.tables(Layout(d.Parameters()))["wires"]
