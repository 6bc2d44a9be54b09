"""Free play: deals from the packs, or any deal or deck. Its wins make the statistics."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed, ledger
from pyramid.core.cards import MAX_DEAL
from pyramid.core.deals import Found
from pyramid.core.game import Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.session import Session

_BEGINNERS_WINS = const(3)


def start(session: Session, number: int) -> tuple[Game, Found]:
    """The next deal, as the settings say."""
    with Borrowed(not session.tight):
        from pyramid.core.deals import dealing
    dealer = session.dealer
    values = session.values
    rules = session.rules()
    dealer.problem = ""
    found = Found()
    if values[ledger.SOLVABLE] or (values[ledger.NO_GUESS] and rules.passes != 1):
        found = dealing.take(dealer, values, rules, _grade_wanted(session))
    return Game(found.proof.deal if found.proof else 1 + dealer.below(MAX_DEAL), rules=rules), found


def resume(session: Session, game: Game, number: int) -> Found:
    with Borrowed(not session.tight):
        from pyramid.core.deals import dealing
    return dealing.find(session.dealer, session.values, game)


def count_win(session: Session) -> None:
    if not session.win_counted:
        return
    session.is_changing = True
    values = session.values
    rules = session.game.rules
    row = ledger.stats_row(rules.passes, rules.open)
    values[row + ledger.WON] += 1
    values[row + ledger.WON_UNAIDED] += not session.helped
    values[row + ledger.STREAK] += 1
    values[row + ledger.BEST_STREAK] = max(values[row + ledger.BEST_STREAK], streak(session))
    grade = values[ledger.DEALT_GRADE]
    if grade:
        values[ledger.pack_row(rules.passes) + ledger.BEATEN + grade - 1] += 1
    if session.may_set_records():
        seconds = max(1, session.ledger.clock_ms // 1000)
        _keep_least(session, row + ledger.BEST_SECONDS, seconds, "time")
        _keep_least(session, row + ledger.FEWEST_MOVES, session.game.moves, "moves")


def statistics(session: Session, passes: int, open_rules: int) -> list[int]:
    """A row of the ledger's statistics, and then the best score."""
    row = ledger.stats_row(passes, open_rules)
    best_score = session.values[ledger.best_score_index(passes, open_rules)]
    return list(session.values[row : row + 7]) + [best_score]


def streak(session: Session) -> int:
    """Under the rules of the game on the table."""
    rules = session.game.rules
    return session.values[ledger.stats_row(rules.passes, rules.open) + ledger.STREAK]


def forget_packs(session: Session) -> None:
    """Have each pack dealt afresh, from wherever the dice say."""
    for passes in ledger.PASS_SETTINGS:
        session.values[ledger.pack_row(passes) + ledger.PACK_ID] = 0


def _keep_least(session: Session, index: int, value: int, record: str) -> None:
    best = session.values[index]  # 0 for none yet
    session.values[index] = min(value, best or value)
    if value < best:
        session.new_records.append(record)


def _grade_wanted(session: Session) -> int:
    values = session.values
    if session.lean_easy and not values[ledger.GRADE]:
        rows = [ledger.stats_row(p, r) for p in ledger.PASS_SETTINGS for r in (0, 1)]
        wins = sum([values[row + ledger.WON] for row in rows])
        if wins < _BEGINNERS_WINS and (not wins or session.dealer.below(4)):
            return 0
    return values[ledger.GRADE] - 1
