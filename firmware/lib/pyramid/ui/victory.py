"""The win: a golden pyramid rises, course by course, under a shower of sparks."""

from __future__ import annotations

from pyramid.core import ledger as at
from pyramid.ui.platform import LEFT, RIGHT, START, A
from pyramid.ui.scene import fill
from pyramid.ui.screen import Screen, bar
from pyramid.ui.theme import AMBER, GOLD, IVORY, SPARK, UMBER
from pyramid.ui.words import count_words, time_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pyramid.ui.app import App
    from pyramid.ui.scene import Item

_COURSES = 7
_FRAMES = 20
_FRAME_MS = 90


class Victory(Screen):
    def __init__(self, app: App, fresh: bool) -> None:
        super().__init__(app)
        self.options = (
            ("New game", app.new_game),
            ("Play again", app.restart),
            ("Statistics", lambda: app.open("Statistics", app.resume)),
        )
        self._frame = 0 if fresh else _FRAMES
        self._ms = 0

    def press(self, button: int, repeats: int) -> None:
        if button == START:
            self.app.pause()
        elif button in (LEFT, RIGHT):
            self.step_choice(1 if button == RIGHT else -1)
        elif button == A and self._frame == _FRAMES and not repeats:
            self.options[self.choice][1]()
        self._frame = _FRAMES

    def tick(self, ms: int) -> bool:
        if self._frame == _FRAMES:
            return False
        self._ms += ms
        if self._ms >= _FRAME_MS:
            self._ms = 0
            self._frame += 1
            self.app.stale = True
        return True

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        frame = self._frame
        ground = layout.height - 2 * layout.line - 3 * layout.unit
        rise = layout.height // 16
        middle = layout.width // 2
        stones = []
        for course in range(min(frame, _COURSES)):
            half = (_COURSES - course) * rise * 6 // 5 - rise // 2
            y = ground - (course + 1) * rise
            ridge = half // 3
            stones.append(fill(middle - half, y, half + ridge, rise, GOLD))
            stones.append(fill(middle + ridge, y, half - ridge, rise, AMBER))
            stones.append(fill(middle - half, y, half + ridge, layout.unit, IVORY))
            stones.append(fill(middle - half, y + rise - 1, 2 * half, 1, UMBER))
        scene.set(0, stones)
        sparks = []
        for born in range(max(frame - 1, 2), min(frame + 1, _FRAMES - 1)):
            x = born * 137 % 100 * (layout.width - layout.card_w) // 100
            y = born * 61 % 100 * (ground - layout.card_h) // 100
            sparks.append(scene.sprite(SPARK + frame - born, x, y))
        scene.set(1, sparks)
        if frame >= _COURSES:
            scene.set(2, self._results())
        if frame == _FRAMES:
            scene.set(3, bar(scene, self._summary(), IVORY, self.options, self.choice))

    def _results(self) -> list[Item]:
        session = self.session
        game = session.game
        layout = self.scene.layout
        text = self.scene.text
        middle = layout.width // 2
        y = layout.height // 32
        score = count_words(game.moves, "move", "moves")
        if session.values[at.SHOW_CLOCK]:
            score += " in " + time_words(session.ledger.clock_ms // 1000)
        passes = count_words(game.pass_number, "pass", "passes")
        fewest = session.fewest_passes()
        if fewest:
            passes += ", the fewest!" if fewest == game.pass_number else ", fewest is %d" % fewest
        title = "New record!" if session.beat_record else "You win!"
        return [
            text(title, middle + layout.unit, y + layout.unit, UMBER, 1, 2),
            text(title, middle, y, GOLD, 1, 2),
            text(score, middle, y + 2 * (layout.line + layout.unit), IVORY, 1),
            text(passes, middle, y + 3 * (layout.line + layout.unit), IVORY, 1),
        ]

    def _summary(self) -> str:
        values = self.session.values
        game = self.session.game
        streak = values[at.stats_row(game.passes, game.open_rules) + at.STREAK]
        return "Won %s help. Streak: %d" % ("with" if values[at.HELPED] else "without", streak)
