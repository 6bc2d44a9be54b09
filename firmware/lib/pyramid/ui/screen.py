"""What every screen answers to, and what it is handed."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import NewType, Protocol, TypeVarTuple, Unpack

    from pyramid.core.session import Session
    from pyramid.ui.drawing.scene import Item, Scene
    from pyramid.ui.platform import Platform
    from pyramid.ui.sound import Sound

    Command = NewType("Command", int)
    Arguments = TypeVarTuple("Arguments")
    Action = Callable[[], None]
    Option = tuple[str, Action]  # a label, and what choosing it does
    Options = Sequence[Option]
    # What can be tapped: its label, its box, the `choice` that it lights or None, and the button
    # that it then presses or what else it does. One with no label is not offered to the player. One
    # that does None is a cover, which hides the targets that come after it.
    Target = tuple[str, Item, int | None, int | Action | None]

    class Stage(Protocol):
        """All that a screen can reach. A change of screen happens once the caller has returned."""

        session: Session
        scene: Scene
        sound: Sound
        platform: Platform
        starved: bool  # the heap has run out, so load nothing before it is needed

        def refresh(self) -> None:
            """Have `draw` called. A press does that by itself."""

        def open(
            self,
            screen: Callable[[Stage, Unpack[Arguments]], Screen],
            *arguments: Unpack[Arguments],
        ) -> None:
            """Go on to a screen of the catalog."""

        def back(self) -> None:
            """Return to the screen that opened this one, at the row where it was left."""

        def resume(self, command: Command | None = None) -> None:
            """Leave the menus, and give the table a command."""

        def obey(self, command: Command) -> None:
            """Give the table that is showing a command."""

        def end_game(self, action: Action) -> None:
            """Do something that ends the game. If it is in progress, this asks first."""

        def start(
            self, action: Callable[[Unpack[Arguments]], None], *arguments: Unpack[Arguments]
        ) -> None:
            """End the game, and start another by a method of the session."""

        def restart(self) -> None:
            """The same, for this deal again."""

        def next_board(self) -> None:
            """Go on with a run whose board has been won."""
else:
    Command = int

# What a menu, a gesture or the console can ask of the table.
UNDO = Command(1)
REDO = Command(2)
FINISH = Command(3)
TRACKER = Command(4)
HINT = Command(5)
REWIND = Command(6)
OFFER_REWIND = Command(7)  # the same, but it asks first
SHOW_WIN = Command(8)


class Screen:
    name = "table"  # as headless play gives it
    # A screen may be let go and loaded again at any time. These two are all that it keeps.
    choice = 0  # the row or option that is lit
    toggled = False  # it is in its other mode

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.session = stage.session
        self.scene = stage.scene

    def press(self, button: int, repeats: int) -> None:
        """A button went down, or has been held for `repeats` repeats."""

    def release(self, button: int, repeats: int) -> None:
        """The button last pressed came up, or another was pressed before it did."""

    def chord(self, held: int, button: int) -> bool:
        """A button went down while another was held. True if that has a meaning of its own."""
        return False

    def tick(self, ms: int) -> bool:
        """Let time pass. True while something is still going on."""
        return False

    def is_moving(self) -> bool:
        """Whether an animation is under way."""
        return False

    def work(self, rested_ms: int) -> bool:
        """Use spare time for one small piece of work; False if there is none."""
        return False

    def obey(self, command: Command) -> None:
        """Do what a menu or the console asks for."""

    def draw(self) -> None:
        """Bring the scene up to date."""

    def ask(self, question: str, yes: Option) -> None:
        """Put the stage's question to the player."""

    # Only `remote.pointer` calls the rest.

    def targets(self) -> Iterable[Target]:
        """All that can be tapped, as it was last drawn. Where two overlap, the first is on top."""
        return ()

    def is_asking(self) -> bool:
        """Whether a question is up, so that nothing may move under it."""
        return False

    def turn(self, by: int) -> None:
        """Go a page on, or with -1, back."""

    def scroll(self, pixels: int) -> bool:
        """Move on down a list. False if there is none."""
        return False
