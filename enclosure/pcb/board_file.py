"""The board and its footprints, as KiCad's files."""

import itertools
from collections.abc import Iterator, Mapping

from enclosure.dimensions import Board, Point
from enclosure.pcb import footprints as f
from enclosure.pcb import outline, silkscreen, tracks
from enclosure.pcb.design import GROUND, REVISION, TITLE, Part
from enclosure.pcb.project import LIBRARY
from enclosure.pcb.sexpr import Node, Quoted, identity, stroke

VERSION = 20241229
ORIGIN = (148.5, 130.0)  # on the sheet, whose y runs down
SILK_LINE = 0.15
LAYERS = {
    0: "F.Cu", 2: "B.Cu", 5: "F.SilkS", 7: "B.SilkS", 1: "F.Mask", 3: "B.Mask",
    25: "Edge.Cuts", 27: "Margin", 31: "F.CrtYd", 29: "B.CrtYd", 35: "F.Fab", 33: "B.Fab",
}  # fmt: skip
MOUNTING_HOLE = "Hole_M3"


def board(parts: Mapping[str, Part]) -> Node:
    names = {_net_name(r, p, pad) for r, p in parts.items() for pad in p.footprint.pads}
    nets = {name: n for n, name in enumerate(sorted(names | {""}))}
    drawn = [*_edges(), *_silkscreen(parts), *_copper(parts, nets)]
    return [
        "kicad_pcb",
        ["version", VERSION],
        ["generator", Quoted(LIBRARY)],
        ["general", ["thickness", Board.THICKNESS]],
        ["paper", Quoted("A4")],
        ["title_block", ["title", Quoted(TITLE)], ["rev", Quoted(REVISION)]],
        [
            "layers",
            *([n, Quoted(s), "signal" if "Cu" in s[-2:] else "user"] for n, s in LAYERS.items()),
        ],
        ["setup", _stackup(), ["tenting", "front", "back"], ["aux_axis_origin", *_sheet((0, 0))]],
        *(["net", n, Quoted(name)] for name, n in nets.items()),
        *(_placed(ref, part, nets) for ref, part in parts.items()),
        *(_placed_hole(f"H{n}", at) for n, at in enumerate(Board.HOLES, 1)),
        *([*item, ["uuid", identity(item)]] for item in drawn),
    ]


def library(parts: Mapping[str, Part]) -> dict[str, Node]:
    """Each footprint as its own file, by name."""
    bodies = {MOUNTING_HOLE: _hole("REF**")}
    for part in parts.values():
        bare = Part(part.footprint.name, part.footprint, (0, 0), {})
        bodies[bare.value] = [
            *_drawing("REF**", bare),
            *(_pad(bare, p) for p in bare.footprint.pads),
        ]
    head = [["version", VERSION], ["generator", Quoted(LIBRARY)], _layer("F.Cu")]
    return {name: ["footprint", Quoted(name), *head, *body] for name, body in bodies.items()}


def _stackup() -> Node:
    core = [["layer", Quoted("dielectric 1"), ["type", Quoted("core")], ["thickness", 1.51]]]
    sides = [
        [
            [*_layer(f"{side}.SilkS"), ["color", Quoted("White")]],
            [*_layer(f"{side}.Mask"), ["color", Quoted("#0A6A3CE6")], ["thickness", 0.01]],
            [*_layer(f"{side}.Cu"), ["type", Quoted("copper")], ["thickness", 0.035]],
        ]
        for side in "FB"
    ]
    finish = ["copper_finish", Quoted("HAL lead-free")]
    return ["stackup", *sides[0], *core, *reversed(sides[1]), finish]


def _sheet(at: Point) -> Point:
    return ORIGIN[0] + at[0], ORIGIN[1] - at[1]


def _layer(name: str, behind: bool = False) -> Node:
    return ["layer", Quoted(name.replace("F.", "B.") if behind else name)]


def _net_name(ref: str, part: Part, pad: f.Pad) -> str:
    """As KiCad names it from the schematic."""
    if pad.name in part.nets:
        return _label(part.nets[pad.name])
    return f"unconnected-({ref}-{pad.name}-Pad{pad.number})" if pad.number else ""


def _label(net: str) -> str:
    return net if net == GROUND else f"/{net}"


def _font(size: float, behind: bool) -> Node:
    font = ["font", ["size", size, size], ["thickness", max(SILK_LINE, size * 0.14)]]
    return ["effects", font, *[["justify", "mirror"]] * behind]


def _fields(ref: str, value: str, behind: bool = False) -> list[Node]:
    style = [_layer("F.Fab", behind), _font(1.0, behind)]
    return [
        ["property", Quoted("Reference"), Quoted(ref), ["at", 0, 0, 0], *style],
        ["property", Quoted("Value"), Quoted(value), ["at", 0, 1.5, 0], *style],
    ]


def _local(part: Part, at: Point) -> Point:
    return float(at[0]), float(at[1] if part.behind else -at[1])


