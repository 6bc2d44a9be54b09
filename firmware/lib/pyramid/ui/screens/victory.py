"""The win: a golden pyramid rises, or a level's stars come out, under a shower of sparks."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.ledger import FREE, JOURNEY, PRIZES, RUN, SHOW_CLOCK, STILL
from pyramid.ui import catalog
from pyramid.ui.drawing import theme
from pyramid.ui.drawing.panel import option_boxes, panel
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.words import HELP_COST, STAR_SIGN, count_words, game_words, time_words
from pyramid.ui.platform import LEFT, RIGHT, START, A, B
from pyramid.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.session import Session
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Option, Options, Stage, Target

    # A title, lines to go under the score, the stars or -1, the panel's line, and its options.
    Outcome = tuple[str, list[str], int, str, Options]

_COURSES = const(7)
_FRAMES = const(20)
_FRAME_MS = const(90)
_FRAMES_TO_A_STAR = const(4)
_GUARD_MS = const(400)  # presses that come faster than this were meant for the table
_WIN = (95, 587, 622, 740, 784, 880, 0, 880, 932, 1109, 1175, 1175, 1175)


class Victory(Screen):
    def __init__(self, stage: Stage, fresh: bool) -> None:
        super().__init__(stage)
        self.scene.set_scenery(self.session.scenery())
        self._title, self._lines, self._stars, self._summary, self.options = _outcome(stage)
        self._frame = 0 if fresh and not self.session.get(STILL) else _FRAMES
        self.guard_ms = _GUARD_MS if fresh else 0
        self._ms = 0
        self._results: list[Item] = []
        if fresh:
            stage.sound.play(_WIN)

    def press(self, button: int, repeats: int) -> None:
        if button == START:
            self.stage.open(catalog.pause)
        elif self.guard_ms:
            self.guard_ms = _GUARD_MS
        elif button in (LEFT, RIGHT):
            self.choice = (self.choice + (1 if button == RIGHT else -1)) % len(self.options)
        elif button == A and not repeats:
            self.options[self.choice][1]()
        self._frame = _FRAMES

    def tick(self, ms: int) -> bool:
        ms = min(ms, _FRAME_MS)  # a long step was spent painting
        if self._frame == _FRAMES:
            self.guard_ms = max(0, self.guard_ms - ms)
            return bool(self.guard_ms)
        self._ms += ms
        if self._ms >= _FRAME_MS:
            self._ms = 0
            self._frame += 1
            self.stage.refresh()
        return True

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        frame = self._frame
        ground = layout.plinth + 2 * layout.unit + 1
        scene.set(0, self._stones(ground) if self._stars < 0 else self._star_items())
        sparks = []
        for born in range(max(frame - 2, 2), min(frame + 1, _FRAMES - 2)):
            x = born * 137 % 100 * (layout.width - layout.card_w) // 100
            y = born * 61 % 100 * (ground - layout.card_h) // 100
            sparks.append(scene.sprite(theme.SPARK + frame - born, x, y))
        scene.set(1, sparks)
        if not self._results:
            self._results = self._words()
            scene.set(2, self._results)
        if frame == _FRAMES:
            scene.set(3, panel(scene, self._summary, theme.IVORY, self.options, self.choice))
            if layout.tall:
                from pyramid.ui.tall.widgets import MENU_ICON, corner

                scene.set(4, corner(MENU_ICON))

    def targets(self) -> Iterator[Target]:
        layout = self.scene.layout
        if self._frame < _FRAMES:
            yield "Skip", fill(0, 0, layout.width, layout.height, 0), None, B
            return
        for choice, box in enumerate(option_boxes(self.scene, self.options, layout.height)):
            yield self.options[choice][0], box, choice, A
        if layout.tall:
            from pyramid.ui.tall.widgets import CORNER

            yield "Menu", CORNER, None, START

    def _words(self) -> list[Item]:
        session = self.session
        layout = self.scene.layout
        text = self.scene.text
        middle = layout.width // 2
        pitch = layout.lead + layout.unit * (1 + layout.tall)
        y = layout.height // 9 if layout.tall else 2 * layout.unit
        scale = 2 + 2 * layout.tall
        items = [
            text(self._title, middle + layout.unit, y + layout.unit, theme.UMBER, 1, scale),
            text(self._title, middle, y, theme.GOLD, 1, scale),
        ]
        y += pitch * (1 + layout.tall)
        moves = count_words(session.game.moves, "move", "moves")
        tally = "%d points, %s" % (session.score(), moves)
        if session.get(SHOW_CLOCK):
            tally += ", " + time_words(session.ledger.clock_ms // 1000)
        for line in [tally] + self._lines:
            y += pitch
            items.append(text(line, middle, y, theme.IVORY, 1))
        beaten = session.new_records
        if beaten:
            y += pitch + layout.unit
            words = "Fewest moves" if beaten == ["moves"] else "Best " + ", ".join(beaten)
            record = text(
                words + "!",
                middle,
                y + (pitch - layout.line + 1) // 2 + layout.tall,
                theme.NIGHT,
                1,
            )
            margin = 3 * layout.unit
            width = record[2] - record[0] + 2 * margin
            items += [fill(record[0] - margin, y, width, pitch, theme.GREEN), record]
        return items

    def _stones(self, ground: int) -> list[Item]:
        layout = self.scene.layout
        rise = min(layout.height // 20, layout.width // 17)
        middle = layout.width // 2
        stones = []
        for course in range(min(self._frame, _COURSES)):
            half = (_COURSES - course) * rise * 6 // 5 - rise // 2
            y = ground - (course + 1) * rise
            ridge = half // 3
            stones.append(fill(middle - half, y, half + ridge, rise, theme.GOLD))
            stones.append(fill(middle + ridge, y, half - ridge, rise, theme.AMBER))
            stones.append(fill(middle - half, y, half + ridge, layout.unit, theme.IVORY))
            stones.append(fill(middle - half, y + rise - 1, 2 * half, 1, theme.UMBER))
        return stones

    def _star_items(self) -> list[Item]:
        """Three stars, the middle one highest. Those that were earned light one by one."""
        layout = self.scene.layout
        size = layout.card_w
        items = []
        for star in range(3):
            x = (layout.width - size) // 2 + (star - 1) * size * 5 // 4
            y = layout.height // 2 + size // 4 * (star != 1)
            since = self._frame - (star + 1) * _FRAMES_TO_A_STAR if star < self._stars else -1
            items.append(self.scene.sprite(theme.BIG_STAR + (since >= 0), x, y))
            if 0 <= since < 3:
                items.append(self.scene.sprite(theme.SPARK + since, x, y))
        return items


def _outcome(stage: Stage) -> Outcome:
    """What it says and offers in this mode. Each borrows what it needs to work that out."""
    session = stage.session
    again = "Play again", stage.restart
    return (_free, _level, _day, _board, _pack)[session.mode](stage, session, again)


def _free(stage: Stage, session: Session, again: Option) -> Outcome:
    with Borrowed():
        from pyramid.core.play.free import streak
    game = session.game
    passes = count_words(game.pass_number, "pass", "passes")
    fewest = session.record.fewest_passes if session.record else 0  # under classic rules
    if game.pass_number == 1:
        fewest = 1
    if fewest == 1 or (fewest and not game.rules.open):
        passes += ", the fewest!" if fewest == game.pass_number else ", fewest is %d" % fewest
    lines = [passes, "Deal %d" % game.deal if game.deal else "Your own deck"]
    summary = "Won %s help. " % ("with" if session.helped else "without")
    summary += "Streak: %d" % streak(session) if session.win_counted else "Practice"
    options = (
        ("New game", lambda: stage.start(session.new_game)),
        again,
        ("Statistics", lambda: stage.open(catalog.statistics)),
    )
    return "New record!" if session.new_records else "You win!", lines, -1, summary, options


def _level(stage: Stage, session: Session, again: Option) -> Outcome:
    with Borrowed():
        from pyramid.core.deals.levels import region_of
        from pyramid.core.play.journey import stars_earned
        from pyramid.ui.journey import nile
    number = session.level
    stars = stars_earned(session)
    region = region_of(number)
    levels = list(nile.levels_at(region))
    par = nile.par_words(session, number)
    taken = session.game.moves if "move" in par else session.game.pass_number
    lines = ["%s, you took %d" % (par, taken) if par.startswith("Par") else par]
    summary = (
        "Help " + HELP_COST,
        "Over par, which costs 1" + STAR_SIGN,
        "Unaided and within par!",
    )
    at = levels.index(number)
    unwon = [level for level in levels[at:] + levels[:at] if not session.stars(level)]
    if unwon:
        onward = "Next level", lambda: stage.start(session.start, JOURNEY, unwon[0])
    elif session.get(PRIZES) >> region - 1 & 1:
        lines.append(nile.name_of(session, region) + " is finished!")
        onward = "Your prize", lambda: stage.open(catalog.prize, region)
    else:
        onward = "Levels", lambda: stage.open(catalog.region, region)
    is_open, opened = nile.gates(session)
    if opened:
        lines.append(opened + " is now open!")
    to_map = "Map", lambda: stage.open(catalog.journey_map)
    # A link opens any level, but not the rest of a locked region.
    options = (onward, again, to_map) if is_open or not unwon else (to_map, again)
    return game_words(JOURNEY, number), lines, stars, summary[stars - 1], options


def _day(stage: Stage, session: Session, again: Option) -> Outcome:
    """The streak is the calendar's. An earlier day may belong to another, which has ended."""
    with Borrowed():
        from pyramid.core.play.daily import streak
    today = stage.platform.today()
    days = streak(session, session.number)[0]
    lines = ["The deal of " + game_words(session.mode, session.number)]
    if days > 1:
        lines.append("%d days in a row" % days)
    options = (
        ("Calendar", lambda: stage.open(catalog.calendar)),
        again,
        ("Free play", lambda: stage.start(session.new_game)),
    )
    day = max(today, session.number) if today >= 0 else session.number
    summary = "Streak %d, best %d" % streak(session, day)
    return "Day won!", lines, -1, summary, options


def _board(stage: Stage, session: Session, again: Option) -> Outcome:
    with Borrowed():
        from pyramid.core.play.history import top_runs
    board = session.number
    lines = ["Run total %d" % (session.banked() + session.score())]
    options: list[Option] = [("Top five", lambda: stage.open(catalog.run))]
    summary = "The run is over"
    if not session.run_over:
        options.insert(0, ("Next board", stage.next_board))
        best = top_runs(session)
        summary = "Your best run: %d" % best[0][0] if best else "The run goes on"
    return game_words(RUN, board), lines, -1, summary, options


def _pack(stage: Stage, session: Session, again: Option) -> Outcome:
    with Borrowed():
        from pyramid.core.play.packs import outcome
    name = stage.scene.art.fit(session.pack, stage.scene.layout.width * 15 // 16)
    summary, finished = outcome(session)
    packs = "Packs", lambda: stage.open(catalog.packs)
    if finished:
        free_play = "Free play", lambda: stage.start(session.start, FREE, 0)
        return "Pack won!", [name], 3, summary, (packs, again, free_play)
    onward = "Next deal" if name else "New game", lambda: stage.start(session.new_game)
    return "You win!", [name, "Deal %d" % session.game.deal], -1, summary, (onward, again, packs)
