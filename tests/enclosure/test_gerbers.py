"""Gerbonara, which shares no code with KiCad, reads the ZIP back as a board house would."""

import math
import warnings

import pytest
from gerbonara import LayerStack
from gerbonara.graphic_objects import Arc, Flash
from manifold3d import CrossSection

from enclosure.board_case import bought
from enclosure.board_case.layout import BoardLayout
from enclosure.dimensions import Board, Parameters
from enclosure.pcb import design, tracks
from enclosure.pcb.__main__ import SHIPPED


@pytest.fixture(scope="module")
def stack():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", SyntaxWarning)  # about the order of a drill file's header
        return LayerStack.open(SHIPPED / "gerbers.zip")


def rounded(*numbers):
    return tuple(round(number, 2) for number in numbers)


def holes(drills):
    return sorted(rounded(hole.x, hole.y, hole.tool.diameter) for hole in drills.objects)


def along(edge):
    """Points of a line or an arc, without its end."""
    if not isinstance(edge, Arc):
        return [(edge.x1, edge.y1)]
    x, y = edge.x1 + edge.cx, edge.y1 + edge.cy
    start, end = math.atan2(-edge.cy, -edge.cx), math.atan2(edge.y2 - y, edge.x2 - x)
    sweep = -((start - end) % math.tau) if edge.clockwise else (end - start) % math.tau
    radius, angles = math.hypot(edge.cx, edge.cy), (start + sweep * n / 8 for n in range(8))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


def milled(stack):
    """The shape that the outline cuts. Every loop must close."""
    edges, loops = list(stack.outline.objects), []
    while edges:
        chain = [along(edge := edges.pop())]
        here = (edge.x2, edge.y2)
        while math.dist(here, chain[0][0]) > 1e-3:
            edge = next(e for e in edges if min(math.dist(here, p) for p in (e.p1, e.p2)) < 1e-3)
            edges.remove(edge)
            forward = math.dist(here, edge.p1) < 1e-3
            chain.append(along(edge) if forward else [edge.p2, *along(edge)[:0:-1]])
            here = edge.p2 if forward else edge.p1
        loops.append(CrossSection([points := [p for run in chain for p in run]]))
        loops[-1] += CrossSection([points[::-1]])  # whichever way it turns
    edge, *windows = sorted(loops, key=CrossSection.area, reverse=True)
    return edge - sum(windows, CrossSection())


def faults(stack):
    """Where the files differ from the board that the case is built around, or from its parts."""
    at = BoardLayout(Parameters())
    model = bought.parts(at)["board"][0].solid.slice(at.board_face - 0.5)
    made = milled(stack)
    for x, y, diameter in holes(stack.drill_npth):
        made -= CrossSection.circle(diameter / 2, 32).translate((x, y))
    found = ["outline"] * ((made - model).area() + (model - made).area() > 0.5)
    screws = sorted(rounded(*screw.at) for screw in at.screws if screw.name.startswith("case"))
    found += ["screw holes"] * ([hole[:2] for hole in holes(stack.drill_npth)] != screws)
    parts = design.parts().values()
    pads = [
        rounded(*part.place(pad.at), pad.drill) for part in parts for pad in part.footprint.pads
    ]
    vias = [rounded(*place, 0.4) for place in (*tracks.STITCHES, *tracks.VIAS.values())]
    found += ["plated holes"] * (holes(stack.drill_pth) != sorted(pads + vias))
    for layer in ((side, use) for side in ("top", "bottom") for use in ("copper", "mask")):
        flashes = {rounded(o.x, o.y) for o in stack[layer].objects if isinstance(o, Flash)}
        found += [" ".join(layer)] * (not flashes >= {pad[:2] for pad in pads})
    return found


def test_every_layer_is_recognised_and_drawn(stack):
    sides = {(side, use) for side in ("top", "bottom") for use in ("copper", "mask", "silk")}
    assert set(stack.graphic_layers) == {*sides, ("mechanical", "outline")}
    assert all(layer.objects for layer in stack.graphic_layers.values())


def test_the_files_match_the_outline_and_the_holes(stack):
    assert faults(stack) == []
    assert milled(stack).bounds() == pytest.approx(Board.OUTLINE, abs=1e-3)


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("STEMMA_CUTOUT", (45.5, 4.7, 51.6, 18.0), {"outline"}),
        ("HOLE", 3.4, {"outline"}),
        (
            "SLIDE_Y",
            33.1,
            {"plated holes", "top copper", "top mask", "bottom copper", "bottom mask"},
        ),
    ],
)
def test_files_of_another_board_do_not(stack, monkeypatch, name, value, expected):
    monkeypatch.setattr(Board, name, value)
    assert set(faults(stack)) == expected


def test_nor_do_they_match_a_case_with_its_screws_elsewhere(stack, monkeypatch):
    monkeypatch.setattr(BoardLayout, "board_holes", [(x + 0.1, y) for x, y in Board.HOLES])
    assert faults(stack) == ["screw holes"]
