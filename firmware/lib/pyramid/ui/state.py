"""The state that headless play prints."""

from __future__ import annotations

from pyramid.core.cards import card_name
from pyramid.ui.advice import UNDO
from pyramid.ui.cursor import place_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pyramid.ui.app import App


def describe(app: App) -> tuple[tuple[str, object], ...]:
    game = app.session.game
    table = app.table
    hint = table.advice.hint

    def name(place: int) -> str | None:
        return card_name(game.cards[place]) if place >= 0 else None

    return (
        ("screen", app.screen.name),
        ("deal", game.deal),
        ("passes", game.passes or "unlimited"),
        ("pass", game.pass_number),
        ("moves", game.moves),
        ("clock_ms", app.session.ledger.clock_ms),
        ("rules", "open" if game.open_rules else "classic"),
        ("stock_top", name(game.stock_top()) if game.open_rules else None),
        ("pyramid", [name(place) if game.pyramid >> place & 1 else None for place in range(28)]),
        ("stock", game.stock_count()),
        ("waste", name(game.waste_top())),
        ("cursor", name(place_at(game, table.cursor)) or "stock"),
        ("selected", name(place_at(game, table.selected))),
        ("status", "won" if not game.pyramid else "stuck" if table.stuck else "playing"),
        ("hint", "undo" if hint == UNDO else game.move_name(hint) if hint >= 0 else None),
        ("outlook", (None, "unknown", "winnable", "lost")[table.advice.outlook + 1]),
    )
