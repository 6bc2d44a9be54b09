"""The page, played as people play it."""

import base64
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.player import on_pc
from host_tools.remote.picture import to_image

pytestmark = pytest.mark.slow


def said(page, region, words):
    expect(page.locator(region)).to_contain_text(re.compile(words))


def test_keys_win_a_game_that_a_screen_reader_can_follow(tab):
    desktop = tab(reduced_motion="reduce").open()
    page = desktop.page
    said(page, "#message", "Press [AB] ")  # a first visit has the lesson
    for key in ["1", "9", "Backspace", "Enter"]:
        page.keyboard.press(key)
    assert desktop.do("start lesson=0", "state")["deal"] == 1
    said(page, "#cursor", "^4 of clubs$")
    page.keyboard.press("Enter")
    said(page, "#message", "^4 needs 9$")
    for key in ["Escape", "ArrowDown"]:
        page.keyboard.press(key)
    said(page, "#cursor", "^Hint Press H$")
    desktop.do("start deal=6")
    for hint in on_pc("deal=6").win_by_hints():
        page.keyboard.press("h")
        assert desktop.do("state")["hint"] == hint
        for _ in range(1 + hint.count("+")):
            page.keyboard.press("Enter")
    assert desktop.do("state")["status"] == "won"
    desktop.do("start", *["down"] * 6, "a", *["down"] * 9)
    said(page, "#cursor", "^Animation Off")


def test_prompts_follow_the_controls_in_use(tab):
    desktop = tab().open("?deal=6")
    page = desktop.page
    desktop.do("b", "start", *["down"] * 4, "a")
    said(page, "#targets", "A: Give up")
    for key in ("b", "Escape", *["ArrowDown"] * 4, "Enter"):
        page.keyboard.press(key)
    said(page, "#targets", "Enter: Give up")


def test_a_gamepad_plays_and_a_touch_allows_sound(tab):
    script = """
    window.pad = {buttons: Array.from({length: 16}, () => ({pressed: false})), axes: [0, 0]};
    navigator.getGamepads = () => [pad];
    window.tones = [];
    AudioParam.prototype.setValueAtTime = (hertz) => tones.push(hertz);
    """
    desktop = tab(script=script).open("?deal=6")
    page = desktop.page
    page.evaluate("pad.buttons[1].pressed = true; dispatchEvent(new Event('gamepadconnected'))")
    page.evaluate("pad.buttons[1].pressed = false")
    assert desktop.do("wait 100")["moves"] >= 1 and page.evaluate("tones") == []
    page.click("[data-button=b]")
    page.wait_for_function("() => tones.length")


def test_one_script_gives_the_same_states_and_pixels_as_the_pc(tab):
    lines = ["start seed=5", "hint", "a", "a", "b", "hold b 900", "hold down 500", "right"]
    lines += ["undo", "rewind", "wait 3000", "start", "right", "b", "power", "start level=25", "b"]
    script = """async (lines) => {
      const seen = [];
      for (const line of lines) {
        seen.push([await pyramid.request(line), document.querySelector("canvas").toDataURL()]);
      }
      return seen;
    }"""
    twin = on_pc(board="pico")
    for line, (state, url) in zip(lines, tab().open().page.evaluate(script, lines), strict=True):
        assert state == twin.do(line), line
        shown = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")
        assert shown.tobytes() == to_image(320, 240, twin.handheld.picture()).tobytes(), line


def test_a_hidden_page_does_nothing_and_its_clock_stops(tab):
    script = """
    window.timers = 0;
    const plain = setTimeout;
    window.setTimeout = (...given) => (timers++, plain(...given));
    window.hide = (hidden) => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    };
    """
    desktop = tab(script=script).open("?deal=6")
    page = desktop.page
    page.keyboard.press("b")
    page.wait_for_timeout(1500)
    before, timers = page.evaluate(
        "async () => (hide(true), [await pyramid.request('state'), timers])"
    )
    assert before["clock_ms"] > 400
    page.wait_for_timeout(2500)
    assert page.evaluate("timers") == timers
    after = page.evaluate("() => (hide(false), pyramid.request('state'))")
    assert after["clock_ms"] - before["clock_ms"] < 1000
