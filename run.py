"""Runs Pyramid from a clone on any system, setting up .venv first if need be.

    run.py setup        install everything, the tests' tools too
    run.py test [...]   run the everyday tests
    run.py ...          run `pyramid ...`, such as `run.py play`

It keeps to syntax that old Pythons accept, so that it can tell them that they are too old.
"""

import signal
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
EVERYDAY = "not slow and (chip_smoke or not emulated)"
FOR_TESTS, FOR_PLAY = VENV / ".installed", VENV / ".installed-play"


def is_current(stamp: Path) -> bool:
    changed = (ROOT / "pyproject.toml").stat().st_mtime
    return PYTHON.exists() and stamp.exists() and stamp.stat().st_mtime >= changed


def venv_is_usable() -> bool:
    """A setup that failed may have left one with too old a Python, or with no pip."""
    probe = f"import pip, sys; sys.exit(sys.version_info < {OLDEST})"
    try:
        return subprocess.call([str(PYTHON), "-c", probe], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_venv() -> None:
    if sys.version_info < OLDEST:
        oldest, found = ".".join(map(str, OLDEST)), sys.version.split()[0]
        sys.exit(
            f"Pyramid needs Python {oldest} or later, and {sys.executable} is {found}. Get one "
            f"from python.org and name it: `make setup PYTHON=python{oldest}`, or on Windows "
            f"`py -{oldest} run.py setup`."
        )
    clear = ["--clear"] if (VENV / "pyvenv.cfg").exists() else []
    if subprocess.call([sys.executable, "-m", "venv", *clear, str(VENV)]):
        sys.exit("Cannot make .venv. On Debian and Ubuntu, install python3-venv and try again.")


def install(extras: str, stamp: Path) -> None:
    if is_current(FOR_TESTS) or is_current(stamp):
        return
    if not venv_is_usable():
        make_venv()
    print("Installing into .venv, which takes a minute or two.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--prefer-binary"]
    if subprocess.call([*pip, "--editable", "." + extras], cwd=str(ROOT), stdout=sys.stderr):
        sys.exit("The install failed, for the reason above. docs/installing.md may help.")
    stamp.touch()


def main(arguments: "list[str]") -> int:
    pyramid = str(PYTHON.with_name("pyramid" + PYTHON.suffix))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the command, which answers it
    if arguments[:1] not in (["setup"], ["test"]):
        install("", FOR_PLAY)
        return subprocess.call([pyramid, *arguments])
    install("[dev]", FOR_TESTS)
    if arguments[0] == "setup":
        return 0
    # This compiles the solver once, rather than in each of pytest's workers.
    subprocess.call([pyramid, "solve", "--deal", "1", "--json"])
    pytest = [str(PYTHON), "-m", "pytest", "-n", "auto", "--ignore", "tests/enclosure"]
    return subprocess.call([*pytest, "-m", EVERYDAY, *arguments[1:]], cwd=str(ROOT))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
