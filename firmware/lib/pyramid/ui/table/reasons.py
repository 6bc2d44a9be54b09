"""Why a game is lost, as a clause that fits a line of the smallest screen. It is borrowed."""

from __future__ import annotations

from micropython import const

from pyramid.core.game import MAX_MOVES
from pyramid.ui.drawing.words import card_words, rank_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pyramid.core.game import Game
    from pyramid.core.why import Reason

_NAMES = {1: "ace", 11: "jack", 12: "queen"}


def explain(game: Game, reason: Reason) -> tuple[str, Sequence[int]]:
    """The words, and the places to mark."""
    places = list(reason.places)
    if reason.kind == "partners":
        return _partners(game, places)
    if reason.kind == "order":
        if 1 < len(places) < 4:
            cards = " ".join([card_words(game.cards[place]) for place in places])
            return "no order clears " + cards, places
        return "no order clears these cards" if places else "no order of pairs clears it", places
    if game.moves >= MAX_MOVES or game.is_out_of_moves():
        return "the moves are used up", places
    if game.move_limit:
        return "the passes or moves run out", places
    return "the stock runs out first" if game.rules.passes == 1 else "the passes run out", places


def _partners(game: Game, places: list[int]) -> tuple[str, Sequence[int]]:
    """The cards are of one rank, and can meet one partner too few between them.

    Partners are never all gone, since they leave in pairs: the others lie on or under these cards.
    """
    place = places[0]
    rank = game.ranks[place]
    needed = _NAMES.get(13 - rank) or rank_words(13 - rank)
    if len(places) > 1:
        count = ("two", "three", "four")[len(places) - 2]
        return "too few %ss for %s %ss" % (needed, count, _NAMES.get(rank) or rank), places
    partners = [other for other in range(28) if game.holds(other) and game.pairs(place, other)]
    card = card_words(game.cards[place])
    # A lower place lies further up the pyramid, and so beneath.
    words = "%s is on or under every %s"
    if max(partners) < place:
        words = "%s covers every %s it needs"
    elif min(partners) > place:
        words = "%s is under " + ("the last %s" if len(partners) == 1 else "every %s left")
    return words % (card, needed), places + partners
