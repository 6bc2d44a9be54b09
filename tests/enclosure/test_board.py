"""The circuit board passes KiCad's checks and ours, and each check fails on a wrong board."""

import shutil
import zipfile

import pytest

from enclosure import dimensions as d
from enclosure import signals
from enclosure.pcb import __main__ as command
from enclosure.pcb import checks, design, kicad, schematic_file, sexpr, tracks
from enclosure.pcb.tracks import BACK, Route
from enclosure.plane import centred, grown
from pyramid.hardware import boards

STALE = "is out of date: run `make board`"
FEATHER = boards.PROFILES["feather"]


@pytest.fixture(scope="module")
def project(with_kicad, tmp_path_factory):
    """A copy of the committed project, since KiCad leaves files beside what it opens."""
    return shutil.copytree(command.SHIPPED / "kicad", tmp_path_factory.mktemp("board") / "kicad")


@pytest.fixture(scope="module")
def netlist(project):
    return kicad.netlist(project)


def changed(ref, **nets):
    parts = design.parts()
    return parts | {ref: parts[ref]._replace(nets={**parts[ref].nets, **nets})}


def kinds(findings):
    return {finding.split(":")[0] for finding in findings}


def circuit_faults(circuit):
    return [fault for check in checks.CHECKS for fault in check(circuit)]


def test_the_committed_project_is_that_of_todays_design():
    sources = kicad.sources(design.parts())
    folder = command.SHIPPED / "kicad"
    for name, text in sources.items():
        committed = (folder / name).read_text(encoding="utf-8")
        if name == kicad.BOARD:
            committed, text = sexpr.loads(committed), sexpr.loads(text)
            for zone in sexpr.children(committed, "zone"):
                assert any(sexpr.children(zone, "filled_polygon"))
                zone[:] = [item for item in zone if item[0] != "filled_polygon"]
        assert committed == text, f"{name} {STALE}"


def test_the_committed_board_has_no_fault(project):
    assert checks.faults(project) == []


def test_the_gerbers_and_the_schematics_picture_are_those_of_that_board(project):
    def drawn(text):
        return [line for line in text.splitlines() if not line.startswith(("G04", ";"))]

    with zipfile.ZipFile(command.SHIPPED / "gerbers.zip") as archive:
        committed = {name: drawn(archive.read(name).decode()) for name in archive.namelist()}
    assert committed == {name: drawn(text) for name, text in kicad.plots(project).items()}, STALE
    picture = (command.SHIPPED / "pictures" / "schematic.svg").read_text(encoding="utf-8")
    for ref, part in design.parts().items():
        assert f">{ref}<" in picture and f">{part.value}<" in picture, STALE


def test_the_board_is_small_and_all_through_hole():
    board = sexpr.loads(kicad.sources(design.parts())[kicad.BOARD])
    pads = [
        pad for part in sexpr.children(board, "footprint") for pad in sexpr.children(part, "pad")
    ]
    assert {pad[2] for pad in pads} == {"thru_hole", "np_thru_hole"}
    x0, y0, x1, y1 = d.Board.OUTLINE
    assert max(x1 - x0, y1 - y0) < 100


def test_the_modules_pads_are_not_mirrored():
    """From Adafruit's board files, with the Feather turned over and the display's glass up."""
    feather, display = design.parts()["U1"], design.parts()["U2"]
    (x0, y0), (x1, y1) = feather.pad("RST"), feather.pad("BAT")
    assert (x1 - x0, y1 - y0) == pytest.approx((10.16, -20.38))
    (x0, y0), (x1, y1) = display.pad("VIN"), display.pad("BL")
    assert (x1 - x0, y1 - y0) == pytest.approx((0, -25.4))
    assert x0 < 0


def test_the_cells_socket_has_plus_where_the_feathers_has():
    """Seen from above a socket with its mouth pointing up, plus is on the right."""
    socket = design.parts()["J1"]
    (x0, y0), (x1, y1) = socket.pad("-"), socket.pad("+")
    mouth = socket.place((0, 5))[0] - socket.at[0], socket.place((0, 5))[1] - socket.at[1]
    assert socket.behind  # so that it is seen mirrored
    assert (x1 - x0) * mouth[1] - (y1 - y0) * mouth[0] < 0


def test_the_display_lines_are_short_and_run_over_unbroken_ground():
    laid = tracks.tracks(design.parts())
    fast = [track for track in laid if track.net in ("SCK", "MOSI", "CS", "DC")]
    assert [track.layer for track in fast] == [tracks.FRONT] * 4
    assert max(track.length for track in fast) < 40
    assert [t.net for t in laid if t.layer == BACK and inside(t.points, (-29, 37.2, 0, 74))] == []


def inside(points, rect):
    return [(x, y) for x, y in points if rect[0] < x < rect[2] and rect[1] < y < rect[3]]


def test_only_ground_faces_the_cell():
    parts = design.parts()
    bay = grown(centred(d.Board.CELL_CENTRE, *d.CELL), d.BAY_MARGIN + 1)
    pads = [part.place(pad.at) for part in parts.values() for pad in part.footprint.pads]
    behind = [point for t in tracks.tracks(parts) if t.layer == BACK for point in t.points]
    assert inside([*pads, *tracks.STITCHES, *behind], bay) == []


