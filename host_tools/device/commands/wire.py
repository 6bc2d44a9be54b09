"""`pyramid wire`: finds how a board is wired by hand, and writes that to settings.toml."""

import contextlib
from pathlib import Path

from host_tools.bundle.drive import art_files
from host_tools.device.commands.selftest_buttons import on_the_bench, setup_fault
from host_tools.device.commands.wire_screen import Keys, Screen
from host_tools.device.connect import Bench, claimed
from host_tools.device.dialog import Dialog
from host_tools.device.installer import settings
from host_tools.device.installer.install import read_settings, write_settings
from host_tools.device.installer.manifest import MANIFEST, read_manifest
from host_tools.device.transport.game import START_SECONDS, SerialLink
from host_tools.device.transport.repl import BoardError, Repl
from host_tools.device.transport.volume import Checksum, FolderVolume, ReplVolume, Volume
from host_tools.system.errors import UserError
from pyramid.hardware import boards
from pyramid.ui.platform import BUTTONS

PRESS_SECONDS = 20

_LABELS = (
    "SCK (SCL, CLK)",
    "MOSI (SDA, DIN)",
    "CS",
    "DC (A0, RS)",
    "reset (RST, RES)",
    "backlight (BL, BLK, LED)",
)
_OPTIONAL = ("cs", "reset", "backlight")


def wire(bench: Bench, port: str | None, drive: Path | None) -> bool:
    """Whether the keys were written. If they were, the game has come up with them."""
    dialog = bench.dialog
    device = bench.pick(port, drive)
    with on_the_bench(bench, device) as (repl, facts):
        text = read_settings(ReplVolume(repl))
        board = _profile_name(text, facts.board_id)
        found = _Finder(repl, dialog, board, settings.wiring_in(text, board)[0]).keys()
        print("\n".join(settings.key_line(*pair) for pair in found.items() if pair[1]), flush=True)
        if not dialog.confirm("Write these lines to settings.toml? Its other keys stay."):
            return False
        text = settings.with_keys(settings.with_board(text, board), found)
        mounted = device.drive and contextlib.nullcontext(FolderVolume(device.drive))
        try:
            with mounted or claimed(repl) as volume:
                write_settings(volume, text)
                _fit_art(volume, art_files(board, settings.wiring_in(text, board)[0].size), dialog)
        except OSError as error:
            raise UserError(
                f"Cannot write to the board's drive: {error.strerror or error}. Put the lines "
                "above into its settings.toml, and run `pyramid flash`."
            ) from None
    with contextlib.closing(SerialLink(bench.console(device))) as link:
        link.greet(START_SECONDS)
    return True


def _profile_name(text: bytes, board_id: str) -> str:
    fitting = boards.candidates(board_id) or ["pico", *boards.NAMES]
    given = settings.board_in(text)
    name = given if given in fitting else fitting[0]
    if not boards.PROFILES[name].panel:
        raise UserError(
            f"The {boards.PROFILES[name].title} has its own screen and buttons, so there is "
            "nothing to find. `pyramid selftest --buttons` checks them."
        )
    return name


def _fit_art(volume: Volume, art: dict[str, bytes], dialog: Dialog) -> None:
    """A drive has the pictures for one size of screen, and may have no room for two."""
    present = volume.checksums(art)
    wanted = {path: data for path, data in art.items() if path not in present}
    if not wanted:
        return
    manifest = read_manifest(volume)
    if manifest:
        pictures = [path for path in manifest.files if path.startswith("art/")]
        for path in sorted(set(pictures) - set(art)):
            volume.remove(path)
            del manifest.files[path]
    with dialog.progress("Copying the pictures", sum(map(len, wanted.values()))) as advance:
        for path, data in wanted.items():
            volume.write(path, data, advance)
    if manifest:
        manifest.files |= {path: Checksum.of(data) for path, data in wanted.items()}
        volume.write(MANIFEST, manifest.encode(), lambda amount: None)


