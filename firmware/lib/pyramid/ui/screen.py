"""What every screen answers to, and the bar of choices that two of them share."""

from __future__ import annotations

from pyramid.ui.scene import fill
from pyramid.ui.theme import GOLD, IVORY, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pyramid.ui.app import App
    from pyramid.ui.scene import Item, Scene

    Options = Sequence[tuple[str, Callable[[], None]]]


class Screen:
    name = "table"
    options: Options = ()  # what A can do, as labels and actions
    choice = 0

    def __init__(self, app: App) -> None:
        self.app = app
        self.session = app.session
        self.scene = app.scene

    def press(self, button: int, repeats: int) -> None:
        """A button went down, or has been held for `repeats` repeats."""

    def release(self, button: int, repeats: int) -> None:
        """The button last pressed came up, or another was pressed before it did."""

    def tick(self, ms: int) -> bool:
        """Let time pass. True while something is still going on."""
        return False

    def draw(self) -> None:
        """Bring the scene up to date."""

    def step_choice(self, by: int) -> None:
        self.choice = (self.choice + by) % len(self.options)


def bar_widths(scene: Scene, options: Options) -> list[int]:
    widths = [scene.art.measure(label.encode()) for label, _ in options]
    spare = scene.layout.width - sum(widths)
    return [width + (spare + i) // len(widths) for i, width in enumerate(widths)]


def bar(scene: Scene, title: str, colour: int, options: Options, choice: int) -> list[Item]:
    """A message along the bottom of the screen, low enough to leave every rank in sight."""
    layout = scene.layout
    unit = layout.unit
    row = layout.line + unit
    y = layout.height - row * (2 if options else 1) - unit
    items = [
        fill(0, y, layout.width, layout.height - y, NIGHT),
        fill(0, y, layout.width, 1, GOLD),
        scene.text(title, layout.width // 2, y + 1 + unit, colour, 1),
    ]
    x = 0
    y = layout.height - row
    for i, width in enumerate(bar_widths(scene, options)):
        if i == choice:
            items.append(fill(x, y, width, row, GOLD))
        label = options[i][0]
        items.append(
            scene.text(label, x + width // 2, y + unit, NIGHT if i == choice else IVORY, 1)
        )
        x += width
    return items
