"""The page on a phone, under real touches."""

import base64
import re

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE
from harness.player import Player, winning_moves
from tests.touch.walk import VISITS, Finger, arrive, walk

pytestmark = pytest.mark.slow


class Thumb(Finger):
    def __init__(self, tab):
        super().__init__(Player(tab))
        self.tab, self.size = tab, tab.size
        self._input = tab.page.context.new_cdp_session(tab.page)

    def touch(self, *points):
        self._touch([self.tab.point(*point) for point in points])

    def double_tap(self, point):
        point = self.tab.point(*point)
        self._touch([point])
        self.tab.page.wait_for_timeout(60)
        self._touch([point])

    def tap(self, *labels):
        for label in labels:
            self.touch(self.player.middle(label))
        return self.player.do("state")

    def nvm(self):
        save = self.tab.page.evaluate("localStorage['pyramid.save']")
        return base64.b64decode(save).ljust(4096, b"\xff")

    def _touch(self, points):
        first, *rest = ([{"x": x, "y": y}] for x, y in points)
        for kind, at in (("Start", first), *(("Move", at) for at in rest), ("End", [])):
            self._input.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at}
            )


@pytest.mark.parametrize("share", range(4))
def test_no_tap_double_tap_or_swipe_loses_a_game_or_changes_a_setting(tab, share):
    thumb = Thumb(tab(PHONE).open())
    for visit in list(VISITS)[share::4]:
        assert walk(thumb, visit)


def test_taps_and_drags_win_a_game_however_the_phone_is_turned(tab):
    phone = tab(PHONE).open("?deal=6")
    thumb = Thumb(phone)
    player = thumb.player
    thumb.tap("Draw", "Undo", "Hint")
    assert (player["moves"], player["outlook"]) == (0, "winnable")
    for number, move in enumerate(winning_moves(6)):
        if player["status"] == "won":
            break
        if number % 10 == 9:
            before = player.position()
            turn(phone, *reversed(phone.page.viewport_size.values()))
            assert player.do("state") and player.position() == before
        if "+" in move and number % 2:
            thumb.touch(*map(player.middle, move.split("+")))
            player.do("state")
        else:
            thumb.tap(*(move.title() if len(move) > 5 or move == "draw" else move).split("+"))
    assert player["status"] == "won"


def turn(phone, width, height):
    phone.page.set_viewport_size({"width": width, "height": height})
    expect(phone.page.locator("canvas")).to_have_attribute(
        "width", "390" if height > width else "320"
    )
    phone.page.wait_for_timeout(100)


def test_the_game_fills_the_phone_and_every_button_fits_a_finger(tab):
    phone = tab(PHONE).open("?deal=6")
    page = phone.page
    for width, height in ((390, 844), (390, 664), (360, 640), (844, 390), (750, 340), (568, 300)):
        turn(phone, width, height)
        phone.do("state")
        assert page.locator("canvas").bounding_box()["height"] >= 0.9 * height
        assert page.locator("#actions button:visible").count() == (6 if width > height else 0)
        for part in page.locator("canvas, #handheld button:visible, nav button").all():
            box = part.bounding_box()
            assert -1 < box["x"] < width + 1 - box["width"], (width, part)
            assert -1 < box["y"] < height + 1 - box["height"], (width, part)
            assert min(box["width"], box["height"]) >= 44, (width, part)
        assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    page.tap("[data-command=draw]")
    assert phone.do("state")["moves"] == 1


def test_a_screen_reader_is_offered_every_target_and_can_press_it(tab):
    phone = tab(PHONE).open()
    player, buttons = Player(phone), phone.page.locator("#targets button")
    for visit in VISITS:
        expect(buttons).to_have_count(len(arrive(player, visit)))
        assert all(buttons.all_text_contents()), visit
    arrive(player, "table")
    for name in ("King of diamonds", "Menu", "Settings", "Passes", "Passes", "Lamp"):
        phone.page.get_by_role("button", name=re.compile(f"^{name}")).dispatch_event("click")
        player.do("wait 600")
    assert player["moves"] == 2
    for words in ("^Passes .* 1$", "^Lamp .* On$", "^Animation Off$"):
        expect(buttons.filter(has_text=re.compile(words))).to_have_count(1)
