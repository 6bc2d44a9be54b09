"""The guide's pictures of the circuit board build: whole, exploded, cut open, and at each step."""

from collections.abc import Iterator

from PIL import Image

from enclosure.assembly import Assembly
from enclosure.board_case.design import ON_THE_BOARD
from enclosure.board_case.layout import BoardLayout
from enclosure.dimensions import Display, Feather
from enclosure.pcb import design
from enclosure.pictures import assembled, bodies, cut_open, plates, rear
from enclosure.plane import centre
from enclosure.printed import BUTTONS
from enclosure.render import Camera, Label, render

PLATES = {"front": (0, 55), "back": (96, 55), "controls": (0, -22), "fit-test": (108, -22)}
DISPLAY = ("display", "display header")


def pictures(case: Assembly[BoardLayout]) -> Iterator[tuple[str, Image.Image]]:
    yield "assembled", assembled(case)
    yield "rear", rear(case, Label("Charge light", (*case.at.light, 0), (40, -70)))
    yield "exploded", _exploded(case)
    yield "section", _section(case)
    yield "plates", plates(case, PLATES)
    yield from _board_steps(case)
    yield from _case_steps(case)


def _soldered(case: Assembly[BoardLayout]) -> list[str]:
    return [*ON_THE_BOARD, "joints", *case.starting("switch")]


def _exploded(case: Assembly[BoardLayout]) -> Image.Image:
    at = case.at
    layers = {
        -22: case.starting("case screw"),
        0: ["back"],
        22: ["cell"],
        58: [*_soldered(case), "slider"],
        78: case.starting("display screw"),
        88: [*DISPLAY, *BUTTONS],
        140: ["front"],
    }
    scene = [body for lift, names in layers.items() for body in bodies(case, names, lift)]
    labels = [
        Label("Front shell", (-38, 0, 140 + at.face), (-60, -40)),
        Label("D-pad and caps", (-32, 0, 89 + at.face), (-60, -30)),
        Label("Display", (26, 57, 88 + at.display_face), (90, 0)),
        Label("Board", (-34, -9, 58 + at.board_face), (-50, 0)),
        Label("Slider", (at.outside[2] + 1, at.slide_y, 58 + at.slide_z), (50, 20)),
        Label("Cell", (12, 60, 22 + at.bay_top - 1), (130, 10)),
        Label("Back shell", (-36, at.outside[1], 4), (-50, 20)),
    ]
    return render(scene, Camera(0, -60, -24, (1000, 1300), 0.04), labels)


def _section(case: Assembly[BoardLayout]) -> Image.Image:
    """Cut from bottom to top, through Start, the piezo, the Feather, the display and the cell."""
    at, x = case.at, 3.5
    labels = [
        Label("Start", (x, at.cap_centres["start"][1], at.face), (0, -70)),
        Label("Piezo", (x, 8, at.board_face + 4), (0, -110)),
        Label("Feather", (x, 27, at.feather_back - 0.8), (0, -110)),
        Label("Display", (x, 57, at.display_face + 1), (0, -85)),
        Label("Board", (x, 10, at.board_face - 0.8), (0, 130)),
        Label("Cell", (x, 57, at.cell_floor + 2), (0, 75)),
    ]
    return render(cut_open(case, (-60, -40, x, 90)), Camera(0, -86, -90, (1200, 480)), labels)


def _board_steps(case: Assembly[BoardLayout]) -> Iterator[tuple[str, Image.Image]]:
    at, camera, parts = case.at, Camera(0, -22, size=(1000, 900)), design.parts()
    small = [name for name in _soldered(case) if not name.startswith("feather")]
    labels = [
        Label("F1, lying flat", (*centre(parts["F1"].body), at.board_face + 3.4), (70, -30)),
        Label("Q1: LP0701", (*centre(parts["Q1"].body), at.board_face + 4.2), (90, -30)),
        Label("Q2: 2N7000", (*centre(parts["Q2"].body), at.board_face + 4.2), (100, 10)),
        Label("Knob outward", (at.slide_face + 3, at.slide_y, at.slide_z + 1), (10, 45)),
    ]
    yield "step-parts", render(bodies(case, small), camera, labels)
    labels = [
        Label("USB", (*at.on_feather((-1, 11.4)), at.seam + 1), (-40, 0)),
        Label("Parts face down", (*at.on_feather((28, 11.4)), at.feather_back), (30, -130)),
    ]
    yield "step-feather", render(bodies(case, _soldered(case)), camera, labels)


def _case_steps(case: Assembly[BoardLayout]) -> Iterator[tuple[str, Image.Image]]:
    at, camera = case.at, Camera(170, -18, size=(1000, 820))
    fitted = ["front", *BUTTONS, *DISPLAY, *case.starting("display screw")]
    header = at.on_display((Display.SIZE[0] / 2, Display.ROW[0][1]))
    labels = [
        Label("2 of M2 x 5", (*at.on_display(Display.HOLES[0]), at.display_back - 1.6), (-60, -55)),
        Label("Header", (*header, at.board_face), (110, 0)),
    ]
    yield "step-front", render(bodies(case, fitted), camera, labels)
    fitted += [*_soldered(case), "display joints", "slider"]
    socket = centre(design.parts()["J1"].body)
    own = at.on_feather(centre(Feather.BATTERY_SOCKET))
    labels = [
        Label("Solder these 11", (*header, at.board_back - 1.8), (100, -20)),
        Label("J1, for the cell", (*socket, at.board_back - 4.8), (-60, -20)),
        Label("Slider", (at.outside[2] + 1, at.slide_y, at.slide_z - 2), (-40, 20)),
        Label("Stays empty", (*own, at.feather_face - at.p.battery_socket_height), (100, 30)),
    ]
    yield "step-board", render(bodies(case, fitted), camera, labels)
    labels = [
        Label("Cell", (*at.cell_centre, at.bay_top - 1), (-30, 20)),
        Label("Spare lead", (24.0, 30, at.floor + 2.8), (110, 0)),
        Label("Charge light", (*at.light, at.board_back - 1), (-40, 30)),
    ]
    scene = bodies(case, ["back", "cell", "battery lead", "battery plug"])
    yield "step-back", render(scene, Camera(0, -24, size=(1000, 820)), labels)
