"""The shipped levels: their lines, their pars, each place's idea, and their being fixed."""

import json
import subprocess
import sys
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pytest

from host_tools.journey import crowd, facts
from host_tools.journey.levels import LOOK, choose_levels
from host_tools.journey.shipped import build_journey
from host_tools.solver import fewest_passes, is_winnable
from pyramid.core.cards import deal_cards
from pyramid.core.deals import levels as journey
from pyramid.core.game import Game
from pyramid.core.rules import UNLIMITED, Position, Rules, places
from tests.journey.support import SHIPPED, VERSION_1, levels, start


def terms(level):
    return (level.deal, *level.rules, level.move_limit, level.par_passes, level.par_moves)


def test_levels_are_fixed_for_good():
    """Stars are stored by level number. If this fails, mend the change and not the digest."""
    digest = sha256(repr([terms(level) for level in levels()]).encode()).hexdigest()
    assert digest[:16] == "1e9df35ab469fd4f"
    assert len({level.deal for level in levels()}) == 120


def test_version_1_is_read():
    for level in levels():
        assert terms(journey.read_level(VERSION_1, level.number)) == terms(level)
    assert journey.read_region(VERSION_1, 12).name == "Giza"


def test_every_line_wins_within_par():
    for level in levels():
        game = Game(level.deal, rules=level.rules)
        game.move_limit = level.move_limit
        assert all(game.play(move) for move in level.line)
        assert game.is_won() and level.meets_par(game)
        assert bool(level.par_moves) != bool(level.par_passes)
        assert level.fewest_passes == fewest_passes(game.cards, level.rules.open)


def test_a_par_is_never_a_gift():
    for level in levels():
        if level.par_passes:
            assert level.par_passes == level.fewest_passes != level.rules.passes
        elif level.line[: len(LOOK)] != LOOK:
            assert level.par_moves - len(level.line) <= 4
        late = Game(level.deal, rules=level.rules)
        late.moves, late.pass_number = level.par_moves + 1, level.par_passes + 1
        assert not level.meets_par(late)


def test_no_guess_means_a_pass_to_spare():
    for level in levels():
        passes = level.rules.passes
        spare = not passes or (passes > 1 and is_winnable(start(level, passes=passes - 1)))
        assert level.no_guess == (spare and not level.move_limit)


def test_a_gate_never_needs_any_one_level_or_a_par():
    gates = [journey.read_region(SHIPPED, place).gate for place in range(1, 13)]
    assert gates[0] == 0 and all(a < b for a, b in pairwise(gates))
    for behind, gate in enumerate(gates):
        assert gate <= 2 * 7 * behind  # seven levels in ten, without help


def survives_any_play(level):
    dice = Random(level.number)
    position = start(level)
    while not position.is_won() and not position.is_stuck():
        position.apply(dice.choice([m for m in (*position.removals(), position.turn()) if m >= 0]))
    return position.is_won() and facts.stock_has_every_partner(start(level))


def refuses(level, tempts):
    """The level's own line is a witness of the refusal that the search says all wins make."""
    position = start(level)
    for move in level.line:
        pairs = [places(m) for m in position.removals() if len(places(m)) == 2]
        if not places(move) and any(tempts(*pair) for pair in pairs):
            return True
        position.apply(move)
    return False


def keeps_a_waste_card(level):
    return refuses(level, lambda a, b: b >= 28) and facts.must_keep_a_waste_card(start(level))


def leaves_a_pair(level):
    return refuses(level, lambda a, b: b < 28) and facts.must_leave_a_pyramid_pair(start(level))


def pairs_within_the_pyramid(level):
    ranks = start(level).ranks
    return any(ranks[:28].count(r) > ranks[28:].count(13 - r) for r in range(1, 13))


def has_a_limit_that_matters(level):
    too_slow = len(LOOK) + facts.fewest_moves(start(level))
    return level.rules.passes == UNLIMITED and level.par_moves < level.move_limit < too_slow


