"""Writes the printable files, the STEP file, the pictures and the lists."""

import copy
import tempfile
import zipfile
from pathlib import Path

from build123d import Compound, export_step

from enclosure import circuit, parts_list, printed, proto_picture, wiring
from enclosure.assembly import Assembly
from enclosure.layout import Layout
from enclosure.meshes import to_trimesh
from enclosure.pictures import pictures

EPOCH = "1980-01-01T00:00:00"  # so that an unchanged case gives unchanged files


def texts(at: Layout) -> dict[str, str]:
    """The outputs that need no CAD, by their paths."""
    files = {f"pictures/wiring-{board}.svg": wiring.diagram(board) for board in circuit.BOARDS}
    files["pictures/perma-proto.svg"] = proto_picture.picture()
    return files | {"parts.csv": parts_list.as_csv(at)}


def write_models(case: Assembly, folder: Path) -> dict[str, Path]:
    """Returns the printable files."""
    (folder / "print").mkdir(parents=True, exist_ok=True)
    paths = {name: folder / "print" / f"{name}.stl" for name in printed.PLATES}
    for name, path in paths.items():
        parts = [case.printed[part] for part in printed.PLATES[name]]
        to_trimesh(printed.plate(parts)).export(path)
    _write_step(case, folder / "case.step.zip")
    return paths


def write_texts(at: Layout, folder: Path) -> None:
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    for name, text in texts(at).items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def write_pictures(case: Assembly, folder: Path) -> None:
    for name, image in pictures(case):
        image.save(folder / "pictures" / f"{name}.png", optimize=True)


def _write_step(case: Assembly, path: Path) -> None:
    """The printed parts, named and assembled. Zipped, since the lettering takes megabytes."""
    parts = []
    for name, part in case.printed.items():
        if name in case.solids:
            parts.append(copy.copy(part.solid))
            parts[-1].label = name
    with tempfile.TemporaryDirectory() as folder:
        step = Path(folder, "case.step")
        whole = Compound(children=parts, label="Pyramid case")
        export_step(whole, step, write_pcurves=False, timestamp=EPOCH)
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(zipfile.ZipInfo(step.name), step.read_bytes(), zipfile.ZIP_DEFLATED, 9)
