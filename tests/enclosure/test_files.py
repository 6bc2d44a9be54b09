"""The committed files are those of today's design, and PrusaSlicer slices them unsupported."""

import os
import re
import zipfile

import pytest
import trimesh
from build123d import import_step

from enclosure import guide, printed, slicing
from enclosure.__main__ import HERE
from enclosure.builds import BUILDS
from enclosure.dimensions import Parameters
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


LINK = r'(?:\]\(|src=")(\.\./enclosure/[^)"]+)'
PAGES = {"board": guide.DOCS / "build.md", "wired": guide.DOCS / "build-wired.md"}


@pytest.fixture
def folder(build):
    return HERE / BUILDS[build].folder


def test_the_printable_files_are_watertight_and_current(case, folder):
    assert {path.stem for path in (folder / "print").iterdir()} == set(case.plates)
    for name, parts in case.plates.items():
        mesh = trimesh.load_mesh(folder / "print" / f"{name}.stl")
        assert mesh.is_volume, name
        assert mesh.bounds[0][2] == pytest.approx(0, abs=1e-4)
        committed, fresh = from_trimesh(mesh), printed.plate(parts)
        assert len(committed.decompose()) == len(parts)
        difference = (fresh - committed).volume() + (committed - fresh).volume()
        assert difference < 1, f"{name}.stl {STALE}"


def test_the_step_file_holds_the_named_parts(case, folder, tmp_path):
    with zipfile.ZipFile(folder / "case.step.zip") as archive:
        whole = import_step(archive.extract("case.step", tmp_path))
    volumes = {part.label.replace("_", " "): part.volume for part in whole.children}
    expected = {n: part.solid.volume for n, part in case.printed.items() if "test" not in n}
    assert volumes == pytest.approx(expected, rel=1e-3), f"the STEP file {STALE}"


def test_the_diagrams_and_the_parts_list_are_current(build, folder):
    at = BUILDS[build].design.layout(Parameters())
    for name, text in BUILDS[build].texts(at).items():
        assert (folder / name).read_text(encoding="utf-8") == text, f"{name} {STALE}"


def test_the_guides_hold_every_table_as_it_is_now():
    text = "".join(page.read_text(encoding="utf-8") for page in guide.PAGES)
    for name, table in guide.tables(Parameters()).items():
        assert f"<!-- {name} -->\n{table}\n<!-- /{name} -->" in text, f"{name} {STALE}"


def test_a_guide_names_its_own_screws(build):
    screw = BUILDS[build].design.layout(Parameters()).case_screw
    assert set(re.findall(r"M3 x (\d+)", PAGES[build].read_text("utf-8"))) == {str(screw)}


def test_the_screws_that_locate_the_board_bite_and_stop_short_of_their_holes_ends():
    at = BUILDS["board"].design.layout(Parameters())
    standing = re.search(r"Leave (\d+) mm standing", PAGES["board"].read_text("utf-8"))
    tip = at.board_back - int(standing[1]) + at.case_screw
    assert at.board_face + 1 < tip < at.screws[-1].tip - 1


def test_the_guides_show_every_picture_and_link_only_to_what_exists(folder):
    text = "".join(page.read_text(encoding="utf-8") for page in guide.PAGES)
    linked = {(guide.DOCS / link).resolve() for link in re.findall(LINK, text)}
    assert [path for path in linked if not path.exists()] == []
    assert set((folder / "pictures").resolve().iterdir()) <= linked


@needs_slicer
def test_the_slicer_wants_no_support_and_agrees_with_the_guide(build, folder):
    page = PAGES[build].read_text("utf-8")
    for path in sorted((folder / "print").iterdir()):
        sliced = slicing.slice_file(path, *OFFER_SUPPORT)
        assert not sliced.supported, path
        row = re.search(rf"/{path.name}\) \| \S+ \| (\d+) \| (\S+) \|", page)
        # Releases of the slicer differ a little.
        listed = pytest.approx((int(row[1]), float(row[2])), rel=0.15)
        assert (sliced.minutes, sliced.grams) == listed, path


@needs_slicer
def test_the_slicer_does_want_support_for_a_part_upside_down(cases, tmp_path):
    lid = cases["wired"].printed["lid"]
    to_trimesh(lid.on_bed.rotate((180, 0, 0))).export(tmp_path / "lid.stl")
    assert slicing.slice_file(tmp_path / "lid.stl", *OFFER_SUPPORT).supported
