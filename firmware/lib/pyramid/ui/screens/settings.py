"""The settings."""

from __future__ import annotations

from micropython import const

from pyramid.core import ledger
from pyramid.ui import sound
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.words import GRADE_WORDS, HELP_COST, LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import LEFT, OWN, RIGHT
from pyramid.ui.prompts import says
from pyramid.ui.screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.screen import Stage, Target

_OFF_ON = ("Off", "On")
# A label, its value's index, the words for its values (None for one that it skips), a remark.
_SETTINGS = (
    ("Passes", ledger.PASSES, ("Unlimited", "1", None, "3"), "Times through the stock"),
    ("Rules", ledger.OPEN_RULES, ("Classic", "Open"), "Open: play the stock's top too"),
    ("Only solvable deals", ledger.SOLVABLE, _OFF_ON, "Each deal is proven winnable"),
    ("Grade", ledger.GRADE, GRADE_WORDS, "How hard solvable deals are"),
    ("Clock", ledger.SHOW_CLOCK, ("Hidden", "Shown"), "It runs from the first move"),
    ("Lamp", ledger.LAMP, _OFF_ON, "Shows if you can still win"),
    ("Sound", ledger.SOUND, _OFF_ON, ""),
    ("Brightness", ledger.BRIGHTNESS, ("1", "2", "3", "4", "5"), ""),
    ("No guessing", ledger.NO_GUESS, _OFF_ON, "Deals won with a pass to spare"),
    ("Lesson", ledger.LESSON, _OFF_ON, "Prompts that teach the game"),
    ("Animation", ledger.STILL, ("On", "Off"), ""),
    ("Kings leave alone", ledger.AUTO_KINGS, _OFF_ON, "After each move of yours"),
    ("Held {b} stops", ledger.STOP_AT_MATCH, _OFF_ON, "At a card that has a match"),
    ("Left-handed", ledger.LEFT_HANDED, _OFF_ON, "D-pad and buttons trade jobs"),
    ("Volume", ledger.QUIET, ("Normal", "Quiet"), ""),
)
_DEALING = (ledger.PASSES, ledger.OPEN_RULES, ledger.SOLVABLE, ledger.GRADE, ledger.NO_GUESS)


class Settings(Menu):
    name = "settings"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._before = self._deal_settings()
        self._rows = [row for row in _SETTINGS if self._has_effect(row[1])]
        action = self._next
        self.options = [
            (says(stage, row[0]) if "{" in row[0] else row[0], action) for row in self._rows
        ]

    def act(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT) and not repeats:
            self._next(-1 if button == LEFT else 1)
        super().act(button, repeats)

    def value(self, index: int) -> str:
        _, setting, words, _ = self._rows[index]
        value = str(words[min(self.session.get(setting), len(words) - 1)])
        has_arrows = index == self.choice and not self.scene.layout.tall
        return LEFT_SIGN + value + RIGHT_SIGN if has_arrows else value

    def remark(self, index: int) -> str:
        session = self.session
        _, setting, _, remark = self._rows[index]
        clash = session.get(ledger.NO_GUESS) and session.get(ledger.PASSES) == 1
        if clash and setting in (ledger.PASSES, ledger.NO_GUESS):
            return "One pass has none to look first"
        if session.level and setting in (ledger.LAMP, ledger.LESSON):
            return "In a level it " + HELP_COST
        if setting == ledger.SOUND and not self.stage.platform.has_volume:
            return "This board has no speaker"
        if session.pack and setting in _DEALING:
            return "For free play, not this pack"
        changed = setting in _DEALING and self._deal_settings() != self._before
        return "From the next game on" if changed and not session.can_redeal() else remark

    def draw(self) -> None:
        self.paper.heading("Settings")
        self.draw_rows()

    def offers(self) -> Iterator[Target]:
        """The lit row's value has an arrow at each end."""
        for label, box, choice, do in super().offers():
            if choice == self.choice and not self.scene.layout.tall:
                reach = self.scene.art.measure(self.value(self.choice)) // 2
                middle = box[2] - self.paper.margin - reach
                rows = box[3] - box[1]
                left = middle - reach - self.scene.layout.line
                yield "Previous value", fill(left, box[1], middle - left, rows, 0), choice, LEFT
                yield "Next value", fill(middle, box[1], reach + 1, rows, 0), choice, RIGHT
            yield label, box, choice, do

    def leave(self) -> None:
        session = self.session
        if session.get(ledger.REDEAL) and session.can_redeal():
            self.stage.start(session.redeal)
        else:
            self.stage.back()
        session.saver.flush()

    def _has_effect(self, setting: int) -> bool:
        platform = self.stage.platform
        if setting in (ledger.BRIGHTNESS, ledger.LEFT_HANDED):
            return platform.controls == OWN
        if setting == ledger.STOP_AT_MATCH:
            return not self.by_touch
        return platform.has_volume or setting != ledger.QUIET

    def _next(self, by: int = 1) -> None:
        _, index, words, _ = self._rows[self.choice]
        session = self.session
        value = (min(session.get(index), len(words) - 1) + by) % len(words)
        if not words[value]:
            value += by
        wanted = [value if other == index else session.get(other) for other in _DEALING]
        session.owe_redeal(wanted != self._before)
        session.set(index, value)
        self.stage.sound.play(sound.SELECT)

    def _deal_settings(self) -> list[int]:
        return [self.session.get(index) for index in _DEALING]
