import pygame
import pytest

from host_tools.window.controls import Controls
from host_tools.window.shell import Shell
from tests.game.player import Player


@pytest.fixture
def rig():
    player, shell = Player("deal=6"), Shell(320, 256)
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


def test_the_drawn_buttons_can_be_clicked_and_losing_focus_lets_go(rig):
    player, shell, send = rig
    assert send(pygame.MOUSEBUTTONDOWN, button=1, pos=shell.buttons["b"].center)["moves"] == 1
    send(pygame.WINDOWFOCUSLOST)
    assert player.do("wait 2000")["moves"] == 1
