"""The settings."""

from __future__ import annotations

from micropython import const

from pyramid.core import ledger
from pyramid.ui import sound
from pyramid.ui.drawing.words import GRADE_WORDS, LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import LEFT, RIGHT
from pyramid.ui.screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage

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
    ("Brightness", ledger.BRIGHTNESS, ("1", "2", "3", "4", "5"), "More settings follow"),
    ("No guessing", ledger.NO_GUESS, _OFF_ON, "Deals won with a pass to spare"),
    ("Lesson", ledger.LESSON, _OFF_ON, "Prompts that teach the game"),
    ("Animation", ledger.STILL, ("On", "Off"), ""),
    ("Kings leave alone", ledger.AUTO_KINGS, _OFF_ON, "After each move of yours"),
    ("Held B stops", ledger.STOP_AT_MATCH, _OFF_ON, "At a card that has a match"),
    ("Left-handed", ledger.LEFT_HANDED, _OFF_ON, "D-pad and buttons trade jobs"),
    ("Volume", ledger.QUIET, ("Normal", "Quiet"), "On a board that has a speaker"),
)
_DEALING = (ledger.PASSES, ledger.OPEN_RULES, ledger.SOLVABLE, ledger.GRADE, ledger.NO_GUESS)


class Settings(Menu):
    name = "settings"
    visible = 8

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._before = self._deal_settings()
        action = self._next
        self.options = [(setting[0], action) for setting in _SETTINGS]

    def act(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT) and not repeats:
            self._next(-1 if button == LEFT else 1)
        super().act(button, repeats)

    def value(self, index: int) -> str:
        _, setting, words, _ = _SETTINGS[index]
        value = str(words[min(self.session.get(setting), len(words) - 1)])
        return LEFT_SIGN + value + RIGHT_SIGN if index == self.choice else value

    def draw(self) -> None:
        self.heading("Settings")
        items = self.rows()
        items.append(self.footer(self._remark()))
        self.scene.set(1, items)

    def _next(self, by: int = 1) -> None:
        _, index, words, _ = _SETTINGS[self.choice]
        session = self.session
        value = (min(session.get(index), len(words) - 1) + by) % len(words)
        if not words[value]:
            value += by
        wanted = [value if other == index else session.get(other) for other in _DEALING]
        session.owe_redeal(wanted != self._before)
        session.set(index, value)
        self.stage.sound.play(sound.SELECT)

    def _remark(self) -> str:
        session = self.session
        _, index, _, remark = _SETTINGS[self.choice]
        clash = session.get(ledger.NO_GUESS) and session.get(ledger.PASSES) == 1
        if clash and index in (ledger.PASSES, ledger.NO_GUESS):
            return "One pass has none to look first"
        changed = index in _DEALING and self._deal_settings() != self._before
        return "From the next game on" if changed and not session.can_redeal() else remark

    def _deal_settings(self) -> list[int]:
        return [self.session.get(index) for index in _DEALING]

    def leave(self) -> None:
        session = self.session
        if self._deal_settings() != self._before and session.can_redeal():
            self.stage.start(session.redeal)
        else:
            self.stage.back()
        session.saver.flush()
