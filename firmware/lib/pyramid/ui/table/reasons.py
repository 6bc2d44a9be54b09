"""Why a game is lost, in one line of the smallest screen. It is borrowed."""

from __future__ import annotations

from micropython import const

from pyramid.core.game import MAX_MOVES
from pyramid.ui.drawing.words import card_words, rank_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pyramid.core.game import Game
    from pyramid.core.why import Reason

_SHARING = ("Both %ss need the same %s", "Three %ss share two %ss", "Four %ss share three %ss")


def explain(game: Game, reason: Reason) -> tuple[str, Sequence[int]]:
    """The words, and the places to mark."""
    places = list(reason.places)
    if reason.kind == "partners":
        return _partners(game, places)
    if reason.kind == "order":
        if 1 < len(places) < 4:
            cards = " ".join([card_words(game.cards[place]) for place in places])
            return "No order clears " + cards, places
        return "No order clears these cards" if places else "No order of pairs clears it", places
    if game.moves >= MAX_MOVES or game.is_out_of_moves():
        return "The moves are used up", places
    if game.move_limit:
        return "The passes or moves run out", places
    return "The stock runs out first" if game.rules.passes == 1 else "The passes run out", places


def _partners(game: Game, places: list[int]) -> tuple[str, Sequence[int]]:
    """The cards are of one rank, and can meet one partner too few between them.

    Partners are never all gone, since they leave in pairs: the others lie on or under these cards.
    """
    place = places[0]
    card = card_words(game.cards[place])
    rank = rank_words(game.ranks[place])
    needed = rank_words(13 - game.ranks[place])
    if len(places) > 1:
        return _SHARING[len(places) - 2] % (rank, needed), places
    partners = [other for other in range(28) if game.holds(other) and game.pairs(place, other)]
    which = "The only " if len(partners) == 1 else "Every "
    # A lower place lies further up the pyramid, and so beneath.
    where = "beneath" if max(partners) < place else "on" if min(partners) > place else "on or under"
    return "%s%s lies %s %s" % (which, needed, where, card), places + partners
