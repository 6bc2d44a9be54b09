"""The page, played as people play it."""

import random

import pytest

from harness.browser import PHONE
from harness.player import Player, on_pc
from harness.random_play import random_commands
from host_tools.remote.picture import to_image
from tests.web.conftest import DESKTOP, from_data_url

pytestmark = pytest.mark.slow


def test_keys_win_a_game_that_a_screen_reader_can_follow(tab):
    desktop = tab(reduced_motion="reduce").open()
    page = desktop.page
    desktop.says("#message", "Press [AB] ")  # a first visit has the lesson
    for key in ["1", "9", "Backspace", "Enter"]:
        page.keyboard.press(key)
    assert desktop.do("start lesson=0", "state")["deal"] == 1
    desktop.says("#cursor", "^4 of clubs$")
    page.keyboard.press("Enter")
    desktop.says("#message", "^4 needs 9$")
    for key in ["Escape", "ArrowDown"]:
        page.keyboard.press(key)
    desktop.says("#cursor", "^Hint Press H$")
    desktop.do("start deal=6")
    for hint in on_pc("deal=6").win_by_hints():
        page.keyboard.press("h")
        assert desktop.do("state")["hint"] == hint
        for _ in range(1 + hint.count("+")):
            page.keyboard.press("Enter")
    assert desktop.do("state")["status"] == "won"


def test_prompts_follow_the_controls_in_use(tab):
    desktop = tab().open("?deal=6")
    page = desktop.page
    desktop.do("b", "start", *["down"] * 4, "a")
    desktop.says("#targets", "A: Give up")
    for key in ("b", "Escape", *["ArrowDown"] * 4, "Enter"):
        page.keyboard.press(key)
    desktop.says("#targets", "Enter: Give up")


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


SCRIPT = ["start seed=5", "hint", "a", "a", "b", "hold b 900", "hold down 500", "right", "undo"]
SCRIPT += ["rewind", "wait 3000", "start", "right", "b", "power", "start level=25", "b"]
PLAY = """async (lines) => {
  const seen = [];
  for (const line of lines) {
    seen.push([await pyramid.request(line), document.querySelector("canvas").toDataURL()]);
  }
  return seen;
}"""


def assert_plays_as_the_pc(board, lines, seen):
    twin = on_pc(board=board)
    size = twin.handheld.width, twin.handheld.height
    for line, (state, url) in zip(lines, seen, strict=True):
        assert state == twin.do(line), line
        picture = to_image(*size, twin.handheld.picture())
        assert from_data_url(url).tobytes() == picture.tobytes(), line


@pytest.mark.parametrize(("device", "board"), [(DESKTOP, "pico"), (PHONE, "phone")])
def test_one_script_gives_the_same_states_and_pixels_as_the_pc(tab, device, board):
    lines = SCRIPT + list(random_commands(random.Random(3), 140) if board == "phone" else ())
    assert_plays_as_the_pc(board, lines, tab(device).open().page.evaluate(PLAY, lines))


def test_visitors_are_dealt_different_games(tab):
    visitors = [tab(locale=locale).open() for locale in ("en", "fr", "de")]
    deals = {tuple(v.do("start lesson=0")["deal"] for _ in range(3)) for v in visitors}
    assert len(deals) == 3


def test_keys_go_by_their_place_on_a_russian_keyboard(tab):
    desktop = tab().open("?deal=6")
    for key, code, control, moves in (("\u0438", "KeyB", False, 1), ("\u044f", "KeyZ", True, 0)):
        for kind in ("keydown", "keyup"):
            desktop.page.dispatch_event(
                "canvas", kind, {"key": key, "code": code, "ctrlKey": control}
            )
        desktop.until(moves=moves)


def test_the_right_button_draws_and_the_middle_does_nothing(tab):
    desktop = tab().open("?deal=6")
    stock = desktop.point(*Player(desktop).middle("Draw"))
    for button, moves in (("middle", 0), ("right", 1), ("left", 2)):
        desktop.page.mouse.click(*stock, button=button)
        assert desktop.do("wait 700")["moves"] == moves


def test_reduced_motion_holds_only_while_it_is_asked_for(tab):
    desktop = tab(reduced_motion="reduce").open("?deal=6")
    player = Player(desktop)
    player.change_setting("Lamp")  # so that the settings are saved
    for motion, words in (("reduce", "Off"), ("no-preference", "On")):
        desktop.page.emulate_media(reduced_motion=motion)
        desktop.open()
        player.choose("Settings")
        player.presses("down " * 9)
        desktop.says("#cursor", f"^Animation {words}")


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
