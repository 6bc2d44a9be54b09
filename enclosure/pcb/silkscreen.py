"""What is printed on the board: what goes where, and which way round."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from enclosure import dimensions as d
from enclosure.dimensions import Board, Point
from enclosure.pcb import footprints as f
from enclosure.pcb.design import REVISION, Part
from enclosure.plane import centre, centred


class Text(NamedTuple):
    text: str
    at: Point
    size: float = 1.0
    turn: int = 0
    behind: bool = False


def texts(parts: Mapping[str, Part]) -> list[Text]:
    return [*_names(parts), *_front(parts), *_back(parts)]


def lines(parts: Mapping[str, Part]) -> list[tuple[f.Line, bool]]:
    """Each with whether it is on the back. The modules' outlines break at the cut-outs."""
    x0, y0, x1, _ = parts["U2"].body
    display = [((x0, 66.0), (x0, y0), (20.5, y0)), ((x1, 46.0), (x1, 67.5))]
    _, y0, x1, _ = parts["U1"].body
    feather = [((-24.0, y0), (x1, y0), (x1, 19.8))]
    cell = f.frame(centred(Board.CELL_CENTRE, *d.CELL))
    return [*((line, False) for line in display + feather), (cell, True)]


def _names(parts: Mapping[str, Part]) -> Iterator[Text]:
    for ref, part in parts.items():
        x, y = centre(part.body)
        if part.footprint is f.RESISTOR:
            yield Text(f"{ref} {part.value}", (x, y), turn=part.turn)
        elif part.footprint is f.TACT:
            yield Text(part.value.upper(), (x, y), 1.0 if len(part.value) > 1 else 2.0)
        elif part.footprint is f.TO92:
            yield Text(ref, (x, y + 1.4))
            yield Text("FLAT\nUP", (x, y - 0.9))
        elif part.footprint is f.FUSE:
            yield Text(f"{ref} {part.value}\nLay it flat", (x, y), turn=90)
    yield Text(parts["Q1"].value, (32.2, 40.4))
    yield Text(parts["Q2"].value, (31.0, 16.0))
    yield Text(f"C1 {parts['C1'].value}", (13.9, 28.0), turn=90)


def _front(parts: Mapping[str, Part]) -> Iterator[Text]:
    yield Text("DISPLAY", (0, 62.0), 3.0)
    yield Text("Glass up, header on the left.\nSolder it last, in the front shell.", (0, 55.0), 1.3)
    for pad in parts["U2"].footprint.pads:
        x, y = parts["U2"].place(pad.at)
        yield Text(pad.name, (x + 3.4, y))
    yield Text("FEATHER", (-10.0, 29.6), 2.2)
    yield Text("< USB. Its parts face DOWN,\ninto the cut-outs.", (-9.6, 24.6), 1.15)
    for name, right, up in (("A0", 0.5, -2), ("D4", -0.5, -2), ("BAT", 1, 2), ("SDA", -0.5, 2)):
        x, y = parts["U1"].pad(name)
        yield Text(name, (x + right, y + up))
    x, y = parts["BZ1"].at
    yield Text("PIEZO", (x, y + 2.6))
    yield Text("any way", (x, y - 2.6))
    x, y = parts["SW9"].at
    yield Text("ON", (x - 4.2, y + 2.0))
    yield Text("OFF", (x - 4.4, y - 2.0))
    yield Text("POWER >", (x - 2.6, y - 6.6))
    yield Text("J1: back", (37.0, 63.2), turn=90)


def _back(parts: Mapping[str, Part]) -> Iterator[Text]:
    x, y = Board.CELL_CENTRE
    back = [
        Text("CELL", (x, y + 9.0), 3.0),
        Text("Protected LiPo only.\nRed wire to +.\nPlug it in last.", (x, y), 1.6),
        Text("J1", (33.3, 57.4), 1.3),
        Text("+ RED", (26.6, parts["J1"].pad("+")[1] - 0.4), 1.3),
        Text("- BLACK", (25.7, parts["J1"].pad("-")[1] + 0.4), 1.3),
        Text("Only J1 goes on this side.", (x, y - 11.0), 1.3),
        Text("PYRAMID", (-9.0, 31.0), 2.6),
        Text(f"revision {REVISION}", (-9.0, 23.6), 1.2),
        *_meter_points(parts),
    ]
    return (text._replace(behind=True) for text in back)


def _meter_points(parts: Mapping[str, Part]) -> Iterator[Text]:
    """The joints that the guide measures, while the front is hidden in its shell."""
    for name in ("3V", "GND", "A2", "A3"):
        x, y = parts["U1"].pad(name)
        yield Text(name, (x, y + 2.8), turn=90)
    for ref, pad, right, up in (("U1", "BAT", 1, 2), ("F1", "2", 0, 1.8), ("Q1", "G", 0, -1.9)):
        x, y = parts[ref].pad(pad)
        yield Text(parts[ref].nets[pad], (x + right, y + up))
