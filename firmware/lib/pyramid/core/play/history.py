"""Where one game ends and the next begins: the last 20 games, and the best runs. It is borrowed.

At HISTORY is the number of games ever filed. A ring of entries follows, three values to each: the
deal, the bits that `Entry` unpacks, and the ledger's STAGE.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import ledger
from pyramid.core.game import Game
from pyramid.core.play import zero
from pyramid.core.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array

    from pyramid.core.deals import Found
    from pyramid.core.session import Session

GAMES = 20
_TOP_RUNS = const(5)
_DECK_GONE = const(1)  # as the STAGE of a typed deck that another has replaced


class Entry:
    def __init__(self, values: array[int], index: int) -> None:
        self.deal = values[index]  # 0 for a typed deck
        bits = values[index + 1]
        self.score = bits & 0x1FFF
        self.cleared = bits >> 13 & 31
        self.won = self.cleared == 28  # as the format has it, whatever the rules come to say
        self.rules = Rules(passes=bits >> 18 & 3, open=bool(bits >> 20 & 1))
        self.helped = bool(bits >> 21 & 1)
        self.won_before = bool(bits >> 22 & 1)
        self.dealt_grade = bits >> 23 & 3
        self.mode = bits >> 25 & 7
        self.number = values[index + 2] - zero(self.mode)
        self.can_retry = bool(self.deal) or self.number != _DECK_GONE


def begin(session: Session, game: Game, found: Found, mode: int, number: int, picked: bool) -> None:
    """Leave the game on the table for another, to be one commit. Every game starts here."""
    values = session.values
    old = session.ledger.game
    # Help that was given before the first move is in no history, and must not be shaken off.
    helped = False
    if old:
        same_cards = bytes(old.cards) == bytes(game.cards)
        helped = same_cards and values[ledger.HELPED] > values[ledger.COUNTED]
        if mode != ledger.RUN:
            end_run(session)
        if session.win_counted and session.in_progress():
            values[ledger.stats_row(old.rules.passes, old.rules.open) + ledger.STREAK] = 0
        file_game(session)
    if not game.deal and bytes(game.cards) != ledger.typed_deck(values):
        for index in _indexes(values):  # the save keeps the cards of one typed deck
            if not values[index]:
                values[index + 2] = _DECK_GONE
    known, grade = _recall(values, game, found, picked) if mode == ledger.FREE else (0, 0)
    values[ledger.MODE] = mode
    values[ledger.STAGE] = zero(mode) + number
    values[ledger.PICKED] = picked
    values[ledger.KNOWN] = known
    values[ledger.DEALT_GRADE] = grade
    values[ledger.IN_PACK] = found.place
    values[ledger.HELPED] = helped and mode == ledger.FREE
    for index in (ledger.COUNTED, ledger.FILED, ledger.RUN_OVER, ledger.REDEAL):
        values[index] = 0
    session.ledger.clock_ms = session.ledger.seen = 0
    session.adopt(game, found, number)


def entries(session: Session) -> list[Entry]:
    """The newest first."""
    return [Entry(session.values, index) for index in _indexes(session.values)]


def retry(session: Session, entry: Entry) -> None:
    """Start a game again. A run's board is tried as free play."""
    if not entry.can_retry:
        raise ValueError("That deck is not kept")
    if entry.mode in (ledger.FREE, ledger.RUN):
        cards = None if entry.deal else ledger.typed_deck(session.values)
        session.pick(Game(entry.deal, rules=entry.rules, cards=cards))
    elif entry.mode == ledger.PACK:
        session.start(entry.mode, entry.number, Game(entry.deal, rules=entry.rules))
    else:
        session.start(entry.mode, entry.number)


