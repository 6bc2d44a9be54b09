"""The page never loses a game: other tabs, bad storage, damage, and backups."""

import base64
import json
import subprocess
import sys

import pytest

from harness.browser import PHONE
from harness.player import Player, on_pc
from host_tools.saves.nvm import Rp2Nvm
from tests.saves import test_version_1, test_version_2
from tests.session.rig import boot

pytestmark = pytest.mark.slow

FILL_STORAGE = """() => {
  for (let size = 1 << 23, n = 0; size; ) {
    try { localStorage[`filler${n++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""


def waiting_tab(tab):
    second = tab()
    second.page.goto(second.address)
    second.says("#cover", "open in another tab")
    return second


def export(tab, path):
    tab.page.click("text=Your game")
    with tab.page.expect_download() as download:
        tab.page.click("#export")
    download.value.save_as(path)
    game = boot(Rp2Nvm(path.read_bytes().ljust(4096, b"\xff"))).game
    return game.deal, game.moves


def backup_file(path, options, *lines):
    player = on_pc(options)
    player.do(*lines)
    path.write_bytes(player.app.session.saver.export())
    return path


def choose_file(tab, path):
    if not tab.page.is_visible("#yours"):
        tab.page.click("text=Your game")
    tab.page.set_input_files("#file", path)


def test_a_second_tab_cannot_overwrite_the_first(tab):
    first = tab().open("?deal=6")
    first.do("b")
    second = waiting_tab(tab)
    first.do("b")
    second.page.click("text=Play here")
    assert second.do("b")["moves"] == 3
    first.page.wait_for_selector("text=open in another tab")
    saved = second.stored()
    first.page.keyboard.press("b")
    first.page.close()
    assert second.stored() == saved


def test_a_waiting_tab_has_the_focus_and_plays_once_the_other_closes(tab):
    first = tab().open("?deal=6")
    second = waiting_tab(tab)
    assert second.page.evaluate("document.activeElement.textContent") == "Play here"
    first.do("b")
    first.page.close()
    second.page.wait_for_selector("#cover", state="hidden")
    second.page.keyboard.press("b")
    second.until(deal=6, moves=2)


def test_without_locks_a_stale_tab_stops_rather_than_write(tab):
    script = "delete Navigator.prototype.locks"
    first = tab(script=script).open("?deal=6")
    second = tab(script=script).open()
    second.do("b", "b")
    saved = second.stored()
    first.page.wait_for_function("saved => localStorage['pyramid.save'] === saved", arg=saved)
    first.page.keyboard.press("b")
    first.page.wait_for_selector("text=open in another tab")
    assert first.stored() == saved


def test_full_storage_is_reported_until_there_is_room(tab):
    desktop = tab().open("?deal=6")
    desktop.page.evaluate(FILL_STORAGE)
    assert desktop.do(*["b"] * 20)["moves"] == 20
    assert "storage is full" in desktop.page.inner_text("#warning")
    desktop.page.evaluate("for (let n = 0; n < 99; n++) delete localStorage[`filler${n}`]")
    desktop.do("b")
    assert desktop.page.is_hidden("#banner")


def test_refused_storage_is_reported_and_the_game_plays(tab):
    script = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    desktop = tab(script=script).open()
    assert desktop.do("b")["moves"] == 1
    assert "refuses storage" in desktop.page.inner_text("#warning")


def spoilt(save, at):
    data = bytearray(base64.b64decode(save))
    data[at : at + 2] = bytes(byte ^ 0x55 for byte in data[at : at + 2])
    return base64.b64encode(data).decode()


@pytest.mark.parametrize("at", [0, 20, -4])
def test_a_damaged_save_is_named_kept_and_put_back_from_its_spare(tab, at):
    desktop = tab().open("?deal=6")
    desktop.do("b", "b")
    damaged = spoilt(desktop.stored(), at)
    assert desktop.store(damaged).open().place() == (6, 2)
    desktop.says("#warning", "was damaged.*put back from its spare: deal 6 after 2 moves")
    assert desktop.stored(".damaged") == damaged
    assert desktop.open().place() == (6, 2) and desktop.page.is_hidden("#banner")


@pytest.mark.parametrize(
    "damaged", ["not base64!", spoilt(base64.b64encode(test_version_2.BACKUP), 20)]
)
def test_with_no_spare_the_damaged_save_can_still_be_had(tab, tmp_path, damaged):
    desktop = tab().store(damaged).open()
    desktop.says("#warning", "was damaged")
    desktop.do("b")
    desktop.page.click("text=Your game")
    with desktop.page.expect_download() as download:
        desktop.page.click("#copies >> text=Download")
    assert download.value.path().read_text() == damaged


def test_a_newer_versions_save_is_left_as_it_is(tab):
    newer = base64.b64encode(b"PYRS\x09\xf6").decode()
    desktop = tab().store(newer).open()
    desktop.says("#message", "Newer save found")
    desktop.do("b")
    assert desktop.stored() == newer


def test_a_save_as_the_second_release_stored_it_opens(tab):
    desktop = tab().store(base64.b64encode(test_version_2.JOURNAL).decode()).open()
    assert desktop.do("state")["moves"] == 21 and desktop.page.is_hidden("#banner")


def test_safari_is_warned_once_there_is_a_win_to_lose(tab):
    script = "if (window.StorageManager) navigator.storage.persist = async () => (persisted = true)"
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
    phone = tab(PHONE, script, user_agent=iphone).open("?deal=6")
    phone.do("b", "undo")
    assert phone.page.evaluate("window.persisted") and phone.page.is_hidden("#banner")
    Player(phone).win_by_hints()
    phone.says("#warning", "Safari deletes.*Home Screen")
    phone.open().do("start deal=6", "b")
    assert phone.page.is_hidden("#banner")


def pyramid(*arguments, lines=""):
    command = [sys.executable, "-m", "host_tools", *map(str, arguments)]
    done = subprocess.run(command, input=lines, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_backup_moves_to_the_pc_and_back_and_the_old_save_is_kept(tab, tmp_path):
    desktop = tab().open("?level=2")
    page = desktop.page
    desktop.do("b", "b")
    export(desktop, tmp_path / "out.save")
    pyramid("restore", tmp_path / "out.save", "--state", tmp_path / "pc")
    printed = pyramid("play", "--headless", "--state", tmp_path / "pc", lines="b\n")
    assert json.loads(printed.splitlines()[-1])["moves"] == 3
    pyramid("backup", tmp_path / "back.save", "--state", tmp_path / "pc")
    choose_file(desktop, tmp_path / "back.save")
    desktop.says("#question", "back.save holds level 2 after 3 moves.*level 2 after 2 moves")
    page.click("text=Replace them")
    desktop.says("#outcome", "Imported back.save")
    assert desktop.open().until(level=2, moves=3)
    page.click("text=Your game")
    page.click("text=Put it back")
    page.wait_for_timeout(600)  # or it might be a double click
    page.click("text=Replace them")
    desktop.says("#outcome", "put back")
    assert desktop.open().until(level=2, moves=2)


def test_the_backups_of_both_releases_are_imported(tab, tmp_path):
    desktop = tab()
    for sample, moves in ((test_version_1, 18), (test_version_2, 21)):
        (tmp_path / "old.save").write_bytes(sample.BACKUP)
        choose_file(desktop.open(), tmp_path / "old.save")
        desktop.page.click("text=Replace them")
        desktop.until(moves=moves)


def test_a_bad_file_is_refused_before_anything_is_asked(tab, tmp_path):
    desktop = tab().open("?deal=6")
    desktop.do("b")
    files = {
        "<b>notes.txt": (b"Buy milk", "is not a Pyramid backup"),
        "empty.save": (b"", "is not a Pyramid backup"),
        "film.mp4": (bytes(100_000), "is not a Pyramid backup"),
        "cut.save": (test_version_2.BACKUP[:-3], "is damaged"),
        "next.save": (b"PYRS\x09\xf6", "is from a newer version"),
    }
    for name, (data, words) in files.items():
        choose_file(desktop, {"name": name, "mimeType": "text/plain", "buffer": data})
        desktop.says("#outcome", f"Nothing was changed: {name} {words}")
        assert desktop.page.is_hidden("#question")
    assert desktop.open().place() == (6, 1)


def test_a_tab_that_has_lost_the_game_exports_the_current_one(tab, tmp_path):
    first = tab().open("?deal=6")
    first.do("b")
    second = waiting_tab(tab)
    assert export(second, tmp_path / "waiting.save") == (6, 1)
    second.page.keyboard.press("Escape")
    second.page.wait_for_timeout(600)
    second.page.click("text=Play here")
    second.do("start deal=7", "b", "b")
    assert export(first, tmp_path / "stale.save") == (7, 2)


def test_an_import_in_a_waiting_tab_takes_the_game(tab, tmp_path):
    first = tab().open("?deal=6")
    first.do("b")
    second = waiting_tab(tab)
    choose_file(second, backup_file(tmp_path / "a.save", "deal=7 passes=1", "b", "b"))
    second.page.click("text=Replace them")
    second.says("#outcome", "Imported")
    assert second.page.input_value("#link").endswith("?deal=7&passes=1&rules=classic")
    first.says("#cover", "open in another tab")
    first.page.close()
    assert second.open().place() == (7, 2)


def test_an_import_that_is_asked_for_while_loading_waits_for_the_game(tab, tmp_path):
    desktop, held = tab(), []
    desktop.page.route("**/game.bin", lambda route: held.append(route))
    desktop.page.goto(desktop.address, wait_until="domcontentloaded")
    choose_file(desktop, backup_file(tmp_path / "a.save", "deal=7", "b"))
    desktop.says("#outcome", "One moment")
    desktop.page.unroute("**/game.bin")
    desktop.page.click("text=Replace them")
    desktop.says("#outcome", "Imported")
    assert held and desktop.open().place() == (7, 1)


def test_an_import_with_no_room_says_so_and_changes_nothing(tab, tmp_path):
    desktop = tab().open("?deal=6")
    desktop.do("b")
    desktop.page.evaluate(FILL_STORAGE)
    choose_file(desktop, backup_file(tmp_path / "a.save", "deal=7", "b"))
    desktop.page.click("text=Replace them")
    desktop.says("#outcome", "Nothing was changed: this browser's storage is full")
    assert desktop.place() == desktop.open().place() == (6, 1)