def _drawing(ref: str, part: Part) -> Iterator[Node]:
    footprint = part.footprint
    yield from _fields(ref, part.value, part.behind)
    yield ["attr", "through_hole"]
    silk, courtyard = _layer("F.SilkS", part.behind), _layer("F.CrtYd", part.behind)
    if footprint.round:
        for layer, width, by in ((silk, SILK_LINE, 0.1), (courtyard, 0.05, 0.2)):
            rim = ["end", footprint.body[2] + by, 0]
            yield ["fp_circle", ["center", 0, 0], rim, stroke(width), layer]
        return
    shapes = [(line, silk, SILK_LINE) for line in footprint.silk]
    for line, layer, width in (*shapes, (f.frame(footprint.courtyard), courtyard, 0.05)):
        for a, b in itertools.pairwise(line):
            ends = ["start", *_local(part, a)], ["end", *_local(part, b)]
            yield ["fp_line", *ends, stroke(width), layer]


def _pad(part: Part, pad: f.Pad) -> Node:
    shape = "circle" if pad.size[0] == pad.size[1] else "oval"
    place = ["at", *_local(part, pad.at), part.turn]
    layers = ["layers", Quoted("*.Cu"), Quoted("*.Mask")]
    sizes = ["size", *pad.size], ["drill", pad.drill]
    return ["pad", Quoted(pad.number), "thru_hole", shape, place, *sizes, layers]


def _placed(ref: str, part: Part, nets: Mapping[str, int]) -> Node:
    pads = []
    for pad in part.footprint.pads:
        name = _net_name(ref, part, pad)
        pads.append([*_pad(part, pad), ["net", nets[name], Quoted(name)]])
    return [
        "footprint",
        Quoted(f"{LIBRARY}:{part.footprint.name}"),
        _layer("F.Cu", part.behind),
        ["uuid", identity("footprint", ref)],
        ["at", *_sheet(part.at), part.turn],
        ["path", Quoted(f"/{identity('symbol', ref)}")],
        *_drawing(ref, part),
        *pads,
    ]


def _hole(ref: str) -> list[Node]:
    """Unplated, with copper kept from under the pillars that clamp it."""
    size = ["size", Board.HOLE, Board.HOLE], ["drill", Board.HOLE]
    layers = ["layers", Quoted("*.Cu"), Quoted("*.Mask")]
    return [
        *_fields(ref, "M3"),
        ["attr", "board_only", "exclude_from_pos_files", "exclude_from_bom"],
        ["fp_circle", ["center", 0, 0], ["end", 2.9, 0], stroke(0.05), _layer("F.CrtYd")],
        [
            "pad",
            Quoted(""),
            "np_thru_hole",
            "circle",
            ["at", 0, 0],
            *size,
            layers,
            ["clearance", 1.3],
        ],
    ]


def _placed_hole(ref: str, at: Point) -> Node:
    head = [Quoted(f"{LIBRARY}:{MOUNTING_HOLE}"), _layer("F.Cu"), ["uuid", identity(ref)]]
    return ["footprint", *head, ["at", *_sheet(at)], *_hole(ref)]


def _ends(a: Point, b: Point) -> tuple[Node, Node]:
    return ["start", *_sheet(a)], ["end", *_sheet(b)]


def _edges() -> Iterator[Node]:
    style = stroke(0.1), _layer("Edge.Cuts")
    for loop in outline.loops():
        arcs = list(outline.arcs(loop))
        for (start, middle, end), following in zip(arcs, [*arcs[1:], arcs[0]], strict=True):
            first, last = _ends(start, end)
            yield ["gr_arc", first, ["mid", *_sheet(middle)], last, *style]
            yield ["gr_line", *_ends(end, following[0]), *style]


def _silkscreen(parts: Mapping[str, Part]) -> Iterator[Node]:
    for text in silkscreen.texts(parts):
        place, layer = ["at", *_sheet(text.at), text.turn], _layer("F.SilkS", text.behind)
        yield ["gr_text", Quoted(text.text), place, layer, _font(text.size, text.behind)]
    for line, behind in silkscreen.lines(parts):
        for a, b in itertools.pairwise(line):
            yield ["gr_line", *_ends(a, b), stroke(SILK_LINE), _layer("F.SilkS", behind)]


def _copper(parts: Mapping[str, Part], nets: Mapping[str, int]) -> Iterator[Node]:
    for track in tracks.tracks(parts):
        style = ["width", track.width], _layer(track.layer), ["net", nets[_label(track.net)]]
        for a, b in itertools.pairwise(track.points):
            yield ["segment", *_ends(a, b), *style]
    both = ["layers", Quoted(tracks.FRONT), Quoted(tracks.BACK)]
    for name, at in (*((GROUND, at) for at in tracks.STITCHES), *tracks.VIAS.items()):
        net = ["net", nets[_label(name)]]
        yield ["via", ["at", *_sheet(at)], ["size", 0.8], ["drill", 0.4], both, net]
    for layer in (tracks.FRONT, tracks.BACK):
        yield [
            "zone",
            ["net", nets[GROUND]],
            ["net_name", Quoted(GROUND)],
            _layer(layer),
            ["hatch", "edge", 0.5],
            ["connect_pads", ["clearance", 0.3]],
            ["min_thickness", 0.25],
            ["filled_areas_thickness", "no"],
            ["fill", "yes", ["thermal_gap", 0.35], ["thermal_bridge_width", 0.4]],
            ["polygon", ["pts", *(["xy", *_sheet(at)] for at in f.frame(Board.OUTLINE)[:4])]],
        ]
