"""The offline copy: playing with no host, and getting a new version."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from harness.browser import served
from harness.player import Player
from host_tools.web.site import write_site

pytestmark = pytest.mark.slow

SECOND_RELEASE = "0d71034"
CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const kept = await Promise.all(all.map((cache) => cache.keys()));
  return kept.flat().map((request) => request.url);
}"""
UPDATE = """async () => {
  const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  await (await navigator.serviceWorker.getRegistration()).update();
  await changed;
}"""


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("downloads"))


def keep_offline(tab):
    tab.page.wait_for_function("() => navigator.serviceWorker.controller")


def test_it_resumes_after_an_update_and_offline(tab, copy):
    with served(copy) as address:
        desktop = tab(at=address).open("?deal=6")
        desktop.do("b", "b")
        keep_offline(desktop)
        for name, old, new in (("index.html", "<title>", "New "), ("sw.js", "${FAMILY}", "next")):
            (copy / name).write_text(
                (copy / name).read_text("utf-8").replace(old, old + new), "utf-8"
            )
        desktop.page.evaluate(UPDATE)
        desktop.do("b")
    assert desktop.open().place() == (6, 3)  # the server has gone
    assert desktop.page.title() == "New Pyramid"
    assert len(desktop.page.evaluate("caches.keys()")) == 1


def test_the_way_to_a_handheld_says_when_it_needs_a_connection(tab, copy):
    with served(copy) as address:
        desktop = tab(at=address).open()
        page = desktop.page
        keep_offline(desktop)
        page.click("text=Put it on a handheld")
        page.wait_for_function("() => document.querySelector('#build img').naturalWidth")
    desktop.open().page.click("text=Put it on a handheld")
    page.wait_for_selector("#unconnected")
    assert not page.locator("#build :is(img, a):visible").count()
    page.goto(address + "guide/docs/build.html")
    desktop.says("body", "need a connection")


@pytest.mark.parametrize("name", ["micropython.wasm", "game.bin", "runner.js"])
def test_a_missing_file_gets_a_message(browser, copy, name):
    (copy / name).unlink()
    with served(copy) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("text=could not be loaded")


def write_second_releases_site(folder, source):
    command = ["git", "archive", SECOND_RELEASE]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip("needs a clone with the project's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(source, filter="data")
    path = {"PYTHONPATH": os.pathsep.join(map(str, (source, source / "firmware/lib")))}
    command = [sys.executable, "-m", "host_tools", "web", folder]
    subprocess.run(command, cwd=source, env=os.environ | path, check=True)


def test_a_visitor_of_the_second_release_keeps_their_game_and_loses_its_runtime(tab, tmp_path):
    folder = tmp_path / "site"
    write_second_releases_site(folder, tmp_path / "source")
    with served(folder) as address:
        desktop = tab(at=address).open("?level=1")
        Player(desktop).win_by_hints()
        desktop.do("start deal=6 passes=1", "b", "b", "wait 3000")
        keep_offline(desktop)
        before = Player(desktop).position()
        assert any("pyodide" in url for url in desktop.page.evaluate(CACHED))
        write_site(folder)
        desktop.page.evaluate(UPDATE)
    player = Player(desktop.open())  # with no server, so all of it is from the new copy
    assert player.position() == before and player["clock_ms"] >= 3000
    assert desktop.page.is_hidden("#banner")
    player.choose("Journey")
    desktop.says("#message", "The Nile, 1 stars")
    assert not [url for url in desktop.page.evaluate(CACHED) if "pyodide" in url or ".zip" in url]
    assert not (folder / "pyodide").exists()
