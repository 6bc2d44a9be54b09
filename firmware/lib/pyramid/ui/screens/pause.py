"""The pause menu: three tabs, which left and right turn."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import TRACKING
from pyramid.ui import catalog
from pyramid.ui.drawing.scene import NOTHING, fill
from pyramid.ui.drawing.theme import AMBER, CORAL, GOLD, IVORY, NIGHT, SLATE
from pyramid.ui.drawing.words import HELP_COST, LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import DOWN, LEFT, RIGHT, UP, A, B
from pyramid.ui.screen import HINT, OFFER_REWIND, REDO, SHOW_WIN, TRACKER
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Action, Stage, Target

_TAB = const(10)  # `choice` is this many times the tab, plus the row


class Row:
    def __init__(
        self, label: str, do: Action, remark: str = "", aside: str = "", is_help: bool = False
    ) -> None:
        self.label = label
        self.do = do
        self.remark = remark
        self.aside = aside
        self.is_help = is_help  # so a run bars it


class Pause(Sheet):
    name = "pause"
    foot_button = B

    def __init__(self, stage: Stage) -> None:
        from pyramid.ui.prompts import says  # here, so that the menu does not hold it

        super().__init__(stage)
        session = self.session
        self._titles = "Paused" if session.saver.flush() else "Unsaved", "Play more", "Tools"
        self.paper.back = NOTHING  # Resume is the way back
        par = ""
        if session.level:
            from pyramid.ui.journey.nile import par_words

            par = par_words(session, session.level)
        cost = HELP_COST if session.level and not session.helped else ""
        deal = "#%d" % session.game.deal if session.game.deal else ""
        next_game = "of this pack" if session.pack else "free play" if session.mode else ""
        tracking = "On" if session.get(TRACKING) else "Off"
        hint, redo, tracker = says(stage, "{hint},{redo},{tracker}", ",,").split(",")
        give, show = stage.resume, stage.open
        self.tabs = (
            (
                Row("Resume", give, aside=par),
                Row("Hint", lambda: give(HINT), aside=cost or hint, is_help=True),
                Row("Rewind", lambda: give(OFFER_REWIND), aside=cost, is_help=True),
                Row("Restart", stage.restart, is_help=True),
                Row("New game", lambda: stage.start(session.new_game), aside=next_game),
                Row("Pick a deal", lambda: show(catalog.deal), aside=deal),
                Row("Settings", lambda: show(catalog.settings)),
                Row("Statistics", lambda: show(catalog.statistics)),
                Row("How to play", lambda: show(catalog.how_to_play)),
            ),
            (
                Row("Journey", lambda: show(catalog.journey_map), "120 levels along the Nile"),
                Row("Daily deal", lambda: show(catalog.calendar), "One a day, with no guessing"),
                Row("Run", lambda: show(catalog.run), "Board after board, no undo"),
                Row("History", lambda: show(catalog.history), "Try a recent game again"),
                Row("Skies", lambda: show(catalog.skies), "Earn them on the journey"),
                Row("Packs", lambda: show(catalog.packs), "Deals that people chose"),
            ),
            (
                Row("Redo", lambda: give(REDO), "Make an undone move again", redo, True),
                Row("Tracker", lambda: give(TRACKER), "The stock's order", tracker or tracking),
                Row("Show me the win", lambda: give(SHOW_WIN), "This counts as help", cost, True),
                Row("Ranks left", lambda: show(catalog.ranks), "How many there are of each"),
            ),
        )

    def act(self, button: int, repeats: int) -> None:
        tab, at = divmod(self.choice, _TAB)
        rows = self.tabs[tab]
        if button in (UP, DOWN):
            self.choice = _TAB * tab + (at + (1 if button == DOWN else -1)) % len(rows)
        elif repeats:
            return
        elif button in (LEFT, RIGHT):
            self.turn(1 if button == RIGHT else -1)
        elif button == A and not self._is_barred(rows[at]):
            rows[at].do()

    def turn(self, by: int) -> None:
        self.choice = (self.choice // _TAB + by) % len(self.tabs) * _TAB
        self.scene.clear()

    def draw(self) -> None:
        tab, at = divmod(self.choice, _TAB)
        rows = self.tabs[tab]
        if not self.scene.layers[0]:
            self.paper.fit(len(rows))
            self.scene.set(0, self._heading(tab))
        items = []
        for index, row in enumerate(rows):
            aside = "not in a run" if self._is_barred(row) else row.aside
            items += self.paper.row(index, row.label, aside, index == at, row.remark)
        if self.scene.layout.tall:
            items += self.paper.footer("", "Back to the game")
        self.scene.set(1, items)

    def offers(self) -> Iterator[Target]:
        tab = self.choice // _TAB
        edges = self._edges()
        top = self.paper.top
        if edges[0]:
            yield "Previous", fill(0, 0, edges[0], top, 0), None, LEFT
            yield "Next", fill(edges[3], 0, edges[0], top, 0), None, RIGHT
        for i, title in enumerate(self._titles):
            if i != tab:
                box = fill(edges[i], 0, edges[i + 1] - edges[i], top, 0)
                yield title, box, _TAB * i, self.scene.clear
        for index, row in enumerate(self.tabs[tab]):
            if not self._is_barred(row):
                yield row.label, self.paper.spot(index), _TAB * tab + index, A

    def _is_barred(self, row: Row) -> bool:
        return row.is_help and not self.session.allows_help()

    def _edges(self) -> list[int]:
        """Of the tabs. A phone has no arrows beside them."""
        layout = self.scene.layout
        shares = (0, 53, 107, 160) if layout.tall else (8, 54, 114, 152)
        return [layout.width * share // 160 for share in shares]

    def _heading(self, tab: int) -> list[Item]:
        """The lit tab is cut out of the band, so that it is of a piece with its rows."""
        text = self.scene.text
        layout = self.scene.layout
        width = layout.width
        unit = layout.unit
        band = self.paper.top - 2 * unit
        y = self.paper.title_y + 1
        edges = self._edges()
        x, right = edges[tab : tab + 2]
        items = [
            fill(0, 0, width, layout.height, NIGHT),
            fill(0, 0, width, band, SLATE),
            fill(0, band - 1, width, 1, AMBER),
            fill(x, unit, right - x, band - unit, AMBER),
            fill(x + 1, unit + 1, right - x - 2, band - unit - 1, NIGHT),
        ]
        if edges[0]:
            items.append(text(LEFT_SIGN, edges[0] // 2, y, GOLD, 1))
            items.append(text(RIGHT_SIGN, width - edges[0] // 2, y, GOLD, 1))
        for i, title in enumerate(self._titles):
            colour = CORAL if title == "Unsaved" else GOLD if i == tab else IVORY
            items.append(text(title, (edges[i] + edges[i + 1]) // 2, y, colour, 1))
        return items