IDEAS = {
    "Pair to 13": lambda level: level.rules.passes == UNLIMITED and survives_any_play(level),
    "Look in the pyramid": lambda level: pairs_within_the_pyramid(level) and level.rules[0] == 3,
    "Choose between twins": lambda level: facts.meets_a_fork(start(level), level.line),
    "Open rules": lambda level: (
        level.rules.open and not is_winnable(start(level, passes=level.par_passes, open=False))
    ),
    "No guessing": lambda level: level.no_guess and level.line[: len(LOOK)] == LOOK,
    "Two passes": lambda level: level.rules.passes == 2 and not is_winnable(start(level, passes=1)),
    "A limit on moves": has_a_limit_that_matters,
    "One pass": lambda level: level.rules.passes == 1,
    "Every pass counts": lambda level: not is_winnable(start(level, passes=2)),
    "Keep a card in the waste": keeps_a_waste_card,
    "Refuse a tempting pair": leaves_a_pair,
    "The Sphinx's riddles": lambda level: keeps_a_waste_card(level) and leaves_a_pair(level),
}


@pytest.mark.parametrize("place", range(1, 13))
def test_a_places_idea_is_true_of_its_deals_and_not_of_all(place):
    is_true = IDEAS[journey.read_region(SHIPPED, place).idea]
    assert len(levels(place)) == 10 and all(map(is_true, levels(place)))
    assert not all(map(is_true, levels(2 if place == 1 else 1)))


def test_the_crowd_plays_by_the_rules():
    won = 0
    for deal in range(1, 121):
        rules = Rules(deal % 4, bool(deal // 4 % 2))
        position = Position(deal_cards(deal), rules=rules)
        line = np.full(crowd.MAX_MOVES, -1)
        partners = crowd.partners_of(position.cards)
        count = crowd.play(partners, *rules, deal > 60, np.array([deal]), line)
        for move in map(int, line[line >= 0]):
            assert position.is_legal(move)
            position.apply(move)
        assert position.is_won() == bool(count)
        won += bool(count)
    assert 15 < won < 80


def test_a_place_is_chosen_again_as_it_was():
    chosen = [(draft.deal, draft.line) for draft in choose_levels(2)]
    assert chosen == [(level.deal, level.line) for level in levels(2)]


@pytest.mark.slow
def test_the_file_is_rebuilt_byte_for_byte():
    assert build_journey() == Path(SHIPPED, journey.FILE).read_bytes()


def test_damage_is_named_or_harmless(tmp_path):
    whole = Path(SHIPPED, journey.FILE).read_bytes()
    folder = f"{tmp_path}/"
    with pytest.raises(ValueError, match="Journey file missing"):
        journey.read_level(folder, 1)
    dice = Random(1)
    flips = [*range(12), *dice.sample(range(len(whole)), 30)]
    spoiled = [whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :] for at in flips]
    reads = [(journey.read_level, n) for n in range(1, 121)]
    reads += [(journey.read_region, n) for n in range(1, 13)]
    sound = [vars(read(SHIPPED, n)) for read, n in reads]
    for data in (*spoiled, b"", whole[:7], whole[:-1], bytes(len(whole))):
        Path(folder, journey.FILE).write_bytes(data)
        refused = 0
        for (read, n), expected in zip(reads, sound, strict=True):
            try:
                assert vars(read(folder, n)) == expected
            except ValueError as error:
                assert str(error) == "Journey file damaged"
                refused += 1
        assert refused


@pytest.mark.parametrize("number", [0, -1, 121])
def test_there_is_no_other_level(number):
    with pytest.raises(ValueError, match="No such level"):
        journey.read_level(SHIPPED, number)


def test_the_command_lists_wins_within_par_without_numba():
    script = (
        "import sys; sys.modules['numba'] = sys.modules['llvmlite'] = None;"
        "from host_tools.cli.journey import app; app()"
    )
    run = subprocess.run([sys.executable, "-c", script, "--json"], capture_output=True, check=True)
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert [row["level"] for row in rows] == list(range(1, 121))
    for row in rows:
        passes = 0 if row["passes"] == "unlimited" else row["passes"]
        game = Game(row["deal"], passes, row["rules"] == "open")
        for name in row["moves"]:
            moves = {game.move_name(m): m for m in (*game.removals(), game.turn()) if m >= 0}
            assert game.play(moves[name])
        ((unit, par),) = row["par"].items()
        assert game.is_won() and {"moves": game.moves, "passes": game.pass_number}[unit] <= par
