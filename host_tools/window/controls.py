"""Keyboard, mouse and gamepad, as the handheld's buttons and console commands."""

from collections.abc import Hashable

import pygame
from pygame._sdl2 import controller

from host_tools.remote.link import Handheld
from host_tools.window.shell import FULL_SCREEN, Shell

_KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "a",
    pygame.K_KP_ENTER: "a",
    pygame.K_SPACE: "a",
    pygame.K_a: "a",
    pygame.K_b: "b",
    pygame.K_d: "b",
    pygame.K_u: "select",
    pygame.K_BACKSPACE: "select",
    pygame.K_ESCAPE: "start",
    pygame.K_p: "start",
}
_COMMANDS = {pygame.K_h: "offer_hint", pygame.K_t: "tracker", pygame.K_f: "finish"}
_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_X: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_STICK_ON, _STICK_OFF = 20_000, 12_000
_SETTLE_MS = 15  # long enough for the game to see one input before the next


class Controls:
    def __init__(self, handheld: Handheld, shell: Shell) -> None:
        self._handheld = handheld
        self.shell = shell
        self.down: dict[Hashable, str] = {}  # each key or other input that holds a button
        self._pointing = self._typing = False  # the first: the mouse went down on the screen
        self._in_use = "own"  # the controls that the game's prompts name
        self.full_screen = False  # is what the player wants
        self.spent_ms = 0  # game time that inputs have used, for the caller to make up for
        self._pads: list[controller.Controller] = []
        controller.init()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._key(event.key, event.mod, getattr(event, "unicode", ""))
            case pygame.KEYUP:
                self._release(event.key)
            case pygame.MOUSEBUTTONDOWN:
                self._click(event.button, event.pos)
            case pygame.MOUSEMOTION if self._pointing:
                self._handheld.send("slide {} {}".format(*self._pixel_at(event.pos)))
            case pygame.MOUSEWHEEL if event.y:
                self._send("wheel up" if event.y > 0 else "wheel down")
            case pygame.MOUSEBUTTONUP:
                self._unclick(event.button, event.pos)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERBUTTONDOWN if event.button == pygame.CONTROLLER_BUTTON_Y:
                self._send("offer_hint")
            case pygame.CONTROLLERBUTTONDOWN:
                self._use("gamepad")
                self._press(("pad", event.button), _PAD.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._release(("pad", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                self._tilt(event.axis, event.value)
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:
                for source in list(self.down):
                    self._release(source)

    def _pixel_at(self, point: tuple[int, int]) -> tuple[int, int]:
        """The screen's pixel that is nearest to a point of the window."""
        screen = self.shell.screen
        scale = screen.width // self._handheld.width
        x, y = pygame.Rect(point, (1, 1)).clamp(screen).topleft
        return (x - screen.left) // scale, (y - screen.top) // scale

    def _key(self, key: int, modifiers: int, letter: str) -> None:
        was_typing, self._typing = self._typing, False
        self._use("keys")
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            if key in (pygame.K_q, pygame.K_w):
                pygame.event.post(pygame.Event(pygame.QUIT))
            elif key == pygame.K_y or (key == pygame.K_z and modifiers & pygame.KMOD_SHIFT):
                self._send("redo")
            elif key == pygame.K_z:
                self._press(key, "select")
        elif (letter and letter in "0123456789") or (was_typing and key == pygame.K_BACKSPACE):
            self._typing = True
            self._send(f"type {letter if letter.isdigit() else ''}")
        elif key == pygame.K_F11:
            self.full_screen = not self.full_screen
        elif key in _COMMANDS:
            self._send(_COMMANDS[key])
        else:
            self._press(key, _KEYS.get(key))

    def _click(self, button: int, point: tuple[int, int]) -> None:
        if button == pygame.BUTTON_RIGHT:
            self._press(("mouse", button), "b")
        elif button != pygame.BUTTON_LEFT:
            return
        elif self.shell.screen.collidepoint(point):
            self._pointing = True
            self._send("press {} {}".format(*self._pixel_at(point)))
        elif (name := self.shell.control_at(point)) in self.shell.buttons:
            self._press(("mouse", button), name)
        elif name == FULL_SCREEN:
            self.full_screen = not self.full_screen
        elif name:
            self._send(name)

    def _unclick(self, button: int, point: tuple[int, int]) -> None:
        self._release(("mouse", button))
        if button == pygame.BUTTON_LEFT and self._pointing:
            self._pointing = False
            self._send("lift {} {}".format(*self._pixel_at(point)))

    def _use(self, controls: str) -> None:
        if controls != self._in_use:
            self._in_use = controls
            self._send(f"controls {controls}")

    def _tilt(self, axis: int, value: int) -> None:
        source, name = ("stick", axis), _STICK[axis][value > 0]
        if abs(value) < _STICK_OFF or self.down.get(source) != name:
            self._release(source)
        if abs(value) > _STICK_ON:
            self._use("gamepad")
            self._press(source, name)

    def _press(self, source: Hashable, name: str | None) -> None:
        if name and source not in self.down:
            self.down[source] = name
            self._handheld.set_button(name, True)
            self._settle()

    def _release(self, source: Hashable) -> None:
        if source in self.down:
            self._handheld.set_button(self.down.pop(source), False)
            self._settle()

    def _send(self, command: str) -> None:
        self._handheld.send(command)
        self._settle()

    def _settle(self) -> None:
        self._handheld.advance(_SETTLE_MS)
        self.spent_ms += _SETTLE_MS
