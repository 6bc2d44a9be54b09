"""The committed files are those of today's design, and PrusaSlicer slices them unsupported."""

import os
import re
import zipfile

import pytest
import trimesh
from build123d import import_step

from enclosure import guide, outputs, printed, slicing
from enclosure.__main__ import GUIDE, HERE
from enclosure.meshes import from_trimesh, to_trimesh

STALE = "is out of date: run `make enclosure`"
# The slicer adds support wherever it finds a slope flatter than 40 degrees that it cannot bridge.
OFFER_SUPPORT = (
    "--support-material",
    "--support-material-auto",
    "--support-material-threshold=40",
    "--dont-support-bridges",
)
needs_slicer = pytest.mark.skipif(
    not slicing.slicer() and not os.environ.get("PYRAMID_REQUIRE_SLICER"),
    reason="PrusaSlicer is not installed",
)


@pytest.mark.parametrize("name", printed.PLATES)
def test_a_printable_file_is_watertight_and_current(case, name):
    mesh = trimesh.load_mesh(HERE / "print" / f"{name}.stl")
    assert mesh.is_volume
    assert mesh.bounds[0][2] == pytest.approx(0, abs=1e-4)
    committed = from_trimesh(mesh)
    assert len(committed.decompose()) == len(printed.PLATES[name])
    fresh = printed.plate([case.printed[part] for part in printed.PLATES[name]])
    assert (fresh - committed).volume() + (committed - fresh).volume() < 1, f"{name}.stl {STALE}"


def test_the_step_file_holds_the_named_parts(case, tmp_path):
    with zipfile.ZipFile(HERE / "case.step.zip") as archive:
        whole = import_step(archive.extract("case.step", tmp_path))
    volumes = {part.label.replace("_", " "): part.volume for part in whole.children}
    expected = {n: part.solid.volume for n, part in case.printed.items() if n != "fit test"}
    assert volumes == pytest.approx(expected, rel=1e-3), f"the STEP file {STALE}"


def test_the_diagrams_and_the_parts_list_are_current(case):
    for name, text in outputs.texts(case.at).items():
        assert (HERE / name).read_text(encoding="utf-8") == text, f"{name} {STALE}"


def test_the_guide_is_current(case):
    text = GUIDE.read_text(encoding="utf-8")
    assert guide.refreshed(text, guide.tables(case.at)) == text, f"the guide {STALE}"
    assert set(re.findall(r"M3 x (\d+)", text)) == {str(case.at.case_screw)}


def test_the_guide_shows_every_picture_and_links_only_to_what_exists():
    links = re.findall(r"\]\((\.\./enclosure/[^)]+)\)", GUIDE.read_text(encoding="utf-8"))
    linked = {(GUIDE.parent / link).resolve() for link in links}
    assert [path for path in linked if not path.exists()] == []
    assert set((HERE / "pictures").resolve().iterdir()) <= linked


@needs_slicer
@pytest.mark.parametrize("name", printed.PLATES)
def test_the_slicer_wants_no_support_and_agrees_with_the_guide(name):
    sliced = slicing.slice_file(HERE / "print" / f"{name}.stl", *OFFER_SUPPORT)
    assert not sliced.supported
    row = re.search(rf"{name}\.stl\) \| \S+ \| (\d+) \| (\S+) \|", GUIDE.read_text("utf-8"))
    # Releases of the slicer differ a little.
    assert (sliced.minutes, sliced.grams) == pytest.approx((int(row[1]), float(row[2])), rel=0.15)


@needs_slicer
def test_the_slicer_does_want_support_for_a_part_upside_down(case, tmp_path):
    to_trimesh(case.printed["lid"].on_bed.rotate((180, 0, 0))).export(tmp_path / "lid.stl")
    assert slicing.slice_file(tmp_path / "lid.stl", *OFFER_SUPPORT).supported
