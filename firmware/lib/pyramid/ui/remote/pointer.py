"""Turns fingers, the mouse and the wheel into choices, by the targets that each screen declares.

A board has none of these, and loads this only if a PC points at it. docs/protocol.md has the
commands.
"""

from __future__ import annotations

from micropython import const

from pyramid.ui import catalog
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import IVORY
from pyramid.ui.remote.requests import number
from pyramid.ui.table.targets import Hand

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.remote.console import Console
    from pyramid.ui.screen import Screen, Target
    from pyramid.ui.screens.deal import Deal
    from pyramid.ui.table.table import Table

_DOUBLE_TAP_MS = const(500)  # from the end of the first tap to the start of the second
_RIM_LAYER = const(6)  # over all of the screen's own


def targets_of(screen: Screen) -> list[Target]:
    """Each is cut to the part of it that no cover hides. One that is mostly hidden is left out."""
    layout = screen.scene.layout
    least = layout.finger
    covers: list[tuple[int, int, int, int]] = []
    found: list[Target] = []
    for label, box, choice, do in screen.targets():
        left, top, right, bottom = box[:4]
        for x1, y1, x2, y2 in covers:
            if x1 <= (left + right) // 2 < x2 and y1 < bottom and y2 > top:
                top, bottom = (top, y1) if y1 - top > bottom - y2 else (y2, bottom)
        if do is None:
            covers.append(box[:4])
            found.append((label, box, choice, do))
        elif bottom - top >= min(least, box[3] - box[1]):
            found.append((label, fill(left, top, right - left, bottom - top, 0), choice, do))
    return found


def listed(screen: Screen) -> list[dict[str, object]]:
    """Those that are offered to the player, as the line `targets` gives them."""
    return [
        {"label": label, "box": [box[0], box[1], box[2] - box[0], box[3] - box[1]]}
        for label, box, _, _ in targets_of(screen)
        if label
    ]


