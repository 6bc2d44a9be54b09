"""The page around the game: its layouts and its dialogs."""

import pytest

from harness.browser import PHONE

pytestmark = pytest.mark.slow


def is_within(box, width, height):
    return -1 < box["x"] < width + 1 - box["width"] and -1 < box["y"] < height + 1 - box["height"]


@pytest.mark.parametrize(
    ("width", "height", "zoom"), [(1366, 650, 2), (1024, 768, 2), (1920, 1080, 3)]
)
def test_a_laptops_window_has_the_handheld_and_its_keys(tab, width, height, zoom):
    page = tab({"viewport": {"width": width, "height": height}}).open().page
    assert page.locator("canvas").bounding_box()["width"] == 320 * zoom
    assert page.is_visible("text=Undo: Ctrl+Z") and page.is_visible("[data-button=a]")
    assert is_within(page.locator("#handheld").bounding_box(), width, height - 7)  # its rim


@pytest.mark.parametrize(("width", "height"), [(750, 340), (390, 844)])
def test_a_banner_and_the_table_both_fit_a_phone(tab, width, height):
    phone = tab(PHONE | {"viewport": {"width": width, "height": height}}).store("damaged").open()
    phone.says("#warning", "damaged")
    banner, table = (phone.page.locator(part).bounding_box() for part in ("#banner", "canvas"))
    assert is_within(banner, width, height) and is_within(table, width, height)
    assert banner["y"] + banner["height"] < table["y"] + 1


def test_the_clock_stops_behind_a_dialog(tab):
    desktop = tab().open("?deal=6")
    page = desktop.page
    page.keyboard.press("b")
    page.wait_for_timeout(500)
    page.click("text=Your game")
    before = desktop.do("state")["clock_ms"]
    page.wait_for_timeout(2500)
    assert 0 < before <= desktop.do("state")["clock_ms"] < before + 200
    page.keyboard.press("Escape")
    page.wait_for_timeout(2500)
    assert desktop.do("state")["clock_ms"] > before + 1000


def test_a_double_click_does_not_fall_through_a_dialog(tab):
    desktop = tab().open("?deal=6")
    page = desktop.page
    desktop.do("b")
    page.evaluate("() => void (document.querySelector('canvas').onpointerdown = () => (fell = 1))")
    page.evaluate("location.hash = 'deal=7'")
    page.dblclick("text=Keep my game")
    assert page.is_hidden("#question") and not page.evaluate("window.fell")
    page.wait_for_timeout(600)
    page.mouse.down()
    assert page.evaluate("window.fell")
