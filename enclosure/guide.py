"""The guides' tables. Each stands between a pair of comments in one of docs/build*.md."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from enclosure import dimensions as d
from enclosure import parts_list
from enclosure.board_case.layout import BoardLayout
from enclosure.pcb import design, tracks
from enclosure.slicing import Sliced
from enclosure.wired import circuit, harness
from enclosure.wired.layout import WiredLayout

DOCS = Path(__file__).parent.parent / "docs"
PAGES = [DOCS / f"{name}.md" for name in ("build", "build-wired", "build-design")]
PARTS = ("Qty", "Part", "Maker", "Number", "Note")


def tables(p: d.Parameters) -> dict[str, str]:
    """All but the slicer's."""
    board, wired = BoardLayout(p), WiredLayout(p)
    return {
        "builds": _builds(board, wired),
        "board parts": _table(PARTS, parts_list.for_board(board)),
        "wired parts": _table(PARTS, parts_list.for_wired(wired)),
        "parameters": _parameters(p),
        "holes": _holes(),
        "wires": _wires(),
    }


def slicing_table(results: Mapping[str, Sliced], folder: Path) -> str:
    """`folder` is the printable files', from enclosure/."""
    link = f"../enclosure/{folder.as_posix()}"
    rows = [
        (f"[{name}.stl]({link}/{name}.stl)", f"{r.layer:g}", r.minutes, f"{r.grams:.1f}")
        for name, r in results.items()
    ]
    return _table(("File", "Layer, mm", "Minutes", "Grams"), rows)


def refreshed(page: str, contents: Mapping[str, str]) -> str:
    def fill(match: re.Match[str]) -> str:
        name = match[1]
        return (
            f"<!-- {name} -->\n{contents[name]}\n<!-- /{name} -->" if name in contents else match[0]
        )

    return re.sub(r"<!-- ([\w ]+) -->\n.*?<!-- /\1 -->", fill, page, flags=re.DOTALL)


def _builds(board: BoardLayout, wired: WiredLayout) -> str:
    clock = next(track for track in tracks.tracks(design.parts()) if track.net == "SCK")
    rows = [
        ("Wires to cut and strip", 0, f"{len(harness.leads())}, and {len(circuit.LINKS)} links"),
        ("Solder joints", f"{design.joints()}, all in marked holes", harness.joints()),
        ("The display's clock line", f"{clock.length:.0f} mm", f"{harness.LENGTHS['SCK']} mm"),
        ("Screws", len(board.screws), len(wired.screws)),
        ("Case, mm", *("{:.1f} x {:.1f} x {:.1f}".format(*at.size) for at in (board, wired))),
        ("Drain when off, calculated", "Leakage only", "0.39 mA: empty in seven weeks"),
        ("Fuse", "0.5 A", "None"),
        ("Knows when it is on USB power", "Yes", "Only from a PC"),
    ]
    return _table(("", "Circuit board", "[Hand-wired](build-wired.md)"), rows)


def _parameters(p: d.Parameters) -> str:
    rows = [
        (
            f"`{name}`",
            limits.meaning,
            f"{getattr(p, name):g}",
            f"{limits.low:g} to {limits.high:g}",
            "**yes**" if limits.measure else "",
        )
        for name, limits in d.RANGES.items()
    ]
    return _table(("Name", "What it is", "Default", "Range", "Measure"), rows)


def _holes() -> str:
    rows = [
        *((name.capitalize(), ", ".join(circuit.legs(name))) for name in d.PROTO_CONTROLS.switches),
        ("Piezo", ", ".join(circuit.PIEZO_PINS)),
        ("100k resistor", " to ".join(circuit.RESISTOR)),
        ("Links", ", ".join(" to ".join(ends) for ends in circuit.LINKS)),
    ]
    return _table(("Part", "Holes"), rows)


def _wires() -> str:
    rows = [
        (lead.number, lead.colour.capitalize(), lead.length, *_ends(lead.wire))
        for lead in harness.leads()
    ]
    return _table(("Wire", "Colour", "Cut, mm", "From", "To"), rows)


def _ends(wire: circuit.Wire) -> tuple[str, str]:
    start = f"Feather pad `{wire.pin}`" if wire.pin else "Power switch, one outer pin"
    if wire.part == "display":
        return start, f"Display pad `{wire.pad}`"
    if wire.pad in circuit.HOLES:
        return start, f"Hole {circuit.HOLES[wire.pad]} ({wire.pad.capitalize()})"
    return start, f"{wire.part.capitalize()}, {wire.pad}"


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)