class _Finder:
    """`now` is the wiring in effect, whose pins are offered but never driven unasked."""

    def __init__(self, repl: Repl, dialog: Dialog, board: str, now: boards.Profile) -> None:
        self.repl, self.dialog, self.board, self.now = repl, dialog, board, now

    def keys(self) -> Keys:
        screen = self._screen()
        screen.correct(self._show)
        keys = {"BOARD": self.board} | screen.keys()
        buttons = self._buttons()
        if buttons:
            keys["BUTTONS"] = " ".join(buttons)
        taken = screen.pins + (buttons or list(self.now.buttons))
        keys["SPEAKER"] = self._speaker(taken, screen.pins[-1])
        if self.now.battery and self._clash(self.now.battery[0], [*taken, keys["SPEAKER"]]):
            keys["BATTERY"] = "none"
        return keys

    def _screen(self) -> Screen:
        """It asks for the pins until the board can use them."""
        self.dialog.note(
            "Name the pin that each of the screen's wires goes to. Enter keeps the one shown."
        )
        stock = self.now.panel or boards.PROFILES[self.board].panel or ()
        pins = [pin or "none" for pin in stock]
        while True:
            for index, role in enumerate(boards.PANEL_PINS):
                choice = ", or none" if role in _OPTIONAL else ""
                pins[index] = self._pin(f"  {_LABELS[index]}{choice}:", pins[index])
            try:
                self.repl.call(
                    "builder.try_screen", self._with_board(Screen(self.dialog, pins).keys())
                )
            except BoardError as error:
                if not setup_fault(error):
                    raise
                self.dialog.note(setup_fault(error).partition(" Check PYRAMID_")[0])
            else:
                return Screen(self.dialog, pins, Screen.ask_kind(self.dialog))

    def _pin(self, question: str, default: str) -> str:
        """As `board` names it: people also type gp2, GPIO 2 or 2."""
        while True:
            name = self.dialog.ask(question, default).upper().replace(" ", "")
            if name in ("NONE", "NO", "-"):
                return "none"
            number = name.removeprefix("GPIO")
            for candidate in (name, f"GP{number}"):
                if self.repl.call("builder.is_pin", candidate):
                    return candidate
            self.dialog.note(f"This board has no pin {name!r}. Type its name, such as {default}.")

    def _with_board(self, keys: Keys) -> Keys:
        return {key: value for key, value in keys.items() if value} | {"BOARD": self.board}

    def _show(self, keys: Keys) -> None:
        self.repl.call("builder.try_screen", self._with_board(keys))
        self.repl.call("builder.card")

    def _buttons(self) -> list[str]:
        """The pin of each, or none at all if the owner gives up."""
        self.dialog.note("Now the buttons. Each goes between a pin and ground.")
        self.repl.call("builder.listen")
        self._say("Buttons", "Let go of them all.")
        resting = self._low_pins(1, None)  # the board's own dividers and lights, or a short
        found: list[str] = []
        while len(found) < len(BUTTONS):
            name = BUTTONS[len(found)].upper()
            self._say(f"Press {name}", "")
            self.dialog.note(f"Press {name}.")
            pins = sorted(set(self._low_pins(PRESS_SECONDS, resting)) - set(resting))
            fault = self._fault(pins, found, resting)
            self.dialog.note(fault or f"{name} is on {pins[0]}.")
            if not fault:
                found += pins
                self._low_pins(PRESS_SECONDS, sorted(resting + pins))  # until it is let go
            elif self.dialog.confirm(f"Try {name} again? With no, the buttons stay as set."):
                resting = self._low_pins(0.1, None)
            else:
                return []
        return found

    @staticmethod
    def _fault(pins: list[str], found: list[str], resting: list[str]) -> str:
        if not pins:
            low = f" These are low all the time: {', '.join(resting)}." if resting else ""
            return f"No pin went low. Check the button's wire, and its other side to ground.{low}"
        if len(pins) > 1:
            return f"{' and '.join(pins)} went low together. Look for a solder bridge."
        if pins[0] in found:
            return f"That was {pins[0]}, which is {BUTTONS[found.index(pins[0])].upper()}."
        return ""

    def _speaker(self, taken: list[str], light: str) -> str:
        """Enter gives none, since the game would drive the profile's pin, whatever is on it."""
        usual = f" (so far {self.now.speaker})" if self.now.speaker else ""
        while True:
            pin = self._pin(f"The piezo's pin{usual}, or none:", "none")
            if pin == "none":
                return pin
            if self._clash(pin, taken):
                self.dialog.note(f"{pin} is taken by the screen or a button.")
            elif not self.repl.call("builder.try_speaker", pin):
                self.dialog.note(
                    f"{pin} shares its timer with the backlight, {light}. Move either."
                )
            elif self.dialog.confirm("Did you hear three rising notes?"):
                return pin

    def _clash(self, pin: str, others: list[str]) -> bool:
        return bool(self.repl.call("builder.is_among", pin, others))

    def _low_pins(self, seconds: float, known: list[str] | None) -> list[str]:
        # The limit is in the board's time, which on the emulated chip runs slower.
        patience = 30 + 20 * seconds
        pins: list[str] = self.repl.call(
            "builder.low_pins", int(seconds * 1000), known, quiet_seconds=patience
        )
        return pins

    def _say(self, title: str, text: str) -> None:
        self.repl.call("builder.say", title, text)
