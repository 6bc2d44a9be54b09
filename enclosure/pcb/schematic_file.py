"""The schematic and its symbols, as KiCad's files.

Places are in steps of the grid from the sheet's top left corner. A pin that no drawn wire reaches
gets its net's label, a ground symbol or a cross, so the nets stay those of `design`.
"""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping

from enclosure.dimensions import Board, Point
from enclosure.pcb import symbols as s
from enclosure.pcb.design import GROUND, REVISION, TITLE, Part, switch
from enclosure.pcb.project import LIBRARY
from enclosure.pcb.sexpr import Node, Quoted, identity, stroke

GRID = 1.27
VERSION = 20250114
SHEET = identity("sheet")
# Each part's symbol and place, and whether the symbol is upside down.
PLACES: dict[str, tuple[s.Symbol, Point, bool]] = {
    "U1": (s.FEATHER, (40, 24), False),
    "U2": (s.DISPLAY, (106, 24), False),
    "R6": (s.RESISTOR, (84, 50), False),
    "BZ1": (s.PIEZO, (138, 56), True),
    **{
        switch(button): (s.TACT, (138 + 12 * (n % 4), 24 + 16 * (n // 4)), False)
        for n, button in enumerate(Board.CONTROLS.switches)
    },
    "J1": (s.JST, (20, 88), False),
    "F1": (s.FUSE, (30, 82), False),
    "R5": (s.RESISTOR, (42, 88), True),
    "Q1": (s.P_MOSFET, (56, 84), False),
    "Q2": (s.N_MOSFET, (54, 104), False),
    "SW9": (s.SLIDE, (76, 104), False),
    "R1": (s.RESISTOR, (100, 86), True),
    "R2": (s.RESISTOR, (100, 98), False),
    "C1": (s.CAPACITOR, (110, 98), False),
    "R3": (s.RESISTOR, (134, 86), True),
    "R4": (s.RESISTOR, (134, 98), False),
}
# Each wire runs through pins and points.
WIRES: tuple[tuple[str | Point, ...], ...] = (
    ("U2.BL", (84, 44), "R6.1"),
    ("J1.+", (20, 82), "F1.1"),
    ("F1.2", (42, 82), "Q1.S"),
    ("R5.2", (42, 82)),
    ("R5.1", (42, 96), (56, 96), (74, 96), "SW9.1"),
    ("Q1.G", (56, 96), "Q2.D"),
    ("R1.1", (100, 92), "R2.1"),
    ((100, 92), (110, 92), "C1.1"),
    ("R3.1", (134, 92), "R4.1"),
    ((134, 92), (144, 92)),
)
LABELS = {
    "BACKLIGHT": (85, 44),
    "CELL": (21, 82),
    "FUSED": (36, 82),
    "GATE": (62, 96),
    "BAT_SENSE": (101.5, 92),
    "USB_SENSE": (144, 92),
}
HEADINGS = {
    "Feather": (14, 14),
    "Display": (80, 14),
    "Buttons and piezo": (134, 14),
    "Fuse and power switch": (14, 73),
    "Battery gauge": (94, 73),
    "USB sense": (128, 73),
}
NOTES = {
    "The cell goes to J1.\nThe Feather's own socket stays empty.": (14, 62),
    "R6 outpulls the display's own 10k, so the\nbacklight is off while its pin floats.": (80, 62),
    "The buttons use the\nchip's own pull-ups.": (152, 56),
    "On (1-2): the switch grounds Q1's gate, which joins the cell to BAT.\n"
    "Off (2-3): R5 turns Q1 off, and nothing draws on the cell.\n"
    "Off, with USB: Q2 turns Q1 on, so the cell charges, while the\n"
    "grounded EN keeps the Feather's 3.3 V off.": (14, 118),
    "Half of BAT. It is after Q1,\nso it draws nothing when off.": (94, 111),
    "3 V with USB,\n0 V without.": (128, 111),
}


def schematic(parts: Mapping[str, Part]) -> Node:
    drawn = [*_wires(), *_stubs(parts), *_writing()]
    grounds = [at for ref in parts for at in _grounds(ref, parts[ref])]
    return [
        "kicad_sch",
        ["version", VERSION],
        ["generator", Quoted(LIBRARY)],
        ["uuid", SHEET],
        ["paper", Quoted("User"), 245, 170],
        ["title_block", ["title", Quoted(TITLE)], ["rev", Quoted(REVISION)]],
        ["lib_symbols", *_definitions(parts, f"{LIBRARY}:")],
        *([*item, ["uuid", identity(item)]] for item in drawn),
        *(_part(ref, part) for ref, part in parts.items()),
        *(_ground(f"#PWR{n}", *place) for n, place in enumerate(grounds, 1)),
        ["sheet_instances", ["path", Quoted("/"), ["page", Quoted("1")]]],
    ]


def library(parts: Mapping[str, Part]) -> Node:
    head = ["version", 20241209], ["generator", Quoted(LIBRARY)]
    return ["kicad_symbol_lib", *head, *_definitions(parts, "")]


def _mm(at: Point) -> Point:
    return at[0] * GRID, at[1] * GRID


def _font(*justify: str, size: float = GRID, hidden: bool = False) -> Node:
    extras = [["justify", *justify]] * bool(justify) + [["hide", "yes"]] * hidden
    return ["effects", ["font", ["size", size, size]], *extras]


def _field(name: str, text: str, at: Point, hidden: bool = False) -> Node:
    place = ["at", *_mm(at), 0]
    return ["property", Quoted(name), Quoted(text), place, _font("left", hidden=hidden)]


def _definitions(parts: Mapping[str, Part], prefix: str) -> Iterator[Node]:
    kinds = {PLACES[ref][0]: (ref.rstrip("0123456789"), part) for ref, part in parts.items()}
    for symbol, (letters, part) in kinds.items():
        pins = [_pin(p, p.number or part.footprint.pad(p.name).number) for p in symbol.pins]
        yield _definition(symbol, prefix, letters, pins)
    ground = _pin(s.Pin(GROUND, (0, 0), s.UP, "power_in"), "1", length=0)
    yield [*_definition(s.GROUND, prefix, "#PWR", [ground]), ["power"]]


def _definition(symbol: s.Symbol, prefix: str, letters: str, pins: list[Node]) -> Node:
    style = stroke(0.2), ["fill", ["type", "background" if symbol.boxed else "none"]]
    lines = [
        ["polyline", ["pts", *(["xy", *_mm(p)] for p in line)], *style] for line in symbol.lines
    ]
    circles = [
        ["circle", ["center", *_mm(c)], ["radius", r * GRID], *style] for c, r in symbol.circles
    ]
    return [
        "symbol",
        Quoted(prefix + symbol.name),
        *[["pin_numbers", ["hide", "yes"]]] * (symbol is not s.SLIDE),
        ["pin_names", ["offset", 0.8], *[["hide", "yes"]] * (not symbol.boxed)],
        ["in_bom", "yes"],
        ["on_board", "yes"],
        _field("Reference", letters, symbol.caption),
        _field("Value", symbol.name, (symbol.caption[0], symbol.caption[1] - 2)),
        ["symbol", Quoted(f"{symbol.name}_1_1"), *lines, *circles, *pins],
    ]


def _pin(pin: s.Pin, number: str, length: float = 2) -> Node:
    angle = {s.LEFT: 0, s.DOWN: 90, s.RIGHT: 180, s.UP: 270}[pin.outward]
    words = ["name", Quoted(pin.name), _font()], ["number", Quoted(number), _font()]
    return ["pin", pin.kind, "line", ["at", *_mm(pin.at), angle], ["length", length * GRID], *words]


def _instance(ref: str, symbol: s.Symbol, at: Point, turn: int, *rest: Node) -> Node:
    path = ["path", Quoted(f"/{SHEET}"), ["reference", Quoted(ref)], ["unit", 1]]
    return [
        "symbol",
        ["lib_id", Quoted(f"{LIBRARY}:{symbol.name}")],
        ["at", *_mm(at), turn],
        ["unit", 1],
        ["in_bom", "yes"],
        ["on_board", "yes"],
        ["uuid", identity("symbol", ref)],
        *rest,
        ["instances", ["project", Quoted(LIBRARY), path]],
    ]


def _part(ref: str, part: Part) -> Node:
    symbol, (x, y), flipped = PLACES[ref]
    caption = x + symbol.caption[0], y - symbol.caption[1]
    fields = [
        _field("Reference", ref, caption),
        _field("Value", part.value, (caption[0], caption[1] + 2)),
        _field("Footprint", f"{LIBRARY}:{part.footprint.name}", (x, y), hidden=True),
    ]
    return _instance(ref, symbol, (x, y), 0, *[["mirror", "x"]] * flipped, *fields)


def _ground(ref: str, at: Point, turn: int) -> Node:
    fields = _field("Reference", ref, at, hidden=True), _field("Value", GROUND, at, hidden=True)
    return _instance(ref, s.GROUND, at, turn, *fields)


def _pins(ref: str) -> Iterator[tuple[str, Point, Point]]:
    """Each pin's name, its place on the sheet, and the way that it points there."""
    symbol, (x, y), flipped = PLACES[ref]
    down = 1 if flipped else -1
    for pin in symbol.pins:
        yield (
            pin.name,
            (x + pin.at[0], y + down * pin.at[1]),
            (pin.outward[0], down * pin.outward[1]),
        )


def _grounds(ref: str, part: Part) -> Iterator[tuple[Point, int]]:
    for name, at, outward in _pins(ref):
        if part.nets.get(name) == GROUND:
            yield at, 0 if outward[1] else 270


def _wire(a: Point, b: Point) -> Node:
    return ["wire", ["pts", ["xy", *_mm(a)], ["xy", *_mm(b)]], stroke(0)]


def _label(net: str, at: Point, leftward: bool = False) -> Node:
    place = ["at", *_mm(at), 180 * leftward]
    return ["label", Quoted(net), place, _font("right" if leftward else "left", "bottom")]


def _wires() -> Iterator[Node]:
    pins = {f"{ref}.{name}": at for ref in PLACES for name, at, _ in _pins(ref)}
    paths = ([pins[p] if isinstance(p, str) else p for p in wire] for wire in WIRES)
    runs = [run for path in paths for run in itertools.pairwise(path)]
    yield from itertools.starmap(_wire, runs)
    for at, count in Counter(itertools.chain(*runs)).items():
        if count > 2:
            yield ["junction", ["at", *_mm(at)], ["diameter", 0], ["color", 0, 0, 0, 0]]
    yield from itertools.starmap(_label, LABELS.items())


def _stubs(parts: Mapping[str, Part]) -> Iterator[Node]:
    wired = set(itertools.chain(*WIRES))
    for ref, part in parts.items():
        for name, (x, y), (i, j) in _pins(ref):
            net = part.nets.get(name)
            if net is None:
                yield ["no_connect", ["at", *_mm((x, y))]]
            elif net != GROUND and f"{ref}.{name}" not in wired:
                end = x + 2 * i, y + j
                yield _wire((x, y), end)
                yield _label(net, end, leftward=i < 0)


def _writing() -> Iterator[Node]:
    title = {f"{TITLE}, revision {REVISION}": (128, 124)}
    for texts, size in ((HEADINGS | title, 2.2), (NOTES, 1.5)):
        for text, at in texts.items():
            yield ["text", Quoted(text), ["at", *_mm(at), 0], _font("left", size=size)]
