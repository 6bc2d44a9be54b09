"""How a command reaches its user."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping

from host_tools.system.errors import UserError
from host_tools.system.progress import progress_bar

_LONGEST_ANSWER = 1000


class Dialog:
    """Silent, with nobody to ask."""

    interactive = False

    def note(self, text: str) -> None:
        """Say what is happening."""

    def confirm(self, question: str) -> bool:
        """With nobody to ask, the answer is no."""
        return False

    def choose(self, question: str, options: Mapping[str, str], remedy: str) -> str:
        """The key of one option. With nobody to ask, an error that ends in `remedy`."""
        lines = "".join(f"\n  {key:<16} {text}".rstrip() for key, text in options.items())
        raise UserError(f"{question} {remedy}{lines}")

    def ask(self, question: str, default: str) -> str:
        """A line of text, or `default` for an empty one."""
        return default

    @contextlib.contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        """Gives a function to call with each amount done."""
        yield lambda amount: None


class TerminalDialog(Dialog):
    """On standard error. It asks questions only at a terminal."""

    def __init__(self) -> None:
        self.interactive = bool(sys.stdin and sys.stdin.isatty())

    def note(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def _read(self, prompt: str) -> str:
        print(prompt, end=" ", file=sys.stderr, flush=True)
        line = sys.stdin.readline(_LONGEST_ANSWER)
        if len(line) == _LONGEST_ANSWER:
            raise UserError(f"An answer has at most {_LONGEST_ANSWER:,} characters.")
        if not line:
            raise UserError("No answer was given, so the command stops here.")
        return line.strip()

    def ask(self, question: str, default: str) -> str:
        return (self.interactive and self._read(f"{question} [{default}]")) or default

    def confirm(self, question: str) -> bool:
        while self.interactive:
            answer = self._read(f"{question} [y/n]").lower()
            if answer in ("y", "yes", "n", "no"):
                return answer.startswith("y")
        return False

    def choose(self, question: str, options: Mapping[str, str], remedy: str) -> str:
        if not self.interactive:
            return super().choose(question, options, remedy)
        numbered = {str(number): key for number, key in enumerate(options, 1)}
        self.note(question)
        for number, key in numbered.items():
            self.note(f"{number:>3}  {key:<16} {options[key]}".rstrip())
        while True:
            answer = self._read(f"Number (1-{len(options)}):")
            if answer in numbered or answer in options:
                return numbered.get(answer, answer)

    @contextlib.contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        if not sys.stderr.isatty():
            self.note(f"{label}...")
        with progress_bar(label, total or 1) as advance:
            yield advance
