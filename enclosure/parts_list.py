"""What to buy for each build. Screws and small parts are counted from the design."""

import csv
import io
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from enclosure import dimensions as d
from enclosure import signals
from enclosure.layout import Layout
from enclosure.pcb import design, footprints
from enclosure.wired import harness

OMRON = {4.3: "B3F-1000", 5.0: "B3F-1020"}  # by height


class Item(NamedTuple):
    quantity: int
    part: str
    maker: str
    number: str
    note: str


def for_board(at: Layout) -> list[Item]:
    parts = design.parts()
    resistors: dict[str, list[str]] = {}
    for ref in sorted(ref for ref, part in parts.items() if part.footprint is footprints.RESISTOR):
        resistors.setdefault(parts[ref].value, []).append(ref)
    lens = "Clear sheet, {:g} x {:g} mm".format(*d.LENS)
    thickness = f"Optional lens, at most {at.lens_rebate:g} mm thick"
    return [
        Item(1, "Circuit board", "any", "", "From gerbers.zip"),
        *_modules("U1", "U2"),
        Item(
            2,
            "Pin header, 2.54 mm, 36 pins",
            "any",
            "",
            "Cut 16, 12 and 11; the modules may include it",
        ),
        _switches(at),
        Item(1, "SPDT slide switch, right angle", "C&K", footprints.SLIDE.name[3:], "SW9"),
        Item(1, "Passive piezo, 12 mm", "TDK", "PS1240P02BT", "BZ1. Optional"),
        Item(1, "JST-PH socket, 2 pins, side entry", "JST", "S2B-PH-K-S", "J1"),
        Item(1, "Resettable fuse, 0.5 A hold", "Bourns", parts["F1"].value, "F1"),
        Item(1, "P-channel MOSFET, TO-92", "Microchip", f"{parts['Q1'].value}N3-G", "Q1"),
        Item(
            1,
            "N-channel MOSFET, TO-92",
            "any",
            parts["Q2"].value,
            "Q2. Not a BS170: its pins differ",
        ),
        *(_resistor(len(refs), value, ", ".join(refs)) for value, refs in resistors.items()),
        Item(1, f"Capacitor, {parts['C1'].value}F, ceramic", "any", "", "C1. Leads 2.5 mm apart"),
        CELL,
        *_screws(at),
        *[Item(1, lens, "any", "", thickness)] * bool(at.lens_rebate),
        Item(
            1, "Clear filament, 1.75 mm, 9 mm long", "any", "", "Optional: carries the charge light"
        ),
    ]


def for_wired(at: Layout) -> list[Item]:
    colours = ", ".join(dict.fromkeys(lead.colour for lead in harness.leads()))
    metres = sum(lead.length for lead in harness.leads()) / 1000
    return [
        *_modules("Fit no headers", "Fit no header"),
        Item(1, "Perma-Proto, half size", "Adafruit", "1609", "The button board"),
        _switches(at),
        Item(1, "SPDT slide switch", "Adafruit", "805", "Power"),
        CELL,
        Item(1, "Passive piezo, 12 mm", "TDK", "PS1240P02BT", "Optional"),
        _resistor(2, "100k", "Optional: the battery gauge"),
        _resistor(1, signals.BACKLIGHT_PULL_DOWN, "Holds the backlight off in deep sleep"),
        *_screws(at),
        Item(
            1,
            f"Wire, 30 AWG, stranded, silicone, {metres:.1f} m",
            "any",
            "",
            f"0.8 mm outside; {colours}",
        ),
        Item(1, "Heat-shrink, 3 mm, 60 mm", "any", "", "For the two resistors on the modules"),
        Item(1, "Heat-shrink, 1.5 mm, 30 mm", "any", "", "For the power switch's pins"),
    ]


def as_csv(items: Iterable[Item]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([Item._fields, *items])
    return text.getvalue()


CELL = Item(1, "LiPo cell, 500 mAh, protected, JST-PH", "Adafruit", "1578", "Check its polarity")


def _modules(feather: str, display: str) -> list[Item]:
    return [
        Item(1, "Feather RP2040", "Adafruit", "4884", feather),
        Item(1, '2.0" 320x240 IPS display, ST7789', "Adafruit", "4311", display),
    ]


def _switches(at: Layout) -> Item:
    height = at.p.switch_height
    maker, number = ("Omron", OMRON[height]) if height in OMRON else ("any", "")
    name = f"Tact switch, 6 x 6 mm, {height:g} mm tall, through-hole"
    short = f"The {OMRON[d.Tact.SHORT]} is {d.Tact.SHORT:g} mm tall and needs the other controls"
    return Item(len(at.switches), name, maker, number, short * (height != d.Tact.SHORT))


def _resistor(count: int, value: str, note: str) -> Item:
    return Item(count, f"Resistor, {value}, 1%, 1/4 W", "any", "", note)


def _screws(at: Layout) -> list[Item]:
    listed = []
    for (thread, length), count in Counter((s.thread, s.length) for s in at.screws).items():
        head, standard = ("countersunk", 7046) if thread.countersunk else ("pan head", 7045)
        name = f"Screw, {thread.name} x {length:g} mm, {head}"
        note = f"Head at most {thread.head:g} mm across"
        listed.append(Item(count, name, "any", f"ISO {standard}", note))
    return listed
