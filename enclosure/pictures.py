"""The guide's pictures of the case: whole, exploded, cut open, and at each step of assembly."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from manifold3d import Manifold
from PIL import Image

from enclosure import dimensions as d
from enclosure import printed
from enclosure.assembly import Assembly
from enclosure.checks.access import IN_THE_BACK
from enclosure.dimensions import Display, Feather
from enclosure.layout import centre, centred
from enclosure.meshes import box
from enclosure.render import Body, Camera, Colour, Label, render

SAND, NIGHT, CLAY = (238, 212, 160), (72, 104, 156), (214, 86, 58)
PLASTIC = {"front": SAND, "back": NIGHT, "lid": (140, 166, 206), "fit test": SAND}
PLASTIC |= {"cap a": CLAY, "cap b": CLAY, "slider": CLAY}
MATERIALS: dict[str, Colour] = {
    "black": (48, 48, 52),
    "black board": (66, 58, 84),
    "blue board": (30, 110, 190),
    "foil": (200, 204, 210),
    "glass": (16, 18, 22),
    "green": (60, 160, 96),
    "red": (210, 50, 46),
    "resistor": (200, 170, 120),
    "steel": (184, 188, 194),
    "tin": (206, 200, 180),
    "white": (240, 240, 236),
    "yellow": (240, 196, 50),
}
CONTROLS = printed.PLATES["controls"]


@cache
def screenshot() -> Image.Image:
    """What the game shows on this build's screen."""
    pyramid = [sys.executable, "-c", "from host_tools.cli.main import main; main()"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "screen.png")
        command = [*pyramid, "play", "--headless", "--board", "feather", "--deal", "1"]
        subprocess.run(command, input=f"shot {path}\n".encode(), stdout=subprocess.PIPE, check=True)
        with Image.open(path) as image:
            return image.convert("RGB")


def bodies(case: Assembly, names: Iterable[str], lift: float = 0) -> list[Body]:
    result = []
    for name in names:
        if name in case.printed:
            result.append(Body(case.printed[name].mesh, PLASTIC.get(name, NIGHT)))
        for material, solid in case.bought.get(name, ()):
            decal = None
            if material == "glass":
                active = case.at.display_rect(centred(Display.ACTIVE_CENTRE, *Display.ACTIVE))
                decal = (screenshot(), active)
            result.append(Body(solid, MATERIALS[material], decal))
    return [body._replace(solid=body.solid.translate((0, 0, lift))) for body in result]


def pictures(case: Assembly) -> Iterator[tuple[str, Image.Image]]:
    yield "assembled", render(bodies(case, case.solids), Camera(-24, -20, -3, (900, 860)))
    yield "rear", _rear(case)
    yield "exploded", _exploded(case)
    yield "section", _section(case)
    yield "plates", _plates(case)
    yield from _front_steps(case)
    yield from _back_steps(case)


def _starting(case: Assembly, *prefixes: str) -> list[str]:
    return [name for name in case.solids if name.startswith(prefixes)]


def _rear(case: Assembly) -> Image.Image:
    at = case.at
    labels = [
        Label("Power", (at.outside[2] + 1.5, at.slide_y, at.seam), (-40, -60)),
        Label("Reset", (*at.reset, 0), (70, 70)),
        Label(f"4 of M3 x {at.case_screw}", (*d.Proto.HOLES[0], 0), (-70, 70)),
    ]
    if not at.p.bootsel_on_top:
        labels.append(Label("BOOTSEL", (at.outside[2], at.bootsel[1], at.seam + 0.8), (-40, 50)))
    return render(bodies(case, case.solids), Camera(-148, -16, size=(1000, 760)), labels)


def _exploded(case: Assembly) -> Image.Image:
    at = case.at
    layers = {
        -24: _starting(case, "case screw"),
        0: ["back"],
        26: ["cell", "feather", "slide switch", "slider", "battery lead"],
        36: _starting(case, "feather screw"),
        42: ["lid"],
        50: _starting(case, "lid screw"),
        84: ["proto", "piezo", *_starting(case, "switch")],
        96: _starting(case, "display screw"),
        106: ["display"],
        112: [name for name in CONTROLS if name != "slider"],
        166: ["front"],
    }
    scene = [body for lift, names in layers.items() for body in bodies(case, names, lift)]
    labels = [
        Label("Front shell", (-40, -10, 166 + at.face), (-60, -40)),
        Label("D-pad and caps", (-29, 0, 113 + at.face), (-90, -10)),
        Label("Display", (26, 40, 106 + at.display_face), (110, 0)),
        Label("Perma-Proto", (-36, -20, 84 + at.proto_face), (-50, 0)),
        Label("Feather", (8, 46, 26 + at.feather_back), (110, -30)),
        Label("Lid", (-15, -18, 42 + at.lid_top), (-150, -20)),
        Label("Power switch", (at.slide_face - 3, at.slide_y, 28 + at.seam), (20, -40)),
        Label("Cell", (-14, -18, 26 + at.bay_top - 1), (-150, -20)),
        Label("Back shell", (-36, at.outside[1], 4), (-50, 20)),
    ]
    return render(scene, Camera(0, -62, -24, (1000, 1400), 0.03), labels)