def file_game(session: Session) -> None:
    """Add the game on the table, once, if it was begun."""
    values = session.values
    game = session.game
    if values[ledger.FILED] or not values[ledger.COUNTED]:
        return
    values[ledger.FILED] = 1
    points = session.score()
    index = _slot(values[ledger.HISTORY])
    values[ledger.HISTORY] = min(values[ledger.HISTORY], 0x3FFFFFFE) + 1
    values[index] = game.deal
    values[index + 1] = (
        points
        | game.cleared() << 13
        | game.rules.passes << 18
        | game.rules.open << 20
        | values[ledger.HELPED] << 21
        | (values[ledger.KNOWN] == ledger.WON_BEFORE) << 22
        | values[ledger.DEALT_GRADE] << 23
        | session.mode << 25
    )
    values[index + 2] = values[ledger.STAGE]
    if session.may_set_records():
        index = ledger.best_score_index(game.rules.passes, game.rules.open)
        if 0 < values[index] < points:
            session.new_records.append("score")
        values[index] = max(values[index], points)


def end_run(session: Session) -> None:
    """If a run is going on, end it and rank it."""
    if session.mode == ledger.RUN and not session.run_over:
        session.values[ledger.RUN_OVER] = 1
        top = sorted(top_runs(session) + [_this_run(session)], reverse=True)
        for rank, (points, boards) in enumerate(top[:_TOP_RUNS]):
            session.values[ledger.TOP_RUNS + rank] = points << 8 | boards
        file_game(session)


def top_runs(session: Session) -> list[tuple[int, int]]:
    """The score and the boards won of each, the best first."""
    runs = session.values[ledger.TOP_RUNS : ledger.TOP_RUNS + _TOP_RUNS]
    return [(run >> 8, run & 255) for run in runs if run]


def run_rank(session: Session) -> int:
    """Where the run that has just ended stands in the top five, or 0."""
    top = top_runs(session)
    run = _this_run(session)
    return 1 + top.index(run) if session.run_over and run in top else 0


def _this_run(session: Session) -> tuple[int, int]:
    boards_won = session.number - 1 + session.game.is_won()
    return min(session.banked() + session.score(), 0x3FFFFF), max(0, min(boards_won, 255))


def _recall(values: array[int], game: Game, found: Found, picked: bool) -> tuple[int, int]:
    """A new game's KNOWN, and the DEALT_GRADE that its win would add to the beaten deals."""
    known, grade = _look_up(values, game.deal, game.rules)
    proof = found.proof
    if known or not proof:
        return known, grade
    if found.dealt_before and _has_lost_wins(values, game.rules.passes, proof.grade):
        # It may have been won. A pack that has gone round must still be worth playing, though.
        return ledger.WON_BEFORE if picked else ledger.PLAYED_BEFORE, 0
    return 0, 0 if picked else 1 + proof.grade


def _look_up(values: array[int], deal: int, rules: Rules) -> tuple[int, int]:
    """As `_recall`, from the entries alone."""
    known = grade = 0
    beaten = False
    for index in _indexes(values):
        if values[index] == deal:
            entry = Entry(values, index)
            won = entry.won or entry.won_before
            same = won and entry.rules == rules
            known = max(known, ledger.WON_BEFORE if same else ledger.PLAYED_BEFORE)
            if entry.rules.passes == rules.passes:
                grade = grade or entry.dealt_grade
                beaten = beaten or won
    return known, 0 if beaten else grade


def _has_lost_wins(values: array[int], passes: int, grade: int) -> bool:
    """Whether some of a pack's beaten deals of a grade were won too long ago to be here."""
    wins = 0
    for index in _indexes(values):
        entry = Entry(values, index)
        wins += entry.won and entry.rules.passes == passes and entry.dealt_grade == 1 + grade
    return values[ledger.pack_row(passes) + ledger.BEATEN + grade] > wins


def _indexes(values: array[int]) -> list[int]:
    filed = values[ledger.HISTORY]
    return [_slot(filed - 1 - age) for age in range(min(filed, GAMES))]


def _slot(number: int) -> int:
    return ledger.HISTORY + 1 + 3 * (number % GAMES)
