"""The journey: 120 levels, numbered from 1, and their stars."""

from pyramid.core.deals import Found, Proof
from pyramid.core.deals.levels import LEVELS, PER_REGION, read_level, region_of
from pyramid.core.game import Game
from pyramid.core.ledger import PRIZES, STARS
from pyramid.core.play import found_again
from pyramid.core.session import Session


def start(session: Session, number: int) -> tuple[Game, Found]:
    level = read_level(session.dealer.folder, number)
    game = Game(level.deal, rules=level.rules)
    game.move_limit = level.move_limit
    session.dealer.problem = ""
    return game, Found(Proof(level.deal, level.grade, level.fewest_passes, level.line))


def resume(session: Session, game: Game, number: int) -> Found:
    return found_again(session, game, number, start)


def count_win(session: Session) -> None:
    if 0 < session.level <= LEVELS:
        index, slot = divmod(session.level - 1, 15)
        more = max(0, stars_earned(session) - session.stars(session.level))
        before = region_of(session.level) - 1
        levels = range(before * PER_REGION + 1, (before + 1) * PER_REGION + 1)
        if [level for level in levels if not session.stars(level)] == [session.level]:
            session.values[PRIZES] |= 1 << before
        session.values[STARS + index] += more << 2 * slot


def stars_earned(session: Session) -> int:
    """For the level on the table: one for a win, two without help, three if within par as well."""
    if not session.game.is_won():
        return 0
    if session.helped:
        return 1
    try:
        level = read_level(session.dealer.folder, session.level)
    except ValueError:
        return 2  # its par is in the file
    return 3 if level.meets_par(session.game) else 2