def _section(case: Assembly) -> Image.Image:
    """Cut through the d-pad's pivot, the lid's screws, button B and two of the case screws."""
    at = case.at
    half = box((-60, 0.01, 60, 80), -1, 40)
    scene = [b._replace(solid=b.solid ^ half) for b in bodies(case, case.solids)]
    labels = [
        Label("Pivot", (d.DPAD_CENTRE[0], 0, at.proto_face + 3), (0, -150)),
        Label("Cap B", (d.CAPS["b"][0], 0, at.face), (0, -90)),
        Label("Lid", (8, 0, at.lid_top - 0.6), (0, 130)),
        Label("Cell", (-2, 0, at.floor + 2), (0, 85)),
        Label("Room to swell", (-14, 0, at.bay_top - 0.5), (0, 120)),
    ]
    return render([b for b in scene if b.solid.volume()], Camera(0, -84, 0, (1200, 520)), labels)


def _plates(case: Assembly) -> Image.Image:
    places = {"front": (0, 50), "back": (98, 50), "controls": (0, -20)}
    places |= {"lid": (130, -22), "fit-test": (20, -48)}
    scene, labels = [], []
    for name, (x, y) in places.items():
        parts = [case.printed[part] for part in printed.PLATES[name]]
        solid: Manifold = printed.plate(parts).translate((x, y, 0))
        scene.append(Body(solid, PLASTIC.get(parts[0].name, CLAY)))
        x0, y0, _, x1, _, _ = solid.bounding_box()
        spot = x0 + 13 if len(parts) > 1 else (x0 + x1) / 2
        labels.append(Label(f"{name}.stl", (spot, y0, 0), (-30, 22)))
    return render(scene, Camera(0, -32, 0, (1100, 860)), labels)


def _front_steps(case: Assembly) -> Iterator[tuple[str, Image.Image]]:
    at, camera = case.at, Camera(168, -20, size=(900, 760))
    fitted = ["front", *CONTROLS, "slide switch", *_starting(case, "display")]
    labels = [
        Label("Ledge", (at.display_origin[0] - 1, 38, at.display_back - 2.2), (60, -20)),
        Label("2 of M2 x 5", (*at.on_display(Display.HOLES[0]), at.display_back - 1.6), (40, -70)),
        Label("Power switch", (at.slide_face - 3, at.slide_y, at.seam - 2), (-25, 70)),
        Label("Pivot", (*d.DPAD_CENTRE, at.pivot_tip), (30, 120)),
    ]
    yield "step-front", render(bodies(case, fitted), camera, labels)
    fitted += ["proto", "piezo", *_starting(case, "switch")]
    labels = [Label("Holes over the bosses", (*d.Proto.HOLES[1], at.proto_back), (50, 10))]
    yield "step-board", render(bodies(case, fitted), camera, labels)


def _back_steps(case: Assembly) -> Iterator[tuple[str, Image.Image]]:
    at, camera = case.at, Camera(0, -30, -12, (900, 760))
    fitted = [name for name in IN_THE_BACK if name != "lid"] + _starting(case, "feather screw")
    labels = [
        Label("4 of M2 x 5", (*at.on_feather(Feather.HOLES[2]), at.feather_back + 1.6), (40, -70)),
        Label("Cell", (*centre(at.bay), at.bay_top - 1), (30, 20)),
        Label("Lead", (at.lead_notch[0], at.bay[3] + 6, at.floor + 3), (-70, 50)),
    ]
    yield "step-back", render(bodies(case, fitted), camera, labels)
    fitted += ["wires", *_starting(case, "lid")]
    labels = [
        Label("2 of M2 x 5", (*at.lid_screws[1], at.lid_top + 1.6), (20, 80)),
        Label("Button wires", (*at.wire_gate, at.floor + 4), (-20, 110)),
        Label("Display wires", (-17, 33, at.feather_back + 2.8), (10, -150)),
        Label("Power switch wires", (18, 26.5, at.floor + 3.2), (20, 50)),
    ]
    yield "step-lid", render(bodies(case, fitted), camera, labels)
