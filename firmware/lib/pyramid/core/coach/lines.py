"""Spells wins out move by move: to show one, or to see whether it fits a limit on moves."""

from __future__ import annotations

from micropython import const

from pyramid.core.coach.plan import WINNABLE
from pyramid.core.finish import finishing_line
from pyramid.core.game import MAX_MOVES
from pyramid.core.rules import DRAW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from pyramid.core.coach.plan import Findings
    from pyramid.core.game import Game

_MOVE = const(12)  # the steps that it takes to choose a move and make it


def winning_line(start: Game, findings: Findings, first: int) -> list[int]:
    """Every move of the win that the findings hold, beginning with `first` unless that is -1."""
    game = start.copy()
    line = []
    if first >= 0:
        line.append(first)
        game.apply(first)
    if findings.verdict(game) != WINNABLE:
        return []
    while not game.is_won():
        line.append(findings.next_move(game))
        game.apply(line[-1])
        if line[-1] < DRAW:
            findings.verdict(game)
    return line


def count_moves(start: Game, findings: Findings) -> Generator[int, None, int]:
    """Note a win that fits the moves that are left, or a loss if none could. Returns the work."""
    if findings.unchecked_line:
        game = start.copy(0)
        for move in findings.unchecked_line:
            game.play(move)
            yield _MOVE
        findings.unchecked_line = []
        if game.is_won():
            findings.counted_wins[0] = game.log
    game = start.copy()
    yield 3 * _MOVE
    for move in finishing_line(game):
        game.play(move)
    yield 3 * _MOVE
    if not game.is_won():
        game = start.copy()
        fewest_moves = start.moves + (29 - start.cleared()) // 2
        if start.moves >= MAX_MOVES or 0 < start.move_limit < fewest_moves:
            findings.note_loss(game.log, game.moves)
            return 0
        while not game.is_won() and findings.has_plan(game, counting=False):
            if not game.play(findings.next_move(game)):
                break
            yield 3 * _MOVE
    if game.is_won():
        findings.counted_wins[1] = game.log
    return 3 * _MOVE * (game.moves - start.moves)
