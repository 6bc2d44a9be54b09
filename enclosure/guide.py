"""The guide's tables. Each stands between a pair of comments in docs/build.md."""

import re
from collections.abc import Iterable, Mapping, Sequence

from enclosure import circuit, parts_list
from enclosure import dimensions as d
from enclosure.layout import Layout
from enclosure.slicing import Sliced


def tables(at: Layout) -> dict[str, str]:
    parameters = [
        (
            f"`{name}`",
            limits.meaning,
            f"{getattr(at.p, name):g}",
            f"{limits.low:g} to {limits.high:g}",
            "**yes**" if limits.measure else "",
        )
        for name, limits in d.RANGES.items()
    ]
    switches = [(name.capitalize(), ", ".join(circuit.legs(name))) for name in d.SWITCHES]
    board = [
        *switches,
        ("Piezo", ", ".join(circuit.PIEZO_PINS)),
        ("Resistors", ", ".join(" to ".join(ends) for ends in circuit.RESISTORS)),
        ("Links", ", ".join(" to ".join(ends) for ends in circuit.LINKS)),
    ]
    wires = [(f"Feather `{wire.pin}`", _destination(wire)) for wire in circuit.wires("feather")]
    wires.append(("Display `GND`", f"Perma-Proto {circuit.HOLES['display ground']}"))
    wires.append(("Power switch, one outer pin", f"Perma-Proto {circuit.HOLES['switch ground']}"))
    return {
        "size": "The case measures {:.1f} x {:.1f} x {:.1f} mm.".format(*at.size),
        "parts": _table(("Qty", "Part", "Maker", "Number", "Note"), parts_list.items(at)),
        "parameters": _table(("Name", "What it is", "Default", "Range", "Measure"), parameters),
        "holes": _table(("Part", "Holes"), board),
        "wires": _table(("From", "To"), wires),
    }


def slicing_table(results: Mapping[str, Sliced]) -> str:
    rows = [
        (f"[{n}.stl](../enclosure/print/{n}.stl)", f"{r.layer:g}", r.minutes, f"{r.grams:.1f}")
        for n, r in results.items()
    ]
    minutes = sum(r.minutes for r in results.values())
    grams = sum(r.grams for r in results.values())
    rows.append(("All", "", minutes, f"{grams:.1f}"))
    return _table(("File", "Layer, mm", "Minutes", "Grams"), rows)


def refreshed(guide: str, contents: Mapping[str, str]) -> str:
    for name, content in contents.items():
        start, end = f"<!-- {name} -->\n", f"<!-- /{name} -->"
        before, after = re.split(f"{start}.*?{end}", guide, flags=re.DOTALL)
        guide = f"{before}{start}{content}\n{end}{after}"
    return guide


def _destination(wire: circuit.Wire) -> str:
    if wire.part == "display":
        return f"Display `{wire.pad}`"
    if wire.pad in circuit.HOLES:
        return f"Perma-Proto {circuit.HOLES[wire.pad]} ({wire.pad.capitalize()})"
    return f"{wire.part.capitalize()}, {wire.pad}"


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)
