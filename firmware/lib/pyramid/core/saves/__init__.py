"""Keeps a ledger through power cuts, and decides when the flash may be erased."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.ledger import DECK
from pyramid.core.saves import journal as codec
from pyramid.core.saves.journal import CLOCK, DEAL, GAMES, HEADER, MOVES, RULES, Journal
from pyramid.core.saves.journal import SaveError as SaveError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pyramid.core.game import Game
    from pyramid.core.ledger import Ledger
    from pyramid.core.saves.journal import Snapshot

FRESH, LOADED, NEWER = "fresh", "loaded", "newer"

_LONG_GAME_BYTES = const(512)


class Saver:
    """Call `load` first. `appends` says that writing onto blank bytes of `nvm` costs no erase.

    Compacting takes a block as large as the nvm. `spare` is one that it may scribble on.
    Where each write erases, what has changed since the last is kept in the upper half of `ram`.
    """

    def __init__(
        self,
        nvm: Any,  # noqa: ANN401
        appends: bool,
        ledger: Ledger,
        spare: memoryview | None = None,
        ram: Any = None,  # noqa: ANN401
    ) -> None:
        self._spare = spare
        self._ram = None if appends else ram
        self.status = FRESH
        self._appends = appends
        self._ledger = ledger
        self._journal = Journal(nvm)
        self._head = self._journal.snapshot[0][:]
        self._counted: Game | None = None

    def load(self) -> str:
        """Fill the ledger from the save, if there is a usable one. It never writes."""
        with Borrowed():
            from pyramid.core.saves.reader import read_journal, read_ram
        journal = self._journal
        if journal.end:  # it has been used
            journal = self._journal = Journal(journal.nvm)
        found = read_journal(journal)
        self.status = LOADED if found else NEWER if journal.version > HEADER[4] else FRESH
        if found:
            self._head[:] = journal.snapshot[0]
        if self._ram is not None and self.status != NEWER:
            found = read_ram(self._ram, journal) or found
        if found:
            self._adopt(found)
        return self.status

    def commit(self) -> None:
        """Store what has changed, all or nothing, where that costs no erase."""
        snapshot = self._gather()
        if self._appends:
            self._store(snapshot, False)
        elif self._ram is not None:
            # Its checksum goes on from the nvm's, so it is void once that has been written.
            frame = codec.write_frame(
                self._journal.snapshot, snapshot, max(self._journal.chain, 0)
            )[0]
            start = len(self._ram) // 2
            if len(frame) <= start:
                self._ram[start : start + len(frame)] = frame

    def flush(self) -> bool:
        """Store what has changed, on any nvm that can afford it. Say whether the game is safe."""
        snapshot = self._gather()
        if self._appends or self._is_worth_an_erase(snapshot):
            self._store(snapshot, True)
        if not self._appends:
            self.commit()
        stored = self._journal.snapshot
        self._head[CLOCK] = stored[0][CLOCK]  # it is gathered afresh each time
        return snapshot == stored

    def make_room(self) -> None:
        """Make room while nobody is reaching for the switch, so that no move has to."""
        self.commit()
        # Once five games have passed, leave room for a long one; before that, only if full.
        room = _LONG_GAME_BYTES if self._head[GAMES] >= 5 else 64
        if self._appends and self.status != NEWER and self._journal.free() < room:
            try:
                self._erase()
            except MemoryError:
                pass  # It takes a block as large as the nvm, and it can wait.

    rest = flush  # their first names, which programs may use
    calm = make_room

    def export(self) -> bytes:
        """A backup of the ledger, which any board can restore: the header and one frame."""
        self._refuse_newer()
        head, values = self._gather()
        head = codec.without_old_moves(head)
        head[GAMES] = head[codec.ERASES] = 0
        return HEADER + codec.write_frame(None, (head, values), 0)[0]

    def restore(self, data: bytes | bytearray) -> None:
        """Replace the ledger and the save by a backup, once all of it has been checked."""
        self._refuse_newer()
        with Borrowed():
            from pyramid.core.saves.reader import read_backup
        self._adopt(read_backup(data))
        self._store(self._gather(), True)
        self.commit()  # or `ram` could bring back what was played before

    def _refuse_newer(self) -> None:
        if self.status == NEWER:
            raise SaveError("the save is from a newer version; update the game")

    def _adopt(self, found: Ledger) -> None:
        ledger = self._ledger
        ledger.values[:] = found.values
        ledger.clock_ms = found.clock_ms
        ledger.seen = found.seen
        game = ledger.game = found.game
        self._counted = game if game and game.moves else None

    def _gather(self) -> Snapshot:
        """The snapshot that the ledger makes now."""
        ledger = self._ledger
        game = ledger.game
        head = self._head
        head[CLOCK] = max(0, min(ledger.clock_ms, 0x3FFFFFFF))
        head[codec.SEEN] = ledger.seen
        log = game.log if game else []
        for index in range(max(len(log), head[codec.REMOVALS])):
            head[codec.LOG + index] = log[index] if index < len(log) else 0
        head[codec.REMOVALS] = len(log)
        head[DEAL] = game.deal if game else 0
        head[MOVES] = game.moves if game else 0
        head[RULES] = 0
        if game:
            head[RULES] = game.move_limit << 16 | game.rules.passes << 1 | game.rules.open
            if not game.deal:
                head[RULES] |= codec.TYPED
                for place in range(52):
                    earlier = ledger.values[DECK + place // 5] if place % 5 else 0
                    ledger.values[DECK + place // 5] = earlier | game.cards[place] << place % 5 * 6
            if game.moves and game is not self._counted:
                self._counted = game
                head[GAMES] += 1
        return head, ledger.values

    def _store(self, snapshot: Snapshot, exact: bool) -> None:
        journal = self._journal
        if self.status == NEWER or (journal.chain >= 0 and snapshot == journal.snapshot):
            return
        if not (self._appends and journal.append(snapshot, exact)):
            try:
                self._erase()
            except MemoryError:
                self._erase(at_once=False)

    def _erase(self, at_once: bool = True) -> None:
        head = codec.without_old_moves(self._head)
        head[codec.ERASES] += 1
        if self._appends:
            head[GAMES] = 0  # there, they are counted from the last erase
        self._journal.rewrite((head, self._ledger.values), self._spare, at_once)
        self._head[:] = head

    def _is_worth_an_erase(self, snapshot: Snapshot) -> bool:
        """Spend at most 2,000 erases and four more for each game: 10,000 in 2,000 games.

        Any move is worth one until half of the 2,000 is gone. After that it takes ever more moves,
        and the last hundred are kept for statistics, settings and new deals.
        """
        now, values = snapshot
        old, old_values = self._journal.snapshot
        credit = 2000 + 4 * now[GAMES] - now[codec.ERASES]
        if now[DEAL] != old[DEAL] or values != old_values:
            return credit > 0
        news = abs(now[MOVES] - old[MOVES]) or now[1:] != old[1:]
        news += abs(now[CLOCK] - old[CLOCK]) // 30000
        return credit > 100 and news > max(0, 1000 - credit) // 16
