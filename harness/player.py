"""Plays the game through its buttons, over any link: on the PC, in a browser or on a chip."""

import base64
import functools
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

from numpy.typing import NDArray

from host_tools.remote.link import Link, read_screen
from host_tools.simulator import SimulatedHandheld
from host_tools.system import paths
from pyramid.core.deals.pack import Pack, pack_name
from pyramid.core.game import Game
from pyramid.core.ledger import stats_row
from pyramid.ui import catalog
from pyramid.ui.app import App
from pyramid.ui.platform import BUTTONS

_MOST_STEPS = 12  # more than the cursor has stops
_DEEPEST_MENU = 6
_LONGEST_WIN = 800
_CHUNK = 96  # bytes of a backup that fit a console line
_POSITION = (
    "deal",
    "passes",
    "pass",
    "moves",
    "rules",
    "stock_top",
    "pyramid",
    "stock",
    "waste",
    "status",
)


def _pack(passes: int = 3) -> Pack:
    return Pack(str(paths.DRIVE / "packs" / pack_name(passes)))


def packed_deal(grade: int, number: int, passes: int = 3) -> int:
    with closing(_pack(passes)) as pack:
        return pack.read(grade, number).deal


def winning_moves(deal: int) -> Iterator[str]:
    """The line in the three-pass pack, by the names of its moves."""
    with closing(_pack()) as pack:
        record = pack.find(deal)
    assert record, f"deal {deal} is not in the pack"
    game = Game(deal)
    for move in record.line:
        yield game.move_name(move)
        game.play(move)


@functools.cache
def _menus() -> tuple[list[list[str]], list[str]]:
    """The labels of the pause menu's tabs and of the settings, read off the game on the PC."""
    with closing(SimulatedHandheld()) as game:
        game.request("start")
        pause: Any = game.app.navigator.screen()
        game.app.navigator.open(catalog.settings)
        settings: Any = game.app.navigator.screen()
        tabs = [[row.label for row in tab] for tab in pause.tabs]
        return tabs, [label for label, _ in settings.options]


def menu_rows() -> list[str]:
    return [label for tab in _menus()[0] for label in tab]


def on_pc(options: str = "", board: str = "pybadge", **keywords: Any) -> "Player":  # noqa: ANN401
    """A player of the game in this process, after `start OPTIONS`."""
    player = Player(SimulatedHandheld(board, **keywords))
    if options:
        player.command(f"start {options}")
    return player