def test_the_cells_track_under_bootsels_channel_is_caught(with_kicad, tmp_path, monkeypatch):
    power = tracks._power
    in_front = Route("U1.BAT", "Q1.D", (19.65, 12.6, 22.6, 30.4), width=tracks.POWER)
    monkeypatch.setattr(tracks, "VIAS", {})
    monkeypatch.setattr(
        tracks, "_power", lambda pin: [in_front, *(r for r in power(pin) if "via.BAT" not in r)]
    )
    kicad.write(design.parts(), tmp_path)
    assert "/BAT runs for 22 mm under BOOTSEL's channel" in checks.faults(tmp_path)


def test_a_short_fails_the_design_rule_check(with_kicad, tmp_path, monkeypatch):
    power = tracks._power
    monkeypatch.setattr(tracks, "_power", lambda pin: [*power(pin), Route("U1.BAT", "U1.EN")])
    kicad.write(design.parts(), tmp_path)
    assert "shorting_items" in kinds(kicad.drc(tmp_path))


def test_a_missing_track_and_a_thin_one_fail_it_too(with_kicad, tmp_path, monkeypatch):
    display = tracks._display
    monkeypatch.setattr(
        tracks, "_display", lambda pin: [r._replace(width=0.15) for r in display(pin)[1:]]
    )
    kicad.write(design.parts(), tmp_path)
    assert kinds(kicad.drc(tmp_path)) >= {"unconnected_items", "track_width"}


def test_two_supplies_joined_fail_the_electrical_rule_check(with_kicad, tmp_path):
    kicad.write(changed("U2", **{"3V": "3V3"}), tmp_path)
    assert "pin_to_pin" in kinds(kicad.erc(tmp_path))


def test_pins_swapped_in_the_schematic_part_it_from_the_profile_and_the_board(project, tmp_path):
    folder = shutil.copytree(project, tmp_path / "kicad")
    swapped = schematic_file.schematic(changed("U1", D24="CS", D25="DC"))
    (folder / kicad.SCHEMATIC).write_text(sexpr.dumps(swapped), encoding="utf-8")
    faults = checks.faults(folder)
    assert faults[:2] == ["the display's CS is not on D25", "the display's DC is not on D24"]
    assert kinds(faults[2:]) == {"net_conflict"}


def test_buttons_swapped_in_the_firmware_are_caught(netlist, monkeypatch):
    up, down, *rest = FEATHER.buttons
    monkeypatch.setattr(FEATHER, "buttons", (down, up, *rest))
    assert circuit_faults(checks.Circuit(netlist)) == [
        "up does not join D6 to ground",
        "down does not join D5 to ground",
    ]


@pytest.mark.parametrize(
    ("values", "nets", "fault"),
    [
        ({"R2": "150k"}, {}, "A3 does not see 1/2 of BAT"),
        ({}, {"C1.1": "elsewhere"}, "A3 has no capacitor"),
        ({"R3": "10k"}, {}, "USB puts 4.1 to 5.2 V on A2"),
        ({"R4": "47k"}, {}, "USB puts 1.4 to 1.8 V on A2"),
        ({"R6": "10k"}, {}, "a floating pin leaves 1.65 V on the backlight"),
        ({"R6": "470"}, {}, "overloads its pin"),
        ({}, {"U1.D13": "/UP"}, "two of the Feather's pins meet on /UP"),
        ({}, {"Q1.S": "/BAT", "Q1.D": "/FUSED"}, "Q1 does not stand between"),
        ({}, {"R5.2": "/BAT"}, "nothing turns Q1 off"),
        ({}, {"R1.2": "/FUSED"}, "R1 drains the cell when it is off"),
        ({}, {"Q1.S": "/CELL"}, "Q1.S is on the cell with no fuse between"),
        ({}, {"F1.1": "elsewhere"}, "F1 is not on the cell"),
        ({}, {"Q2.G": "/3V3"}, "off and with USB, the cell is cut off"),
        ({}, {"SW9.3": "nowhere"}, "off and with USB, the Feather's regulator is on"),
        ({}, {"SW9.1": "/EN", "SW9.3": "/GATE"}, "off and without USB, the cell is connected"),
    ],
)
def test_a_wrong_circuit_is_caught(netlist, values, nets, fault):
    circuit = checks.Circuit(netlist)
    circuit.values |= values
    circuit.net |= nets
    assert any(fault in found for found in circuit_faults(circuit)), circuit_faults(circuit)


def test_the_command_writes_the_shipped_files(with_kicad, tmp_path):
    def names(folder):
        files = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix() for path in files}

    assert command.main(["--out", str(tmp_path), "--no-pictures"]) == 0
    sources = {f"kicad/{name}" for name in kicad.sources(design.parts())}
    assert names(tmp_path) == {"gerbers.zip", *sources} <= names(command.SHIPPED)


def test_a_wrong_board_is_not_written(with_kicad, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(signals, "BACKLIGHT_PULL_DOWN", "10k")
    assert command.main(["--out", str(tmp_path)]) == 1
    assert "1.65 V on the backlight" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_without_kicad_the_command_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert command.main(["--out", str(tmp_path / "out")]) == 1
    assert "install-kicad.sh" in capsys.readouterr().err
