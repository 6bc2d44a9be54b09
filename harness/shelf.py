"""A full shelf, and the part of the tour that plays from it."""

import functools

from harness.player import Player, packed_deal
from host_tools.packs.lines import canonical_line
from host_tools.packs.writer import Entry, encode_pack
from pyramid.core.cards import deal_cards
from pyramid.core.deals.shelf import LONGEST, MOST


@functools.cache
def full_shelf() -> dict[str, bytes]:
    """Files for a drive: packs of two deals under open rules, with the longest of names."""
    deals = [packed_deal(0, number) for number in range(2)]
    entries = [Entry(deal, 0, canonical_line(deal_cards(deal), True)[1]) for deal in deals]
    names = [f"Pack {number} ".ljust(LONGEST, "W") for number in range(MOST)]
    return {f"packs/{name}.pack": encode_pack(entries, 3, 0, True, name) for name in names}


def browse(player: Player) -> None:
    """If the shelf has a pack, win a deal of it and start the next. It ends in free play."""
    player.choose("Packs")
    if player.presses("up a")["pack"]:
        player.win_by_hints()
        assert player.do("wait 3000", "a")["pack"] and not player["moves"], player.state
        player.choose("Packs")
        player.presses("down a")
    assert (player["screen"], player["pack"]) == ("table", None), player.state
