"""`pyramid selftest`: checks a board over serial, and leaves its owner's save as it was."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from host_tools.device.commands import backup
from host_tools.device.commands.selftest_game import win_a_packed_game
from host_tools.device.connect import (
    Bench,
    Facts,
    reach_game,
    safe_mode_error,
    stopped,
)
from host_tools.device.dialog import Dialog
from host_tools.device.discovery.chips import OLDEST_MAJOR, is_too_old
from host_tools.device.installer import settings
from host_tools.device.installer.install import read_settings
from host_tools.device.installer.survey import differences
from host_tools.device.transport.console import Silent, Unplugged
from host_tools.device.transport.game import START_SECONDS, SerialLink
from host_tools.device.transport.repl import BoardError, Repl
from host_tools.device.transport.volume import ReplVolume
from host_tools.system.errors import UserError
from pyramid.core.saves import FRESH, NEWER
from pyramid.core.version import VERSION

LEAST_FREE_BYTES = 8192
SLOWEST_REFRESH_MS = 1000
PINNED_DEALS = {
    1: "Jd 2d 9h Jc 5d 7h 7c 5h Kd Kc 9s 5s Ad Qc Kh 3h 2s Ks 9d Qd Js As Ah 3c 4c 5c Ts Qh "
    "4h Ac 4d 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h",
    32_768: "2d 7c 2h 7h 8d 8s Kd 4d Ks Qc Kh 7s Td Qd 6c Jc 2s 3d Jh 3s 6h Ah Kc Js Jd 5s "
    "Ad 4s 2c 5h 5c 8c 9s Ac Ts 6s 8h Th 4c 3h 9c 9h 5d Qh As Qs 3c 9d 7d Tc 6d 4h",
    999_999_999: "4h Th 6h 7h Kd As 6s 8h Ad Ah 3s 7c 9d Td 5s 5h Ts 4d 2d 9c 5d 9h Js Qh 6c Ks "
    "6d 8d Ac Qd 4s Jh 7s 8s Kc Tc Jd 8c 4c Jc 2h 7d 3h 3d 5c 2c 9s Qc 2s 3c Kh Qs",
}
_ORDER = (
    *("circuitpython", "game", "files", "heap", "deals"),
    *("packed game", "refresh", "battery", "save store", "owner's save"),
)
_NO_GAME = "not run, since the game is not up"


class Check(NamedTuple):
    check: str
    ok: bool
    detail: str


def selftest(bench: Bench, port: str | None) -> list[Check]:
    with contextlib.closing(SerialLink(bench.console(bench.pick(port)))) as link:
        checks = list(_Selftest(link, bench.dialog).run())
    return sorted(checks, key=lambda check: _ORDER.index(check.check))


def _attempt(name: str, test: Callable[[], str]) -> Check:
    """A test returns its detail, or raises a UserError that names the cause and the remedy."""
    try:
        return Check(name, True, test())
    except (Unplugged, Silent):
        raise
    except BoardError as error:
        return Check(name, False, f"{error.cause}. Run `pyramid flash`.")
    except (UserError, OSError) as error:
        return Check(name, False, str(error))


class _Selftest:
    def __init__(self, link: SerialLink, dialog: Dialog) -> None:
        self.link, self.dialog = link, dialog
        self.save: bytes | None = None

    def run(self) -> Iterator[Check]:
        self.dialog.note(f"Testing the board on {self.link.console.name}. Leave its buttons alone.")
        game = _attempt("game", self._game)
        yield game
        # The game comes first, while no button can have ended the sandbox yet.
        in_game = {"packed game": self._packed_game, "refresh": self._refresh, "heap": self._heap}
        in_game["battery"] = self._battery
        if game.ok:
            with self._sandbox():
                checks = [_attempt(name, test) for name, test in in_game.items()]
            yield from checks
        with stopped(self.link.console) as (repl, facts):
            yield _attempt("circuitpython", lambda: _circuitpython(facts))
            yield _attempt("files", lambda: _files(ReplVolume(repl), self.link.info))
            yield _attempt("deals", lambda: _deals(repl))
            yield _attempt("save store", lambda: _store(repl, game.ok))
        if game.ok:
            yield _attempt("owner's save", self._owners_save)
        else:
            yield from (Check(name, False, _NO_GAME) for name in (*in_game, "owner's save"))

    def _game(self) -> str:
        reach_game(self.link)
        info = self.link.info
        if info["save"] != NEWER:
            self.save = backup.fetch(self.link)
        note = "" if info["version"] == VERSION else f"; these tools carry {VERSION}"
        return f"{info['version']} for {info['board']}, {info['width']}x{info['height']}{note}"

    @contextlib.contextmanager
    def _sandbox(self) -> Iterator[None]:
        self.link.request("sandbox on")
        try:
            yield
        except BaseException:
            with contextlib.suppress(UserError):  # or the owner would play on, unsaved
                self.link.console.write(b"\r@pyr 0 sandbox off\r")
            raise

    def _refresh(self) -> str:
        ms = self.link.request("refresh").value["ms"]
        if ms > SLOWEST_REFRESH_MS:
            raise UserError(
                f"{ms} ms for the whole screen, over the limit of {SLOWEST_REFRESH_MS}. "
                "Raise or remove PYRAMID_SPI_MHZ in settings.toml."
            )
        return f"{ms} ms to send the whole screen, which was not checked to show it"

    def _packed_game(self) -> str:
        deal, moves = win_a_packed_game(self.link, self.dialog)
        return f"deal {deal} won in {moves} moves"

    def _heap(self) -> str:
        free = self.link.request("info").value["free"]
        if free < LEAST_FREE_BYTES:
            raise UserError(
                f"Only {free:,} bytes are free, under the limit of {LEAST_FREE_BYTES:,}. "
                "Run `pyramid flash` without --source."
            )
        return f"{free:,} bytes free after a game"

    def _battery(self) -> str:
        percent = self.link.request("info").value.get("battery")
        if (percent or 0) > 100:
            return "charging"
        if percent is None:
            return "no reading: no cell, no divider, or USB's voltage in the cell's place"
        if not percent:
            raise UserError(
                "The gauge reads 0%. Charge the cell; if it is full, check the divider."
            )
        return f"{percent}%"

    def _owners_save(self) -> str:
        self.link.greet(START_SECONDS)
        if self.save is None:
            raise UserError("It is from a newer version of the game. Install that version.")
        if backup.contents(backup.fetch(self.link)) != backup.contents(self.save):
            kept = backup.keep_save(self.save)
            raise UserError(
                "It was not the same after a restart: a button was pressed, or the flash does not "
                f"hold data. `pyramid restore {kept}` puts it back."
            )
        return f"the same after a restart: {backup.describe(self.save)}"


def _circuitpython(facts: Facts) -> str:
    if facts.safe_mode:
        raise safe_mode_error(facts.safe_mode)
    if is_too_old(facts.version):
        raise UserError(
            f"{facts.version} is too old: the game needs {OLDEST_MAJOR} or later. "
            "Run `pyramid flash --download`."
        )
    return f"{facts.version} on {facts.board_id}"


def _files(volume: ReplVolume, info: dict[str, Any]) -> str:
    count, faults = differences(volume, info.get("board"))
    if faults:
        more = f" and {len(faults) - 3} more" if len(faults) > 3 else ""
        raise UserError(f"{', '.join(faults[:3])}{more}. Run `pyramid flash`.")
    if info and (remarks := settings.wiring_in(read_settings(volume), info["board"])[1]):
        raise UserError(" ".join(remarks))
    return f"{count} checksums match"


def _deals(repl: Repl) -> str:
    dealt = repl.call("checks.deals", list(PINNED_DEALS))
    for (number, cards), found in zip(PINNED_DEALS.items(), dealt, strict=True):
        if found != cards:
            raise UserError(f"Deal {number} has the wrong cards. Run `pyramid flash`.")
    return f"{', '.join(map(str, PINNED_DEALS))} have the right cards"


def _store(repl: Repl, game_ran: bool) -> str:
    store = repl.call("checks.store")
    if store["status"] == NEWER:
        raise UserError("It holds a save from a newer version of the game. Install that version.")
    if game_ran and store["status"] == FRESH:
        raise UserError("The game has saved, but the nvm holds no save. The flash may be worn out.")
    if not store["works"]:
        raise UserError("A move saved into a copy of it did not read back. Run `pyramid flash`.")
    return f"{store['bytes']:,} bytes of nvm, {store['status']}; a move reads back from a copy"
