"""The page never loses a game: reloads, updates, other tabs, links, backups and bad storage."""

import json
import shutil
import subprocess
import sys

import pytest

from harness.browser import served
from harness.player import on_pc

pytestmark = pytest.mark.slow


def place(state):
    return state["deal"], state["moves"]


def test_it_resumes_after_a_reload_after_an_update_and_offline(tab, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    with served(copy) as address:
        desktop = tab(at=address).open("?deal=6")
        page = desktop.page
        desktop.do("b", "b")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        html = (copy / "index.html").read_text()
        (copy / "index.html").write_text(html.replace("<title>", "<title>New "))
        worker = (copy / "sw.js").read_text()
        (copy / "sw.js").write_text(worker.replace("${FAMILY}", "${FAMILY}next"))
        assert place(desktop.open().do("b")) == (6, 3)
        page.evaluate("navigator.serviceWorker.getRegistration().then((r) => void r.update())")
        while [name for name in page.evaluate("caches.keys()") if "next" not in name]:
            page.wait_for_timeout(200)
    assert place(desktop.open().do("state")) == (6, 3)  # the server has gone
    assert page.title() == "New Pyramid"


def test_a_second_tab_cannot_overwrite_the_first(tab):
    first = tab().open("?deal=6")
    first.do("b")
    second = tab()
    second.page.goto(second.address)
    second.page.wait_for_selector("text=open in another tab")
    first.do("b")
    second.page.click("text=Play here")
    assert place(second.do("b")) == (6, 3)
    first.page.wait_for_selector("text=open in another tab")
    saved = second.page.evaluate("localStorage['pyramid.save']")
    first.page.keyboard.press("b")
    first.page.close()
    assert second.page.evaluate("localStorage['pyramid.save']") == saved


def test_without_locks_a_stale_tab_stops_rather_than_write(tab):
    script = "delete Navigator.prototype.locks"
    first = tab(script=script).open("?deal=6")
    second = tab(script=script).open()
    second.do("b", "b")
    saved = second.page.evaluate("localStorage['pyramid.save']")
    first.page.wait_for_function("saved => localStorage['pyramid.save'] === saved", arg=saved)
    first.page.keyboard.press("b")
    first.page.wait_for_selector("text=open in another tab")
    assert first.page.evaluate("localStorage['pyramid.save']") == saved


def test_full_storage_is_reported_until_there_is_room(tab):
    desktop = tab().open("?deal=6")
    desktop.page.evaluate("""() => {
      for (let size = 1 << 23, n = 0; size; ) {
        try { localStorage[`filler${n++}`] = "x".repeat(size); } catch { size >>= 1; }
      }
    }""")
    assert desktop.do(*["b"] * 20)["moves"] == 20
    assert "storage is full" in desktop.page.inner_text("#warning")
    desktop.page.evaluate("for (let n = 0; n < 99; n++) delete localStorage[`filler${n}`]")
    desktop.do("b")
    assert desktop.page.is_hidden("#warning")


def test_refused_storage_is_reported_and_the_game_plays(tab):
    script = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    desktop = tab(script=script).open()
    assert desktop.do("b")["moves"] == 1
    assert "refuses storage" in desktop.page.inner_text("#warning")


def test_a_link_asks_before_it_ends_a_game_and_stays_text(tab):
    desktop = tab().open("?level=3")
    page = desktop.page
    assert desktop.do("b")["level"] == 3
    for answer, wanted in (("Keep my game", 3), ("Play deal 617", None)):
        page.evaluate("location.hash = 'deal=617'")
        page.click(f"text={answer}")
        page.wait_for_timeout(200)
        while desktop.do("state")["level"] != wanted:
            page.wait_for_timeout(50)
    page.evaluate("location.hash = 'daily'")
    twin = on_pc("deal=1")
    today = twin.do(f"start daily={twin.handheld.machine.today()}")["deal"]
    while desktop.do("state")["deal"] == 617:
        page.wait_for_timeout(50)
    for link in ("deal=<img src=x>", "deal=1 passes=1", "level=121", "deal=0"):
        page.evaluate("link => { warning.hidden = true; location.hash = link; }", link)
        page.wait_for_selector("#warning")
        assert not page.locator("#warning *").count()
        assert desktop.do("state")["deal"] == today


def pyramid(*arguments, lines=""):
    command = [sys.executable, "-m", "host_tools", *map(str, arguments)]
    done = subprocess.run(command, input=lines, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_backup_moves_to_the_pc_and_back(tab, tmp_path):
    desktop = tab().open("?level=2")
    page = desktop.page
    desktop.do("b", "b")
    page.click("text=Your game")
    assert page.input_value("#link").endswith("/pyramid/?level=2")
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as(tmp_path / "out.save")
    pyramid("restore", tmp_path / "out.save", "--state", tmp_path / "pc")
    printed = pyramid("play", "--headless", "--state", tmp_path / "pc", lines="b\n")
    assert json.loads(printed.splitlines()[-1])["moves"] == 3
    pyramid("backup", tmp_path / "back.save", "--state", tmp_path / "pc")
    (tmp_path / "cut.save").write_bytes((tmp_path / "back.save").read_bytes()[:-3])
    for name, words, moves in (("cut.save", "damaged", 2), ("back.save", "Imported", 3)):
        page.set_input_files("#file", tmp_path / name)
        page.click("text=Replace them")
        page.wait_for_selector(f"#outcome:has-text('{words}')")
        assert (desktop.do("state")["level"], desktop.do("state")["moves"]) == (2, moves)
    assert desktop.open().do("state")["moves"] == 3


def test_the_files_on_offer_exist(tab, site):
    page = tab().open().page
    page.click("text=Put it on a handheld")
    links = [link.get_attribute("href") for link in page.locator("#build a").all()]
    assert {"guide/docs/build.html", "downloads/pyramid-pybadge.zip"} <= set(links)
    assert all((site / link).is_file() for link in links)
    page.wait_for_function("() => document.querySelector('#build img').naturalWidth")


@pytest.mark.parametrize("name", ["pyodide/pyodide.asm.wasm", "game.zip", "runner.js"])
def test_a_missing_file_gets_a_message(tab, site, tmp_path, name):
    copy = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("downloads"))
    (copy / name).unlink()
    with served(copy) as address:
        page = tab().page
        page.goto(address)
        page.wait_for_selector("text=could not be loaded")