class Player:
    """`player[key]` is the last state's. Subclasses time or record `press` and `command`."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.screens: set[str] = set()
        self.state: dict[str, Any] = {}
        self.command("state")

    def __getitem__(self, key: str) -> Any:  # noqa: ANN401
        return self.state[key]

    def command(self, text: str) -> None:
        self.state = self.link.request(text).value
        self.screens.add(self["screen"])

    def send(self, text: str) -> None:
        """A command whose reply is no state."""
        self.link.request(text)

    def press(self, button: str) -> None:
        self.command(button)

    def do(self, *lines: str) -> dict[str, Any]:
        """Lines as headless play takes them. Returns the state after the last."""
        for line in lines:
            if line == "power":
                self.link.power()
                line = "state"
            (self.press if line in BUTTONS else self.command)(line)
        return self.state

    def presses(self, buttons: str) -> dict[str, Any]:
        return self.do(*buttons.split())

    def restore(self, backup: bytes) -> None:
        self.send("stage")
        for at in range(0, len(backup), _CHUNK):
            self.send("stage " + base64.b64encode(backup[at : at + _CHUNK]).decode())
        self.command("restore")

    def position(self) -> dict[str, Any]:
        return {key: self[key] for key in _POSITION}

    # On the table

    def step_to(self, card: str) -> None:
        direction = "left" if self["moves"] % 2 else "right"
        for _ in range(_MOST_STEPS):
            if self["cursor"] == card:
                return
            self.press(direction)
        raise AssertionError(f"the cursor does not reach {card}: {self.state}")

    def prepare(self, name: str) -> str:
        """Do all of a move but its last press, and return that button."""
        if name in ("draw", "recycle"):
            return "b"
        first, _, second = name.partition("+")
        self.step_to(first)
        if second:
            self.press("a")
            self.step_to(second)
        return "a"

    def move(self, name: str) -> None:
        self.press(self.prepare(name))

    def win(self, line: Iterable[str] | None = None, *, undo_every: int = 0) -> None:
        """Win from the deal, by default as the pack does, and take some moves back on the way."""
        for number, name in enumerate(line or winning_moves(self["deal"]), 1):
            self.move(name)
            if self["status"] == "won":
                return
            if undo_every and number % undo_every == 0:
                self.presses("down up select")
                self.move(name)
        raise AssertionError(f"the line did not win: {self.state}")

    def follow_hint(self) -> str:
        hint: str = self.do("hint")["hint"]
        self.presses("a " * (1 + hint.count("+")))
        return hint

    def win_by_hints(self) -> list[str]:
        hints: list[str] = []
        while self["status"] == "playing" and len(hints) < _LONGEST_WIN:
            hints.append(self.follow_hint())
        assert self["status"] == "won", self.state
        return hints

    # By touch

    def targets(self) -> dict[str, list[int]]:
        """Each label's box."""
        return {target["label"]: target["box"] for target in self.do("targets")["targets"]}

    def middle(self, label: str) -> tuple[int, int]:
        x, y, width, height = self.targets()[label]
        return x + width // 2, y + height // 2

    def tap(self, *labels: str) -> dict[str, Any]:
        for label in labels:
            self.command("touch {} {}".format(*self.middle(label)))
        return self.state

    def tap_move(self, name: str) -> None:
        self.tap(*(name.split("+") if name not in ("draw", "recycle") else [name.title()]))

    # In the menus

    def point_at(self, label: str) -> None:
        """Pause, and step to a row of the menu."""
        tab, rows = next((i, rows) for i, rows in enumerate(_menus()[0]) if label in rows)
        self.presses("start" + " right" * tab + " down" * rows.index(label))

    def choose(self, label: str) -> None:
        """Choose a row of the pause menu, and if it asks, say yes."""
        self.point_at(label)
        self.press("a")
        if label in ("Restart", "New game") and self["screen"] == "pause":
            self.press("a")

    def change_setting(self, label: str, steps: int = 1) -> None:
        self.choose("Settings")
        self.presses("down " * _menus()[1].index(label) + "right " * steps)
        self.leave_menus()

    def leave_menus(self) -> None:
        for _ in range(_DEEPEST_MENU):
            if self["screen"] != "table":
                self.press("b")
        assert self["screen"] == "table", self.state

    # The rest looks inside the game, so it is only for a player `on_pc`.

    @property
    def handheld(self) -> SimulatedHandheld:
        assert isinstance(self.link, SimulatedHandheld)
        return self.link

    @property
    def app(self) -> App:
        return self.handheld.app

    def packed_line(self) -> list[str]:
        session = self.app.session
        assert session.record
        return [session.game.move_name(move) for move in session.record.line]

    def get_stuck(self) -> None:
        """Take every pair that comes, which loses most deals."""
        game = self.app.session.game
        while self["status"] == "playing":
            self.move(game.move_name([game.turn(), *game.removals()][-1]))
        assert self["status"] == "stuck"

    def statistic(self, column: int, passes: int = 3, open_rules: int = 0) -> int:
        return self.app.session.values[stats_row(passes, open_rules) + column]

    def words(self) -> list[str]:
        """The texts on the screen."""
        items = [item for layer in self.app.scene.layers for item in layer]
        return [bytes(item[5]).decode() for item in items if isinstance(item[5], bytes | bytearray)]

    def pixels(self) -> NDArray[Any]:
        return self.handheld.machine.panel.copy()

    def card_pixels(self, stop: int) -> NDArray[Any]:
        layout = self.app.scene.layout
        x, y = layout.spot(stop, self["rules"] == "open")
        return self.pixels()[y : y + layout.card_h, x : x + layout.card_w]

    def panel_is_fresh(self) -> bool:
        """Whether the changed rectangles add up to what a whole repaint gives."""
        return read_screen(self.handheld)[2] == self.handheld.picture()
