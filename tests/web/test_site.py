"""What can be checked without a browser."""

import os
import re
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest

from host_tools.device.commands.release import write_release
from host_tools.system import paths
from host_tools.web import downloads, guide


def links_of(page):
    return re.findall(r'(?:href|src)="([^"]*)"', page.read_text("utf-8"))


def test_every_link_leads_somewhere_in_the_site(site):
    followed = set()
    for page in site.rglob("*.html"):
        for link in (link for link in links_of(page) if ":" not in link):
            target, _, anchor = unquote(link).partition("#")
            path = (page.parent / target).resolve() if target else page
            path = path / "index.html" if path.is_dir() else path
            assert path.is_relative_to(site) and path.stat().st_size, (page.name, link)
            assert not anchor or f'id="{anchor}"' in path.read_text("utf-8"), (page.name, link)
            followed.add(path.relative_to(site).as_posix())
    wanted = {"downloads/pyramid-pybadge.zip", f"downloads/{downloads.SOURCE}"}
    assert followed > wanted | {"guide/docs/build.html", "guide/enclosure/board/kicad.zip"}
    names = zipfile.ZipFile(site / "guide/enclosure/board/kicad.zip").namelist()
    assert any(name.endswith(".kicad_pro") for name in names)


def test_each_file_that_the_guide_names_is_a_link(site):
    text = "".join(page.read_text("utf-8") for page in (site / "guide").rglob("*.html"))
    named = re.findall(r"<code>(pyramid-[\w-]+\.(?:uf2|zip))</code>(</a>)?", text)
    assert {"pyramid-feather.uf2", downloads.SOURCE} <= {name for name, _ in named}
    assert not [name for name, link in named if not link]


def test_a_file_that_the_build_lacks_leads_to_what_to_do_instead(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path / "nothing downloaded")
    pages = guide.pages(write_release(tmp_path / "downloads"))
    link = '<a href="../../guide/downloads.html#feather"><code>pyramid-feather.uf2'
    assert link in pages["guide/docs/build.html"].decode()
    advice = pages["guide/downloads.html"].decode().partition('id="feather"')[2].partition("<dt")[0]
    assert "pyramid-feather.zip" in advice and "adafruit-circuitpython-adafruit_feather" in advice


def test_no_script_has_a_name_that_a_stock_server_has_no_type_for(site):
    assert not list(site.rglob("*.mjs")) and (site / "micropython.js").is_file()


def web(*arguments, **env):
    command = [sys.executable, "-m", "host_tools", "web", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | env)
    assert done.returncode and "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it moves the cache by XDG_CACHE_HOME")
def test_without_node_it_says_what_to_install(tmp_path):
    assert "Install Node.js" in web(tmp_path / "site", PATH="", XDG_CACHE_HOME=str(tmp_path))
    assert not (tmp_path / "site").exists()


def test_it_overwrites_no_other_site_and_no_file(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "another site" in web(tmp_path)
    assert "is a file" in web(tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.slow
def test_the_source_download_installs_and_writes_the_same_site(site, tmp_path):
    """By way of a wheel, in an environment that has the dependencies and not the clone."""
    run(sys.executable, "-m", "venv", "--without-pip", "tools", cwd=tmp_path)
    folders = sysconfig.get_paths("venv", dict.fromkeys(("base", "platbase"), tmp_path / "tools"))
    Path(folders["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    python = Path(folders["scripts"], Path(sys.executable).name)
    offline = "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"
    source = site / downloads.FOLDER / downloads.SOURCE
    run(python, "-I", "-m", "pip", "install", *offline, source, cwd=tmp_path)
    inside = "import host_tools, sys; assert host_tools.__file__.startswith(sys.prefix)"
    run(python, "-I", "-c", inside, cwd=tmp_path)
    run(Path(folders["scripts"], "pyramid"), "web", "site", cwd=tmp_path)
    ours, theirs = contents(site), contents(tmp_path / "site")
    assert ours.keys() == theirs.keys()
    assert not [name for name in ours if ours[name] != theirs[name]]
