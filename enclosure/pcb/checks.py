"""Checks on the circuit, as KiCad reads it from the project. Each yields its faults as sentences.

They know the firmware's profile and the modules' own circuits, and nothing of `design`.
"""

import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from enclosure import signals
from enclosure.dimensions import PINHOLE, RIB, Board, Feather
from enclosure.pcb import kicad
from enclosure.pcb.sexpr import Node, child, children, loads
from enclosure.plane import Modules
from pyramid.hardware import boards
from pyramid.ui.platform import BUTTONS

LOGIC = 3.3
USB_RANGE = (4.4, 5.5)
DISPLAY_PULL_UP = 10e3
BACKLIGHT_OFF = 0.4  # volts: under the lowest threshold of the display's BSS138
PIN_CURRENT = 4e-3  # what an RP2040's pin drives by default
SUPPLIES = ("J1.+", "Q1.S", "U1.BAT", "U1.USB", "U1.3V")


class Circuit:
    """A netlist. A pin is named as "U1.SCK"."""

    def __init__(self, netlist: Node) -> None:
        parts = children(child(netlist, "components"), "comp")
        self.values = {child(part, "ref")[1]: child(part, "value")[1] for part in parts}
        self.net: dict[str, str] = {}
        for net in children(child(netlist, "nets"), "net"):
            for node in children(net, "node"):
                name = next(children(node, "pinfunction"), child(node, "pin"))[1]
                self.net[f"{child(node, 'ref')[1]}.{name}"] = child(net, "name")[1]
        self.ground = self.net["U1.GND"]

    def nets(self, ref: str) -> set[str]:
        return {net for pin, net in self.net.items() if pin.startswith(f"{ref}.")}

    def between(self, a: str, b: str, kind: str) -> list[str]:
        """The values of the parts, with references that begin so, that join two nets."""
        return [
            v for ref, v in self.values.items() if ref.startswith(kind) and self.nets(ref) == {a, b}
        ]

    def ohms(self, a: str, b: str) -> float:
        siemens = sum(1 / float(value.replace("k", "e3")) for value in self.between(a, b, "R"))
        return 1 / siemens if siemens else 1e12

    def share(self, top: str, middle: str) -> float:
        """How much of one net's voltage a divider leaves on another."""
        below = self.ohms(middle, self.ground)
        return below / (self.ohms(top, middle) + below)


def faults(project: Path) -> list[str]:
    circuit = Circuit(kicad.netlist(project))
    found = [fault for check in CHECKS for fault in check(circuit)]
    found += clip_meets_no_supply(circuit, loads((project / kicad.BOARD).read_text("utf-8")))
    return found + kicad.erc(project) + kicad.drc(project)


def follows_the_profile(circuit: Circuit) -> Iterator[str]:
    pins = signals.pins("feather")
    net = {signal: circuit.net[f"U1.{pin}"] for signal, pin in pins.items()}
    for signal, pad in signals.DISPLAY_PADS.items():
        if circuit.net[f"U2.{pad}"] != net[signal]:
            yield f"the display's {pad} is not on {pins[signal]}"
    for ours, its in (("3V", "VIN"), ("GND", "GND")):
        if circuit.net[f"U1.{ours}"] != circuit.net[f"U2.{its}"]:
            yield f"the display's {its} is not on {ours}"
    for signal, kind in (*((button, "SW") for button in BUTTONS), ("piezo", "BZ")):
        if circuit.between(net[signal], circuit.ground, kind) != [signal.capitalize()]:
            yield f"{signal} does not join {pins[signal]} to ground"
    feather = [net for pin, net in circuit.net.items() if pin.startswith("U1.")]
    for shorted in sorted({net for net in feather if feather.count(net) > 1}):
        yield f"two of the Feather's pins meet on {shorted}"


def senses_truly(circuit: Circuit) -> Iterator[str]:
    pins, battery = signals.pins("feather"), boards.PROFILES["feather"].battery
    assert battery
    gauge, usb = (circuit.net[f"U1.{pins[signal]}"] for signal in ("battery", "usb"))
    if abs(circuit.share(circuit.net["U1.BAT"], gauge) * battery[1] - 1) > 0.01:
        yield f"{pins['battery']} does not see 1/{battery[1]} of BAT"
    if not circuit.between(gauge, circuit.ground, "C"):
        yield f"{pins['battery']} has no capacitor"
    low, high = (volts * circuit.share(circuit.net["U1.USB"], usb) for volts in USB_RANGE)
    if low < 0.7 * LOGIC or high > LOGIC + 0.01:
        yield f"USB puts {low:.1f} to {high:.1f} V on {pins['usb']}"


