import subprocess
import sys

import numpy as np
import pygame
import pytest

from harness.player import on_pc
from host_tools.window.controls import Controls
from host_tools.window.shell import Shell


@pytest.fixture
def rig():
    player, shell = on_pc("deal=6"), Shell(320, 256)
    controls = Controls(player.handheld, shell)

    def send(kind, **details):
        controls.handle(pygame.Event(kind, **details))
        return player.do("state")

    return player, shell, send


def test_a_gamepad_moves_hints_and_plays(rig):
    player, _, send = rig
    start = player["cursor"]
    right = send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=30000)
    assert right["cursor"] != start
    send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=0)
    for button in ("DPAD_LEFT", "Y", "A"):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            send(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
        assert button != "DPAD_LEFT" or player["cursor"] == start
    assert player["moves"] == 1


def test_sdl_is_told_before_it_starts_that_the_window_scales_itself():
    check = "import host_tools.window.run, os; print(os.environ['SDL_WINDOWS_DPI_AWARENESS'])"
    assert subprocess.check_output([sys.executable, "-c", check]).strip() == b"permonitorv2"


def test_the_labels_can_be_clicked(rig):
    player, shell, send = rig
    for name, moves in (("b", 1), ("select", 0), ("redo", 1), ("offer_hint", 1)):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            assert send(kind, button=1, pos=shell.labels[name].center)["moves"] == moves
    assert player["hint"]
    boxes = [*shell.labels.values(), *shell.buttons.values(), shell.screen]
    assert all(len(box.collidelistall(boxes)) == 1 for box in shell.labels.values())


def test_digits_type_a_deal_and_backspace_mends_it(rig):
    *_, send = rig
    for key, letter in [
        *zip([pygame.K_6, pygame.K_9], "69", strict=True),
        (pygame.K_BACKSPACE, ""),
    ]:
        send(pygame.KEYDOWN, key=key, mod=0, unicode=letter)
    send(pygame.KEYDOWN, key=pygame.K_KP7, mod=0, unicode="7")
    assert send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r")["deal"] == 67


def test_a_dragged_card_leaves_its_place_follows_the_mouse_and_comes_back(rig):
    player, shell, send = rig
    layout = player.app.scene.layout
    stop = next(
        s
        for s in player.app.navigator.screen().state.stops
        if s < 28 and not player.app.navigator.screen().state.game.is_king(s)
    )
    x, y = layout.spot(stop, False)
    left, top = shell.screen.topleft
    send(pygame.MOUSEBUTTONDOWN, button=1, pos=(left + 2 * x + 9, top + 2 * y + 9))
    assert player["selected"] is None
    send(pygame.MOUSEBUTTONUP, button=1, pos=(left + 2 * x + 9, top + 2 * y + 9))
    lifted = player.pixels()
    send(pygame.MOUSEBUTTONDOWN, button=1, pos=(left + 2 * x + 9, top + 2 * y + 9))
    send(pygame.MOUSEMOTION, pos=(left + 2 * 20, top + 2 * 64))
    rank = np.s_[3:13, 3:12]
    carried = player.pixels()[64 - layout.card_h // 2 :, 20 - layout.card_w // 2 :][rank]
    assert (carried == lifted[y - layout.lift :, x:][rank]).all()
    assert (player.pixels()[y - layout.lift :, x:][rank] != carried).any()
    assert player.panel_is_fresh()
    send(pygame.MOUSEBUTTONUP, button=1, pos=(left + 2 * 20, top + 2 * 64))
    assert (player.pixels() == lifted).all()


def test_the_wheel_finds_the_second_page_of_the_settings(rig):
    player, _, send = rig
    player.choose("Settings")
    for notch in (-1, 1):
        for _ in range(9):
            send(pygame.MOUSEWHEEL, y=notch)
        assert ("Volume" in player.words()) == (notch < 0) != ("Passes" in player.words())


def test_left_handed_leaves_the_keys_alone(rig):
    player, _, send = rig
    player.change_setting("Left-handed")
    assert send(pygame.KEYDOWN, key=pygame.K_b, mod=0)["moves"] == 1


def test_the_drawn_buttons_can_be_clicked_and_losing_focus_lets_go(rig):
    player, shell, send = rig
    assert send(pygame.MOUSEBUTTONDOWN, button=1, pos=shell.buttons["b"].center)["moves"] == 1
    send(pygame.WINDOWFOCUSLOST)
    assert player.do("wait 2000")["moves"] == 1