class Pointer:
    def __init__(self, console: Console) -> None:
        """What it chooses is left with the console, to be done."""
        self._console = console
        self._app = console.app
        self._navigator = console.app.navigator
        self._screen: Screen | None = None  # on which the finger is down
        self._target: Target | None = None  # under it, until it moves away
        self._start = self._last = self._tap = (0, 0)
        self._gesture = ""  # once it has moved: "carry", "scroll" or "swipe"
        self._is_scripted = False
        self._soon_ms = 0  # for which the next tap would be the second of a double tap
        self._before: list[object] = []  # the marks of the targets that the last tap saw

    def is_down(self) -> bool:
        return self._screen is not None

    def tick(self, ms: int) -> None:
        self._soon_ms = max(0, self._soon_ms - min(ms, 50))  # a long step was spent on the tap

    def rest(self) -> None:
        """The game has come to rest. A script's next line comes now, however long that took."""
        if self._is_scripted:
            self._soon_ms = _DOUBLE_TAP_MS
        self._is_scripted = False

    def obey(self, command: str, words: list[str]) -> None:
        if command == "type":  # a digit of a deal's number, or with none, a backspace
            digit = number(" ".join(words), 0, 9) if words else -1
            if self._app.power.wake():
                self._type(digit)
        elif command in ("cancel", "draw", "offer_hint", "wheel"):
            if words not in ((["up"], ["down"]) if command == "wheel" else ([],)):
                raise ValueError("Write it as: " + command.replace("wheel", "wheel up, or down"))
            self._app.power.wake()
            self.cancel()
            self._obey_plain(command, words)
        elif len(words) != 2:
            raise ValueError("Write it as: %s X Y" % command)
        else:
            x, y = number(words[0], 0, 999), number(words[1], 0, 999)
            self._console.action = lambda: self._point(command, x, y)

    def _obey_plain(self, command: str, words: list[str]) -> None:
        screen = self._navigator.screen()
        hand = self._hand()
        if command == "wheel" and not screen.is_asking():
            by = 1 if words == ["down"] else -1
            if not screen.scroll(by * screen.scene.layout.height // 10):
                screen.turn(by)
        elif command == "draw" and hand:
            self._console.action = hand.draw
        elif command == "offer_hint" and hand:
            self._console.action = hand.offer_hint

    def _point(self, command: str, x: int, y: int) -> None:
        hand = self._hand()
        if command == "drag":
            if hand:
                hand.carry(x, y)
        elif command == "slide":
            self._slide(x, y)
        elif command == "lift":
            self._slide(x, y)
            self._lift(x, y)
        elif not self._app.power.wake():
            return
        elif command == "drop":
            if hand:
                self._console.action = lambda: hand.drop(x, y)
        else:
            self._press(x, y)
            if command == "touch":
                self._lift(x, y)
                self._is_scripted = self._soon_ms > 0

    def _press(self, x: int, y: int) -> None:
        self.cancel()
        self._screen = screen = self._navigator.screen()
        self._start = self._last = x, y
        target = _under(screen, x, y)
        if target and self._is_second_half(screen, target, x, y):
            target = None
        self._target = target
        self._light(target[1] if target and target[0] else None)

    def _slide(self, x: int, y: int) -> None:
        screen = self._screen
        if screen is not self._navigator.screen():
            self.cancel()
            return
        across, down = x - self._start[0], y - self._start[1]
        hand = self._hand()
        if not self._gesture and max(abs(across), abs(down)) > screen.scene.layout.card_w // 5:
            stop = self._target[2] if hand and self._target else None
            self._gesture = "scroll" if abs(down) > abs(across) else "swipe"
            if hand and stop is not None and hand.pick_up(stop):
                self._gesture = "carry"
            self._target = None
            self._light(None)
        if hand and self._gesture == "carry":
            hand.carry(x, y)
        elif self._gesture == "scroll" and not screen.is_asking():
            screen.scroll(self._last[1] - y)
        if self._gesture:
            self._last = x, y

    def _lift(self, x: int, y: int) -> None:
        screen, target, gesture = self._screen, self._target, self._gesture
        self._screen = self._target = None
        self._gesture = ""
        if not screen:
            return
        self._light(None)
        hand = self._hand()
        across = x - self._start[0]
        if hand and gesture == "carry":
            self._console.action = lambda: hand.drop(x, y)
        elif gesture == "swipe":
            if abs(across) > screen.scene.layout.width // 10 and not screen.is_asking():
                screen.turn(1 if across < 0 else -1)
        elif not gesture:
            now = _under(screen, *self._start)
            if target and now and target[:2] == now[:2]:  # it has not changed under the finger
                self._tap, self._soon_ms = (x, y), _DOUBLE_TAP_MS
                self._before = [self._mark(seen) for seen in targets_of(screen)]
                self._fire(screen, now)

    def cancel(self) -> None:
        """Drop the gesture that is under way. Nothing fires."""
        state = self._navigator.state
        if state.carried:
            state.carried = []
            state.moved = True
        self._screen = self._target = None
        self._gesture = ""
        self._light(None)

    def _fire(self, screen: Screen, target: Target) -> None:
        _, _, choice, do = target
        if choice is not None:
            screen.choice = choice
        if isinstance(do, int):
            self._console.holding = do
        else:
            self._console.action = do

    def _is_second_half(self, screen: Screen, target: Target, x: int, y: int) -> bool:
        """Whether this is a double tap, on something that its first half brought up."""
        near = max(abs(x - self._tap[0]), abs(y - self._tap[1])) < screen.scene.layout.line
        return self._soon_ms > 0 and near and self._mark(target) not in self._before

    def _mark(self, target: Target) -> object:
        """What tells it from others. Cards are alike: one often follows another in one spot."""
        navigator = self._navigator
        if navigator.on_table() and (target[2] is not None or not target[0]):
            return "card"
        return navigator.name, target[0], target[1]

    def _light(self, box: Item | None) -> None:
        scene = self._navigator.scene
        if len(scene.layers) == _RIM_LAYER:
            scene.layers.append([])
        items = []
        if box:
            x, y, right, bottom = box[:4]
            pen = min(scene.layout.unit, 2)
            for at in (y, bottom - pen):
                items.append(fill(x + pen, at, right - x - 2 * pen, pen, IVORY))
            for at in (x, right - pen):
                items.append(fill(at, y + pen, pen, bottom - y - 2 * pen, IVORY))
        scene.set(_RIM_LAYER, items)

    def _hand(self) -> Hand | None:
        """For the table, if that is showing and in play."""
        if not self._navigator.on_table() or self._navigator.session.game.is_won():
            return None
        table: Table = self._navigator.screen()  # type: ignore[assignment]
        return Hand(table)

    def _type(self, digit: int) -> None:
        navigator = self._navigator
        if digit >= 0 and navigator.screen().name in ("table", "pause"):
            navigator.open(catalog.deal)
        if navigator.screen().name == "deal":
            deal: Deal = navigator.screen()  # type: ignore[assignment]
            deal.type(digit)


def _under(screen: Screen, x: int, y: int) -> Target | None:
    for target in targets_of(screen):
        left, top, right, bottom = target[1][:4]
        if left <= x < right and top <= y < bottom:
            return target if target[3] is not None else None
    return None
