"""Wins a packed game through a board's real UI, checking each step against the rules on the PC."""

from typing import Any

from host_tools.device.dialog import Dialog
from host_tools.remote.link import Link
from host_tools.system.errors import UserError
from pyramid.core.cards import card_name
from pyramid.core.game import Game
from pyramid.core.rules import DRAW

_MOST_MOVES = 200  # three passes allow 102
_REMEDY = "Run `pyramid flash`."


def win_a_packed_game(link: Link, dialog: Dialog) -> tuple[int, int]:
    """Returns the deal and its moves. The board's own hints lead, so any pack of its will do."""
    state = link.request("start passes=3 solvable=1 seed=1").value
    if problem := link.request("info").value["problem"]:
        raise UserError(f"{problem.rstrip('.')}. {_REMEDY}")
    game = Game(state["deal"], 3, state["rules"] == "open")

    def send(command: str) -> dict[str, Any]:
        state = link.request(command).value
        if state["deal"] != game.deal:  # the sandbox has ended, and this is the owner's game
            raise UserError("A button was pressed, or the board restarted. Run `selftest` again.")
        return state

    with dialog.progress("Playing a packed game", 28) as advance:
        while game.pyramid and game.moves < _MOST_MOVES:
            cleared = game.cleared()
            move = _hinted(game, send("hint")["hint"])
            for _ in range(1 if move >= DRAW or move & 63 == move >> 6 else 2):
                state = send("a")
            while move >= 0 and game.play(move):
                move = game.finishing_move()
            _compare(game, state)
            advance(game.cleared() - cleared)
    if state["status"] != "won":
        raise UserError(f"Deal {game.deal} was not won in {game.moves} moves. {_REMEDY}")
    return game.deal, game.moves


def _hinted(game: Game, hint: str | None) -> int:
    for move in [*game.removals(), game.turn()]:
        if move >= 0 and set(game.move_name(move).split("+")) == set(str(hint).split("+")):
            return move
    raise UserError(
        f"In deal {game.deal} the hint at move {game.moves} was {hint}, which is no legal move. "
        + _REMEDY
    )


def _compare(game: Game, state: dict[str, Any]) -> None:
    cards = [card_name(game.cards[at]) if game.pyramid >> at & 1 else None for at in range(28)]
    if (state["pyramid"], state["moves"], state["stock"]) != (
        cards,
        game.moves,
        game.stock_count(),
    ):
        raise UserError(
            f"In deal {game.deal} the table after move {game.moves} is not what the rules give. "
            f"If no button was pressed meanwhile, run `pyramid flash`."
        )