def backlight_rests_off(circuit: Circuit) -> Iterator[str]:
    down = circuit.ohms(circuit.net["U2.BL"], circuit.ground)
    if (volts := LOGIC * down / (down + DISPLAY_PULL_UP)) > BACKLIGHT_OFF:
        yield f"a floating pin leaves {volts:.2f} V on the backlight"
    if LOGIC / down > PIN_CURRENT:
        yield "the backlight's resistor overloads its pin"


def fuses_the_cell(circuit: Circuit) -> Iterator[str]:
    cell = circuit.net["J1.+"]
    if circuit.net["F1.1"] != cell:
        yield "F1 is not on the cell"
    pins = {pin for pin, net in circuit.net.items() if net == cell}
    for pin in sorted(pins - {"J1.+", "F1.1"}):
        yield f"{pin} is on the cell with no fuse between"


def switches_power(circuit: Circuit) -> Iterator[str]:
    net = circuit.net
    cell, gate = net["F1.2"], net["Q1.G"]
    # Turned round, Q1's body diode would feed the Feather whatever its gate did.
    if (net["J1.-"], net["Q1.S"], net["Q1.D"]) != (circuit.ground, cell, net["U1.BAT"]):
        yield "Q1 does not stand between the cell and BAT, source to the cell"
    if not circuit.between(gate, cell, "R"):
        yield "nothing turns Q1 off"
    for ref in sorted(circuit.values.keys() - {"F1", "Q1"}):
        if cell in circuit.nets(ref) and circuit.nets(ref) != {cell, gate}:
            yield f"{ref} drains the cell when it is off"
    for on in (True, False):
        for usb in (True, False):
            closed = [{net["SW9.2"], net["SW9.1" if on else "SW9.3"]}]
            if usb and net["Q2.G"] == net["U1.USB"] and net["Q2.S"] == circuit.ground:
                closed.append({net["Q2.S"], net["Q2.D"]})
            state = f"{'on' if on else 'off'} and {'with' if usb else 'without'} USB"
            if ({gate, circuit.ground} in closed) != (on or usb):
                yield f"{state}, the cell is {'cut off' if on or usb else 'connected'}"
            if ({net["U1.EN"], circuit.ground} in closed) == on:
                yield f"{state}, the Feather's regulator is {'off' if on else 'on'}"


def clip_meets_no_supply(circuit: Circuit, board: Node) -> Iterator[str]:
    """The board's front is the floor of BOOTSEL's channel, where a paper clip scrapes the mask."""
    modules = Modules(Board.FEATHER_ORIGIN, Board.DISPLAY_ORIGIN)
    tip, axis = modules.on_feather((Feather.BOOTSEL_TIP, Feather.BOOTSEL_SIDE[1]))
    left, top = map(float, child(child(board, "setup"), "aux_axis_origin")[1:])
    names = {net[1]: net[2] for net in children(board, "net")}
    under: Counter[str] = Counter()
    step = 0.1
    for segment in children(board, "segment"):
        if child(segment, "layer")[1] == "F.Cu":
            x0, y0, x1, y1 = (float(n) for end in ("start", "end") for n in child(segment, end)[1:])
            reach = PINHOLE / 2 + RIB + float(child(segment, "width")[1]) / 2
            steps = math.ceil(math.hypot(x1 - x0, y1 - y0) / step)
            for n in range(steps):
                x, y = x0 + (x1 - x0) * n / steps - left, top - y0 - (y1 - y0) * n / steps
                under[names[child(segment, "net")[1]]] += x > tip and abs(y - axis) < reach
    for net in sorted({circuit.net[pin] for pin in SUPPLIES}):
        if under[net]:
            yield f"{net} runs for {under[net] * step:.0f} mm under BOOTSEL's channel"


CHECKS = (follows_the_profile, senses_truly, backlight_rests_off, fuses_the_cell, switches_power)
