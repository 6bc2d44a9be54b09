"""`pyramid selftest --buttons`: takes a builder through the wiring, naming the pin of a fault."""

import contextlib
from collections.abc import Iterator
from types import SimpleNamespace

from host_tools.device.commands.selftest import Check
from host_tools.device.connect import Bench, Facts, let_game_save, safe_mode_error, stopped
from host_tools.device.dialog import Dialog
from host_tools.device.discovery.scan import Device
from host_tools.device.transport.repl import BoardError, Repl
from host_tools.system.errors import UserError
from pyramid.hardware.boards import PANEL_PINS
from pyramid.ui.platform import BUTTONS

PRESS_SECONDS = 10
ANSWER_SECONDS = 30


@contextlib.contextmanager
def on_the_bench(bench: Bench, device: Device) -> Iterator[tuple[Repl, Facts]]:
    """A board that is stopped for `builder`, whose failures name their causes."""
    with contextlib.closing(bench.console(device)) as console:
        let_game_save(console, device)
        with stopped(console) as (repl, facts):
            if facts.safe_mode:
                raise safe_mode_error(facts.safe_mode)
            try:
                yield repl, facts
            except BoardError as error:
                raise UserError(
                    setup_fault(error)
                    or f"The game is not installed whole, or is older than these tools "
                    f"({error.cause}). Run `pyramid flash`."
                ) from None


def setup_fault(error: BoardError) -> str:
    """Its text, if it is a mistake in the wiring or its keys."""
    kind, _, text = error.cause.partition(": ")
    return text if kind == "SetupError" else ""


def walkthrough(bench: Bench, port: str | None) -> list[Check]:
    with on_the_bench(bench, bench.pick(port)) as (repl, _):
        wiring = SimpleNamespace(**repl.call("builder.begin"))
        return list(_Walk(repl, bench.dialog, wiring).run())


class _Walk:
    def __init__(self, repl: Repl, dialog: Dialog, wiring: SimpleNamespace) -> None:
        """`wiring` has the fields of a boards.Profile."""
        self.repl, self.dialog, self.wiring = repl, dialog, wiring

    def run(self) -> Iterator[Check]:
        self.repl.call("builder.say", "Self-test", "Let go of all buttons.")
        stuck = self.repl.call("builder.still_held", 500)
        for index, name in enumerate(BUTTONS):
            fault = "reads as pressed all the time. Look for a short to GND, or a switch turned 90°"
            if index not in stuck:
                fault = self._press(index)
            yield Check(f"button {name}", not fault, f"{self._pin(name)} {fault}".strip())
        yield from self._screen()
        yield self._speaker()

    def _pin(self, name: str) -> str:
        wiring = self.wiring
        if not wiring.shifter:
            return str(wiring.buttons[BUTTONS.index(name)])
        if name in wiring.buttons:
            return f"bit {wiring.buttons.index(name)} of {wiring.shifter[1]}"
        return str(wiring.stick[name in ("up", "down")])

    def _presses(self, seconds: int) -> list[int]:
        # The limit is in the board's time, which on the emulated chip runs slower.
        found: list[int] = self.repl.call(
            "builder.presses", seconds * 1000, True, quiet_seconds=20 * seconds
        )
        return found

    def _press(self, index: int) -> str:
        """What is wrong with a button, or nothing."""
        name = BUTTONS[index]
        self.repl.call("builder.say", f"Press {name.upper()}", f"It is on {self._pin(name)}.")
        self.repl.call("builder.still_held", 20)  # forget presses from before the prompt
        self.dialog.note(f"Press {name.upper()} ({self._pin(name)}).")
        pressed = self._presses(PRESS_SECONDS)
        others = " and ".join(
            f"{self._pin(BUTTONS[other])} ({BUTTONS[other]})"
            for other in sorted(set(pressed) - {index})
        )
        if not pressed:
            return f"gave no press in {PRESS_SECONDS} s. Check its wire, and the switch's to GND"
        if index not in pressed:
            return f"did not respond, but {others} did. Swap the wires, or run `pyramid wire`"
        return f"went down together with {others}. Look for a solder bridge" if others else ""

    def _ask(self, name: str, question: str, detail: str, fault: str) -> Check:
        if self.dialog.interactive:
            ok = self.dialog.confirm(question)
        else:
            self.repl.call("builder.still_held", 20)
            self.dialog.note(f"{question} On the handheld, press A for yes or B for no.")
            pressed = self._presses(ANSWER_SECONDS)
            if not pressed:
                return Check(name, False, f"no answer in {ANSWER_SECONDS} s. If it failed: {fault}")
            ok = pressed == [BUTTONS.index("a")]
        return Check(name, ok, detail if ok else fault)

    def _screen(self) -> Iterator[Check]:
        size = "{}x{}".format(*self.wiring.size)
        pins = dict(zip(PANEL_PINS, self.wiring.panel or (), strict=False))
        dark = turned = tinted = "The screen is built in (board.DISPLAY). Check PYRAMID_BOARD"
        if pins:
            bus = ", ".join(f"{role} {pins[role]}" for role in PANEL_PINS[:5] if pins[role])
            dark = f"If dark, check its power and backlight {pins['backlight']}; if blank, {bus}"
            dark += ". `pyramid wire` tries the usual cures"
            turned = f"Run `pyramid wire`, which turns and shifts it; if garbled, check {bus}"
            tinted = (
                "Run `pyramid wire`, which mends the colours; if speckled, check sck "
                f"{pins['sck']} and mosi {pins['mosi']}"
            )
        self.repl.call("builder.card")
        lit = self._ask("screen", "Does the screen show text?", size, dark)
        yield lit
        if lit.ok:
            question = "Is the text upright, with a white line along all four edges?"
            yield self._ask("screen edges", question, "all four", turned)
            question = "Are the bars red, green, blue and white, from left to right?"
            yield self._ask("screen colours", question, "red, green, blue, white", tinted)

    def _speaker(self) -> Check:
        pin, amplifier = self.wiring.speaker, self.wiring.amplifier
        if not pin:
            return Check("speaker", True, "this board has none")
        self.dialog.note("Listen.")
        self.repl.call("builder.beep")
        fault = (
            f"Check {pin} and {amplifier}" if amplifier else f"Check the piezo from {pin} to GND"
        )
        return self._ask("speaker", "Did you hear three rising notes?", pin, fault)
