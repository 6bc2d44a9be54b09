"""Ways to choose a move, from careless to careful, and how well each does."""

import random
from collections.abc import Callable, Sequence
from itertools import permutations
from statistics import mean

from pyramid.core.cards import deal_cards
from pyramid.core.deals import Proof
from pyramid.core.deals.pack import GRADES
from pyramid.core.game import Game
from pyramid.core.play import score
from pyramid.core.rules import RECYCLE, Position, places

Strategy = Callable[[Position], list[int]]
_SPOTS = [(row, column) for row in range(7) for column in range(row + 1)]


def first_match(position: Position) -> list[int]:
    """Takes whatever it sees first."""
    return position.removals()


def card_counter(position: Position) -> list[int]:
    """Works from the bottom row up, and counts cards so as never to leave one without a partner."""
    moves = [move for move in position.removals() if not _strands(position, move)]
    return sorted(moves, key=lambda move: -places(move)[0])


def _strands(position: Position, move: int) -> bool:
    rank = position.ranks[places(move)[0]]
    left = [place for place in range(52) if position.holds(place) and place not in places(move)]
    ours, theirs = (
        [place for place in left if position.ranks[place] == side] for side in (rank, 13 - rank)
    )
    return rank < 13 and all(any(map(_covers, ours, order)) for order in permutations(theirs))


def _covers(a: int, b: int) -> bool:
    if max(a, b) >= 28:
        return False
    (row, column), (lower_row, lower_column) = _SPOTS[min(a, b)], _SPOTS[max(a, b)]
    return 0 <= lower_column - column <= lower_row - row


def play_out(strategy: Strategy, position: Position) -> bool:
    """Play until the game is won or the player can do no more, and say whether it is won."""
    recycled_in_vain = False
    while not position.is_won():
        moves = strategy(position)
        move = moves[0] if moves else position.turn()
        if move < 0 or (move == RECYCLE and recycled_in_vain):
            return False
        recycled_in_vain = not moves and (recycled_in_vain or move == RECYCLE)
        position.apply(move)
    return True


def win_rates(strategy: Strategy, records: Sequence[Proof], passes: int, each: int) -> list[float]:
    """The share that a player wins of the first `each` deals of every grade."""
    rates = []
    for grade in range(len(GRADES)):
        deals = [record.deal for record in records if record.grade == grade][:each]
        games = [Position(deal_cards(deal), passes) for deal in deals]
        rates.append(sum(play_out(strategy, game) for game in games) / len(games))
    return rates


def careless(position: Position) -> list[int]:
    """Overlooks half of the removals on offer."""
    dice = random.Random(position.pyramid ^ position.drawn << 28 ^ position.pass_number << 33)
    return [move for move in position.removals() if dice.randrange(2)]


STRATEGIES: tuple[Strategy, ...] = (careless, first_match, card_counter)


def mean_scores(records: Sequence[Proof], passes: int) -> list[float]:
    """Of each player, the worst first, and then of the packed winning lines."""
    means = []
    for player in (*STRATEGIES, None):
        games = [Game(record.deal, passes) for record in records]
        for game, record in zip(games, records, strict=True):
            if player:
                play_out(player, game)
            else:
                for move in record.line:
                    game.apply(move)
        means.append(mean(map(score, games)))
    return means
