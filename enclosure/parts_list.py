"""What to buy. The screws are counted from the layout."""

import csv
import io
from collections import Counter
from typing import NamedTuple

from enclosure import dimensions as d
from enclosure.layout import Layout


class Item(NamedTuple):
    quantity: int
    part: str
    maker: str
    number: str
    note: str


def items(at: Layout) -> list[Item]:
    switch = f"{at.p.switch_height:g} mm tall. Number unconfirmed; any Omron B3F-1000 type fits"
    listed = [
        Item(1, "Feather RP2040", "Adafruit", "4884", "Fit no headers"),
        Item(1, '2.0" 320x240 IPS display, ST7789', "Adafruit", "4311", "Fit no header"),
        Item(1, "Perma-Proto, half size", "Adafruit", "1609", "The button board"),
        Item(len(d.SWITCHES), "Tact switch, 6 x 6 mm, through-hole", "Adafruit", "367", switch),
        Item(1, "SPDT slide switch", "Adafruit", "805", "Power"),
        Item(1, "LiPo cell, 500 mAh, protected, JST-PH", "Adafruit", "1578", "Check its polarity"),
        Item(1, "Passive piezo, 12 mm", "Adafruit", "160", "Optional. Number unconfirmed"),
        Item(2, "Resistor, 100 k, 1/4 W", "any", "", "Optional: the battery gauge"),
    ]
    for (thread, length), count in Counter((s.thread, s.length) for s in at.screws).items():
        head, standard = ("countersunk", 7046) if thread.countersunk else ("pan head", 7045)
        name = f"Screw, {thread.name} x {length:g} mm, {head}"
        note = f"Head at most {thread.head:g} mm across"
        listed.append(Item(count, name, "any", f"ISO {standard}", note))
    return [*listed, Item(1, "Wire, 30 AWG, stranded, silicone, 4 m", "any", "", "0.8 mm outside")]


def as_csv(at: Layout) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([Item._fields, *items(at)])
    return text.getvalue()
