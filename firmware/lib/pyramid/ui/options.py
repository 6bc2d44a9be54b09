"""The console's `start` command, which takes the options of `pyramid play`."""

from __future__ import annotations

from pyramid.core import ledger as at
from pyramid.core.cards import MAX_DEAL
from pyramid.ui.console import number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pyramid.core.session import Session

_MOST = {"deal": MAX_DEAL, "seed": MAX_DEAL, "passes": 3, "open": 1, "solvable": 1}
_SETTINGS = {"passes": at.PASSES, "open": at.OPEN_RULES, "solvable": at.SOLVABLE}


def apply(session: Session, words: list[str]) -> int:
    """Change the settings. Returns the deal to start: 0 for the next one, -1 for none."""
    options = {}
    for word in words:
        name, _, value = word.partition("=")
        if name in _MOST:
            options[name] = number(value, int(name == "deal"), _MOST[name])
        if name not in _MOST or options.get("passes") == 2:
            raise ValueError("start does not take %s." % word)
    values = session.values
    changed = False
    for name, index in _SETTINGS.items():
        changed |= options.get(name, values[index]) != values[index]
        values[index] = options.get(name, values[index])
    session.dealer.state = options.get("seed", session.dealer.state)
    if session.first_game:  # forget the place that it took, which no seed had a say in
        for passes in at.PASS_SETTINGS:
            values[at.pack_row(passes) + at.PACK_ID] = 0
    session.saver.commit()
    game = session.game
    wanted = (
        session.first_game
        or (changed and not session.in_progress())
        or options.get("passes", game.passes) != game.passes
        or options.get("open", game.open_rules) != game.open_rules
        or (options.get("solvable") and not session.record)
    )
    return options.get("deal", 0 if wanted else -1)
