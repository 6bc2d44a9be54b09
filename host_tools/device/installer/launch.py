"""The last step of `pyramid flash`: restarting the board, and seeing the game come up."""

from host_tools.device.connect import Facts, safe_mode_error, stopped
from host_tools.device.dialog import Dialog
from host_tools.device.transport.game import START_SECONDS, NoGame, SerialLink
from host_tools.device.transport.repl import Repl
from host_tools.system.errors import UserError
from pyramid.core.version import VERSION


def launch(repl: Repl, facts: Facts, dialog: Dialog, *, source: bool) -> None:
    """Raises a UserError unless the game that was just installed answers."""
    console = repl.console
    if facts.safe_mode:
        dialog.note(f"The board is in safe mode ({facts.safe_mode}); resetting it.")
        repl.reset()
    else:
        repl.restart()
    seconds = START_SECONDS * (3 if source else 1)  # the board has to compile
    try:
        info = SerialLink(console).greet(seconds, resetting=bool(facts.safe_mode))
    except NoGame as error:
        if error.at_repl and not error.crash:
            with stopped(console) as (_, now):
                if now.safe_mode:
                    raise safe_mode_error(now.safe_mode) from None
        cause = "stopped" if error.crash else "did not come up"
        advice = "Leave out --source, which needs more memory. " * source
        text = (
            f"The files are installed and verified, but the game {cause}. {advice}"
            "Press reset; if that does not help, rename any boot.py on the drive."
        )
        raise UserError(f"{text}\n{error.crash}".rstrip()) from None
    except UserError as error:
        raise UserError(f"The files are installed and verified, but: {error}") from None
    if info["version"] != VERSION:
        raise UserError(
            f"The files are installed, but version {info['version']} of the game came up. "
            "Rename any boot.py on the drive, and press reset."
        )
    if info.get("problem"):
        dialog.note(f"The game reports: {info['problem']}")
