"""The pause menu: three tabs, which left and right turn."""

from __future__ import annotations

from micropython import const

from pyramid.ui import catalog
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import AMBER, CORAL, GOLD, IVORY, NIGHT, SLATE
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import DOWN, LEFT, RIGHT, UP, A
from pyramid.ui.screen import HINT, OFFER_REWIND, REDO, SHOW_WIN, TRACKER
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Action, Stage


class Row:
    def __init__(
        self, label: str, do: Action, footer: str = "", aside: str = "", is_help: bool = False
    ) -> None:
        self.label = label
        self.do = do
        self.footer = footer
        self.aside = aside
        self.is_help = is_help  # so a run bars it


class Pause(Sheet):
    name = "pause"
    EDGES = (8, 54, 114, 152)  # of the tabs, on a screen 160 wide
    TAB = 10  # `choice` is this many times the tab, plus the row

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        session = self.session
        self._saved = session.saver.flush()
        par = ""
        if session.level:
            from pyramid.ui.journey.nile import par_words

            par = par_words(session, session.level)
        deal = "#%d" % session.game.deal if session.game.deal else ""
        free_play = "free play" if session.mode else ""
        give, show = stage.resume, stage.open
        self.tabs = (
            (
                Row("Resume", give, aside=par),
                Row("Hint", lambda: give(HINT), aside="hold Up", is_help=True),
                Row("Rewind", lambda: give(OFFER_REWIND), is_help=True),
                Row("Restart", lambda: self.launch(session.restart), is_help=True),
                Row("New game", lambda: self.launch(session.new_game), aside=free_play),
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
            ),
            (
                Row(
                    "Redo",
                    lambda: give(REDO),
                    "Make an undone move again",
                    aside="Down+Select",
                    is_help=True,
                ),
                Row(
                    "Cards seen",
                    lambda: give(TRACKER),
                    "The stock as you have seen it",
                    aside="hold Down",
                ),
                Row("Show me the win", lambda: give(SHOW_WIN), "This counts as help", is_help=True),
            ),
        )

    def act(self, button: int, repeats: int) -> None:
        tab, at = divmod(self.choice, self.TAB)
        rows = self.tabs[tab]
        if button in (UP, DOWN):
            self.choice = self.TAB * tab + (at + (1 if button == DOWN else -1)) % len(rows)
        elif repeats:
            return
        elif button in (LEFT, RIGHT):
            self.turn_to((tab + (1 if button == RIGHT else -1)) % len(self.tabs))
        elif button == A and not self._is_barred(rows[at]):
            rows[at].do()

    def draw(self) -> None:
        tab, at = divmod(self.choice, self.TAB)
        rows = self.tabs[tab]
        if not self.scene.layers[0]:
            self.scene.set(0, self._paper(tab))
        items = []
        for index, row in enumerate(rows):
            aside = "Sure? A again" if self.confirming and index == at else row.aside
            aside = "not in a run" if self._is_barred(row) else aside
            items += self.row(index, row.label, aside, index == at)
        if rows[at].footer:
            items.append(self.footer(rows[at].footer))
        self.scene.set(1, items)

    def turn_to(self, tab: int) -> None:
        self.choice = self.TAB * tab
        self.confirming = False
        self.scene.clear()

    def _is_barred(self, row: Row) -> bool:
        return row.is_help and not self.session.allows_help()

    def _paper(self, tab: int) -> list[Item]:
        """The lit tab is cut out of the band, so that it is of a piece with its rows."""
        text = self.scene.text
        layout = self.scene.layout
        width = layout.width
        unit = layout.unit
        band = self.top - 2 * unit
        y = (band - layout.line) // 2 + 2
        edges = [width * share // 160 for share in self.EDGES]
        x, right = edges[tab : tab + 2]
        items = [
            fill(0, 0, width, layout.height, NIGHT),
            fill(0, 0, width, band, SLATE),
            fill(0, band - 1, width, 1, AMBER),
            fill(x, unit, right - x, band - unit, AMBER),
            fill(x + 1, unit + 1, right - x - 2, band - unit - 1, NIGHT),
            text(LEFT_SIGN, edges[0] // 2, y, GOLD, 1),
            text(RIGHT_SIGN, width - edges[0] // 2, y, GOLD, 1),
        ]
        for i, title in enumerate(("Paused" if self._saved else "Unsaved", "Play more", "Tools")):
            colour = CORAL if title == "Unsaved" else GOLD if i == tab else IVORY
            items.append(text(title, (edges[i] + edges[i + 1]) // 2, y, colour, 1))
        return items
