"""The page's shelf: files, drops, links, and a site that starts with packs."""

import base64

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE, served
from harness.player import Player
from host_tools.packs import verify_pack
from host_tools.packs.writer import Entry, encode_pack
from host_tools.web.site import write_site
from tests.packs.support import SAMPLE_NAME, SAMPLES, small_pack

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=a()>é"
_DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""  # noqa: E501


def add(tab, files):
    if not tab.page.locator("#packs").is_visible():
        tab.page.click("[data-opens=packs]")
    with tab.page.expect_file_chooser() as chooser:
        press(tab, "#add-pack")
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    chooser.value.set_files(given)


def press(tab, selector):
    tab.page.wait_for_timeout(550)  # or it could be the second half of a double click
    tab.page.click(selector)


def shelf_is(tab, *names):
    expect(tab.page.locator("#shelf bdi")).to_have_text(list(names), timeout=30_000)


def link_to(data):
    return "#pack=" + base64.urlsafe_b64encode(data).decode().rstrip("=")


def test_a_pack_goes_by_link_to_a_new_browser_and_is_played_there(tab):
    giver = tab().open()
    add(giver, {"five.pack": small_pack(5)})
    shelf_is(giver, "five")
    press(giver, "#shelf button:text-is('Link')")
    link = giver.page.input_value("#pack-link")

    taker = tab(PHONE).open(link.removeprefix(giver.address))
    taker.says("#question", "“five”: 5 deals. 3 passes, classic rules")
    press(taker, "#question [value=yes]")
    shelf_is(taker, "five")
    press(taker, "#shelf button:text-is('Play')")
    taker.until(pack="five")
    player = Player(taker)
    for number in range(5):
        if number == 2:
            player.follow_hint()
            assert taker.open().until(pack="five")["moves"] == 1
            player.do("state")
        player.win_by_hints()
        player.do("wait 3000", "a")
    assert player["screen"] == "packs"
    press(taker, "[data-opens=packs]")
    taker.says("#shelf", "All 5 won")


def test_a_link_holds_two_hundred_deals_and_a_larger_pack_is_sent_as_its_file(tab, tmp_path):
    desktop = tab().open()
    add(desktop, {"a.pack": small_pack(200, "a" * 40), "b.pack": small_pack(500, "b/../" + MARKUP)})
    shelf_is(desktop, "a" * 40, "b/../" + MARKUP)
    press(desktop, "#shelf li:first-child button:text-is('Link')")
    assert len(desktop.page.input_value("#pack-link")) < 2000
    press(desktop, "#shelf li:last-child button:text-is('Link')")
    desktop.says("#pack-outcome", "too large for a link")
    with desktop.page.expect_download() as download:
        press(desktop, "#shelf li:last-child button:text-is('Download')")
    assert "/" not in download.value.suggested_filename
    assert verify_pack(download.value.path()).name == "b/../" + MARKUP
    assert not desktop.page.locator("#packs img").count()


def test_files_and_links_are_checked_alike(tab):
    good = small_pack(200)
    cases = {
        good[:400] + b"?" + good[401:]: "is damaged",
        good[:-9]: "is truncated",
        good[:4] + b"\x09" + good[5:]: "is in a newer format",
        b"hello": "is not a pack",
        encode_pack([Entry(8, 0, [])], 3): "deal 8 has no winning line",
        encode_pack([Entry(1, 0, [])], 7): "is damaged",
        bytes(70_000): "is too large",
    }
    desktop = tab().open()
    for number, (data, words) in enumerate(cases.items()):
        add(desktop, {f"{number}x.pack": data})
        desktop.says("#pack-outcome", f"{number}x.pack .*{words.removeprefix('is ')}")
        desktop.open(link_to(data)).says("#warning", words)
    desktop.open(link_to(good))
    press(desktop, "#question [value='']")
    assert not desktop.page.evaluate("Object.keys(localStorage).filter(k => k.includes('pack'))")


def test_a_dropped_pack_reaches_the_games_own_screen_and_its_removal_loses_no_game(tab):
    desktop = tab().open()
    player = Player(desktop)
    player.choose("Packs")
    sample = list((SAMPLES / "version3.pack").read_bytes())
    desktop.page.evaluate(_DROP, ["x.pack", sample])
    shelf_is(desktop, SAMPLE_NAME)
    press(desktop, "#packs form button")
    state = player.presses("down a b")
    assert (state["pack"], state["passes"], state["rules"]) == (SAMPLE_NAME, 2, "open")
    press(desktop, "[data-opens=yours]")
    expect(desktop.page.locator("#link")).to_have_value(
        f"{desktop.address}?deal={state['deal']}&passes=2&rules=open"
    )
    press(desktop, "#yours form button")
    press(desktop, "[data-opens=packs]")
    press(desktop, "#shelf button:text-is('Remove')")
    press(desktop, "#question [value=yes]")
    shelf_is(desktop)
    assert desktop.open().place() == (state["deal"], 1)


def test_the_shelf_holds_twelve_and_asks_before_it_replaces_one(tab):
    desktop = tab().open()
    add(desktop, {f"p{n:02}.pack": small_pack(2) for n in range(13)})
    desktop.says("#pack-outcome", "the shelf is full, with 12 packs")
    add(desktop, {"P00.pack": small_pack(3)})
    desktop.says("#question", "would replace it")
    press(desktop, "#question [value=yes]")
    shelf_is(desktop, "P00", *(f"p{n:02}" for n in range(1, 12)))


def test_a_site_starts_with_the_packs_that_it_was_given(tab, site, tmp_path):
    write_site(tmp_path, [SAMPLES / "version3.pack", SAMPLES / "version1.pack"])
    with served(tmp_path) as address:
        desktop = tab(at=address).open()
        press(desktop, "[data-opens=packs]")
        shelf_is(desktop, SAMPLE_NAME, "version1")
        press(desktop, "#shelf li:first-child button:text-is('Remove')")
        press(desktop, "#question [value=yes]")
        shelf_is(desktop, "version1")
        player = Player(desktop.open())
        player.choose("Packs")
        assert player.presses("down a")["pack"] == "version1"
