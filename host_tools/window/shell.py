"""A drawing of the handheld around its screen, with the PC's key beside each button."""

from collections.abc import Iterable

import pygame

from host_tools.art.font import glyph_masks
from host_tools.art.pen import rectangles

SIDE, ABOVE, BELOW = 190, 44, 78  # the case around the screen, in window pixels
FULL_SCREEN = "full screen"
_FINE = 3  # it is drawn this much larger and then shrunk, for smooth edges
_DESK, _CASE, _RIM, _BEZEL = "#1c1a2c", "#e4c48c", "#b89058", "#14122e"
_CAP, _CAP_DOWN, _PRINT, _GOLD = "#27449c", "#18a8a0", "#6c4428", "#ffc840"
_KEYS = {"a": "Enter, Space", "b": "Draw: B", "select": "Undo: Ctrl+Z", "start": "Pause: Esc"}


class Shell:
    def __init__(self, width: int, height: int, desk: tuple[int, int] = (0, 0)) -> None:
        """The screen's size is given. On a `desk` that is larger, the case lies in the middle."""
        face = max(width, 400), max(height, 280)
        self._case = pygame.Rect(0, 0, face[0] + 2 * SIDE, face[1] + ABOVE + BELOW)
        self.size = max(desk[0], self._case.width), max(desk[1], self._case.height)
        self._case.center = self.size[0] // 2, self.size[1] // 2
        self._face = pygame.Rect((self._case.left + SIDE, self._case.top + ABOVE), face)
        self.screen = _around(*self._face.center, width, height)
        self._font = glyph_masks(320)
        left, right = self._case.left + SIDE // 2 - 3, self._case.right - SIDE // 2 + 3
        y = self.screen.centery - self._face.height // 10
        low = min(y + 135, self._case.bottom - 62)
        self.buttons = {
            "up": _around(left, y - 38, 40, 40),
            "down": _around(left, y + 38, 40, 40),
            "left": _around(left - 38, y, 40, 40),
            "right": _around(left + 38, y, 40, 40),
            "a": _around(right + 26, y - 30, 56, 56),
            "b": _around(right - 34, y + 26, 56, 56),
            "select": _around(left, low, 76, 24),
            "start": _around(right, low, 76, 24),
        }
        self.labels: dict[str, pygame.Rect] = {}  # by the button or the command of each
        self._at_rest, self._pressed = self._draw(False), self._draw(True)

    def control_at(self, point: tuple[int, int]) -> str | None:
        """The button or console command that a click stands for."""
        boxes = [*self.buttons.items(), *self.labels.items()]
        return next((name for name, box in boxes if box.collidepoint(point)), None)

    def paint(self, window: pygame.Surface, down: Iterable[str]) -> None:
        window.blit(self._at_rest)
        for name in down:
            window.blit(self._pressed, self.buttons[name], self.buttons[name])

    def _draw(self, down: bool) -> pygame.Surface:
        fine = pygame.Surface((self.size[0] * _FINE, self.size[1] * _FINE))
        fine.fill(_DESK)

        def slab(box: pygame.Rect, colour: str, radius: int) -> None:
            large = pygame.Rect([side * _FINE for side in box])
            pygame.draw.rect(fine, colour, large, border_radius=radius * _FINE)

        case = self._case.inflate(-12, -16).move(0, -2)
        slab(case.move(0, 5), _RIM, 56)
        slab(case, _CASE, 56)
        slab(self._face.inflate(36, 36), _RIM, 18)
        slab(self._face.inflate(32, 32), _BEZEL, 16)
        cross = (
            self.buttons["up"].union(self.buttons["down"]),
            self.buttons["left"].union(self.buttons["right"]),
        )
        caps = [(box, 7) for box in cross]
        caps += [(self.buttons[name], 28) for name in _KEYS]
        for box, radius in caps:
            slab(box.inflate(8, 8).move(0, 2), _RIM, radius + 4)
        for box, radius in caps:
            slab(box.move(0, 3), _BEZEL, radius)
        for box, radius in caps:
            slab(box, _CAP_DOWN if down else _CAP, radius)
        surface = pygame.transform.smoothscale(fine, self.size)
        self._label(surface)
        return surface

    def _label(self, surface: pygame.Surface) -> None:
        buttons = self.buttons
        for name, sign in (("up", "\x0e"), ("down", "\x0f"), ("left", "\x06"), ("right", "\x07")):
            self.print(surface, sign, buttons[name].center, _GOLD)
        self.print(surface, "Arrows", (buttons["up"].centerx, buttons["up"].top - 18), _PRINT)
        for name, keys in _KEYS.items():
            box = buttons[name]
            self.print(surface, name.capitalize(), box.center, _GOLD, 2 if len(name) == 1 else 1)
            spot = (
                (box.centerx - 14, box.top - 16) if name == "a" else (box.centerx, box.bottom + 19)
            )
            self.labels[name] = self.print(surface, keys, spot, _PRINT)
        y = self._face.bottom + 40
        self.print(surface, "P Y R A M I D", (self.screen.centerx, y), _CAP, 2)
        for name, words, x in (
            ("redo", "Redo: Ctrl+Y", self._face.left - 85),
            ("offer_hint", "Hint: H", self._face.left + 30),
            ("tracker", "Tracker: T", self._face.right - 30),
            (FULL_SCREEN, "Full screen: F11", self._face.right + 95),
        ):
            self.labels[name] = self.print(surface, words, (x, y), _PRINT)

    def print(
        self,
        surface: pygame.Surface,
        text: str,
        centre: tuple[int, int],
        colour: str,
        scale: int = 1,
    ) -> pygame.Rect:
        """Returns the room round the words that counts as a click on them."""
        masks = [self._font[ord(letter)] for letter in text]
        width = (sum(mask.width + 1 for mask in masks) - 1) * scale
        x = centre[0] - width // 2
        for mask in masks:
            for x1, y1, x2, y2 in rectangles(mask):
                box = (
                    x + x1 * scale,
                    centre[1] + (y1 - 6) * scale,
                    (x2 - x1) * scale,
                    (y2 - y1) * scale,
                )
                surface.fill(colour, box)
            x += (mask.width + 1) * scale
        return _around(*centre, width + 12, 24 * scale)


def _around(x: int, y: int, width: int, height: int) -> pygame.Rect:
    return pygame.Rect(x - width // 2, y - height // 2, width, height)
