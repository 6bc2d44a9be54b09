"""The files that make up the game on a board's drive, as drive path -> contents."""

import ast
import functools
import subprocess
import tempfile
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from host_tools import paths
from host_tools.errors import UserError
from host_tools.inline import inline_constants
from pyramid.core.ledger import PASS_SETTINGS
from pyramid.hardware import boards

LIBRARY = "lib/pyramid"


def bundle(board: str, *, source: bool = False, packs: Sequence[Path] = ()) -> dict[str, bytes]:
    """All that `board` needs but settings.toml. Each of `packs` replaces a shipped one."""
    width, height = boards.screen_size(check_board(board))
    art = f"art/{width}x{height}.art"
    return {
        **library_files(source=source),
        art: _shipped(art, "make art"),
        **pack_files(packs),
        "code.py": _shipped("code.py", "git restore firmware/code.py"),
    }


def check_board(name: str) -> str:
    if name not in boards.NAMES:
        raise UserError(f"There is no board {name!r}. --board takes {', '.join(boards.NAMES)}.")
    return name


def library_files(source: bool = False) -> dict[str, bytes]:
    """The code alone: lib/pyramid as .mpy files, or as they are written."""
    files = {}
    for name in sorted(
        p.relative_to(paths.LIBRARY).as_posix() for p in paths.LIBRARY.rglob("*.py")
    ):
        text = (paths.LIBRARY / name).read_text(encoding="utf-8")
        if source:
            files[f"{LIBRARY}/{name}"] = text.encode()
        else:
            files[f"{LIBRARY}/{name.removesuffix('.py')}.mpy"] = compile_module(name, text, True)
    return files


def pack_files(own: Sequence[Path] = ()) -> dict[str, bytes]:
    """A pack for each pass setting: the one of `own` built for it, else the shipped one."""
    from pyramid.core.pack import Pack, PackError, pack_name

    chosen: dict[int, Path] = {}
    for path in own:
        try:
            pack = Pack(str(path))
        except OSError as error:
            raise UserError(f"Cannot read the pack {path}: {error.strerror or error}.") from None
        except PackError as error:
            raise UserError(f"{path}: {error}. Make one with `pyramid pack build`.") from None
        pack.close()
        if pack.passes not in PASS_SETTINGS:
            raise UserError(
                f"{path} is for {pack.passes} passes, which the handheld does not play. "
                "Build it with --passes 1, 3 or unlimited."
            )
        if pack.passes in chosen:
            raise UserError(
                f"{chosen[pack.passes]} and {path} are for the same number of passes, "
                "and a board holds one pack for each. Leave one out."
            )
        chosen[pack.passes] = path
    files = {}
    for passes in PASS_SETTINGS:
        name = f"packs/{pack_name(passes)}"
        files[name] = (
            chosen[passes].read_bytes() if passes in chosen else _shipped(name, "make packs")
        )
    return files


@functools.lru_cache(maxsize=512)
def compile_module(name: str, text: str, in_library: bool = False) -> bytes:
    """Source as a CircuitPython .mpy. Tracebacks show `name`, which costs heap: keep it short."""
    try:
        text = strip_typing(text)
        if in_library:
            text = inline_constants("pyramid." + name.removesuffix(".py").replace("/", "."), text)
    except SyntaxError as error:
        where = name if error.filename == "<unknown>" else error.filename
        raise UserError(f"Cannot compile {where}, line {error.lineno}: {error.msg}.") from None
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "module.py")
        source.write_bytes(text.encode())
        compiler = import_module("mpy_cross").run(
            "-s", name, str(source), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        complaint = compiler.communicate()[0]
        if compiler.returncode:
            detail = " ".join(complaint.replace(str(source), name).split("\n")[1:]).strip()
            raise UserError(f"mpy-cross cannot compile {name}: {detail or complaint.strip()}")
        # CircuitPython's format is MicroPython's, but for the first byte.
        return b"C" + source.with_suffix(".mpy").read_bytes()[1:]


def strip_typing(text: str) -> str:
    """Blank what only a type checker reads, which would cost heap. Line numbers are kept."""
    tree = ast.parse(text)
    lines = text.split("\n")
    idle = [node for node in tree.body if _is_typing_only(node)]
    if any(
        isinstance(inner, ast.Name) and inner.id == "TYPE_CHECKING"
        for node in tree.body
        if node not in idle
        for inner in ast.walk(node)
    ):
        idle = [node for node in idle if not isinstance(node, ast.Assign)]
    for node in idle:
        for number in range(node.lineno, (node.end_lineno or node.lineno) + 1):
            lines[number - 1] = ""
    return "\n".join(lines)


def _is_typing_only(node: ast.stmt) -> bool:
    match node:
        case ast.ImportFrom(module="__future__"):
            return True
        case ast.Assign(targets=[ast.Name(id="TYPE_CHECKING")]):
            return True
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
            return True
    return False


def _shipped(name: str, remedy: str) -> bytes:
    try:
        return (paths.DRIVE / name).read_bytes()
    except FileNotFoundError:
        raise UserError(
            f"{paths.DRIVE / name} is missing. Run `{remedy}`, or install the tools again."
        ) from None
