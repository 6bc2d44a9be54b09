import random
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid.core.cards import MAX_DEAL, card_name, deal_cards
from pyramid.core.game import MAX_MOVES, Game
from pyramid.core.rules import DRAW, RECYCLE, removal
from tests.game.naive import Naive, shuffle

DEAL_ONE = (
    "Jd 2d 9h Jc 5d 7h 7c 5h Kd Kc 9s 5s Ad Qc Kh 3h 2s Ks 9d Qd Js As Ah 3c 4c 5c Ts Qh "
    "4h Ac 4d 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h"
).split()
deals = st.integers(1, MAX_DEAL)


def name(game, place):
    return card_name(game.cards[place]) if place >= 0 else None


def assert_same(game, naive):
    assert [name(game, p) if game.pyramid >> p & 1 else None for p in range(28)] == naive.pyramid()
    assert [name(game, game.waste_top())] == (naive.waste[-1:] or [None])
    assert [name(game, game.stock_top())] == (naive.stock[:1] or [None])
    assert (game.stock_count(), game.pass_number) == (len(naive.stock), naive.pass_number)
    assert game.is_stuck() == naive.is_stuck()
    assert (game.finishing_move() >= 0) == naive.finishes_itself()


def test_deal_one_is_pinned():
    assert [card_name(card) for card in deal_cards(1)] == DEAL_ONE


@settings(derandomize=True, max_examples=200, deadline=None)
@given(deals | st.sampled_from([32767, 32768, MAX_DEAL]))
def test_the_shuffle_in_small_integers_is_the_published_one(deal):
    assert [card_name(card) for card in deal_cards(deal)] == shuffle(deal)


@pytest.mark.parametrize("deal", [0, -1, MAX_DEAL + 1])
def test_there_is_no_deal_outside_the_range(deal):
    with pytest.raises(ValueError, match="999,999,999"):
        deal_cards(deal)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(deals, st.sampled_from([1, 3, 0]), st.booleans(), st.integers(0, 2**32))
def test_random_moves_and_undos_agree_with_the_naive_rules(deal, passes, open_rules, seed):
    dice = random.Random(seed)
    game, history = Game(deal, passes, open_rules), [Naive(deal, passes, open_rules)]
    for _ in range(170):
        naive = history[-1]
        moves = game.removals() + [move for move in [game.turn()] if move >= 0]
        named = {frozenset(game.move_name(move).split("+")): move for move in moves}
        assert set(named) == naive.removals() | naive.turns()
        wild = dice.choice([DRAW, RECYCLE, removal(dice.randrange(52), dice.randrange(52))])
        assert game.is_legal(wild) == (wild in moves)
        if len(history) > 1 and (not moves or dice.random() < 0.15):
            game.undo()
            history.pop()
        else:
            choice = dice.choice(list(named) + list(named)[:-1] * 5)
            assert game.play(named[choice])
            history.append(naive.after(choice))
        assert game.moves == len(history) - 1
        assert_same(game, history[-1])
        if not game.pyramid:
            assert game.undo() == -1
            break
    again = Game(deal, passes, open_rules)
    assert again.replay(game.log, game.moves)
    assert_same(again, history[-1])


def test_a_lone_king_at_the_apex_finishes_itself():
    for deal in range(1, 60):
        game, naive = Game(deal), Naive(deal, 3, False)
        for count in (3, 2, 1):
            game.pyramid = (1 << count) - 1
            naive.play(set(naive.pyramid()[count:]))
            assert_same(game, naive)
        assert (game.finishing_move() >= 0) == (game.ranks[0] == 13)


def test_endless_drawing_stops_at_the_limit_and_undoes_to_the_deal():
    game = Game(1, 0)
    while game.play(game.turn()):
        pass
    assert game.moves == MAX_MOVES
    assert game.play(game.removals()[0])
    again = Game(1, 0)
    assert again.replay(game.log, game.moves)
    assert vars(again) == vars(game)
    assert not again.replay([], MAX_MOVES + 30)
    while game.undo() >= 0:
        pass
    assert_same(game, Naive(1, 0, False))


def test_a_copy_is_the_whole_game_and_is_apart_from_it():
    game = Game(6, 1, True)
    game.move_limit = 40
    states = []
    while game.moves < 20:
        states.append(deepcopy(vars(game)))
        game.play([*game.removals(), game.turn()][0])
    before = deepcopy(vars(game))
    copy = game.copy()
    assert vars(copy) == before and game.log
    while copy.undo() >= 0:
        pass
    assert vars(game) == before
    assert [vars(game.copy(moves)) for moves in range(20)] == states
