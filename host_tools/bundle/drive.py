"""The files that make up the game on a board's drive, as drive path -> contents."""

import ast
import re
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from host_tools.bundle.compiler import compile_library_module
from host_tools.system import paths
from host_tools.system.errors import UserError
from pyramid.core.ledger import PASS_SETTINGS
from pyramid.hardware import boards

LIBRARY = "lib/pyramid"
SAFE_MODE = "safemode.py"
# Once installed, the package may share its folder with the web framework of the same name.
_LAYERS = ("core", "hardware", "ui")
_SITE_ONLY = "ui/tall/"
# What a board imports for good as it starts.
_ENTRY_POINTS = ("hardware.main", "ui.app", "ui.buttons", "ui.navigator", "ui.power")
_SCREEN_SIZE = re.compile(r"\d+x\d+")


def bundle(
    board: str,
    *,
    source: bool = False,
    packs: Sequence[Path] = (),
    roomy: bool = False,
    size: tuple[int, int] | None = None,
) -> dict[str, bytes]:
    """All that `board` needs but settings.toml. Each of `packs` replaces a shipped one.

    `size` is that of its screen, if it is not the profile's.

    Compiling takes several times a file's size in heap, which an RP2040 can spare only while it
    starts. So unless the board is `roomy`, `source` covers only the modules that load then.
    """
    browns_out = boards.PROFILES[check_board(board)].models[0].chip == "SAMD51"
    programs = [SAFE_MODE] * browns_out + ["code.py"]
    return {
        **art_files(board, size),
        **(_partly_source() if source and not roomy else library_files(source)),
        **pack_files(packs),
        **{name: _shipped(name, f"git restore firmware/{name}") for name in programs},
    }


def _partly_source() -> dict[str, bytes]:
    files, sources = library_files(), library_files(source=True)
    for path in sorted(_start_up_modules(sources)):
        del files[path.removesuffix(".py") + ".mpy"]
        files[path] = sources[path]
    return files


def _start_up_modules(sources: Mapping[str, bytes]) -> set[str]:
    """The paths of the game's entry points, and of all that their top-level imports reach."""
    found: set[str] = set()
    names = [f"pyramid.{name}" for name in _ENTRY_POINTS]
    while names:
        stem = f"lib/{names.pop().replace('.', '/')}"
        path = f"{stem}.py" if f"{stem}.py" in sources else f"{stem}/__init__.py"
        if path in sources and path not in found:
            found.add(path)
            for node in ast.parse(sources[path]).body:
                if isinstance(node, ast.ImportFrom) and node.module:
                    names += [node.module, *(f"{node.module}.{a.name}" for a in node.names)]
    return found


def check_board(name: str) -> str:
    if name not in boards.NAMES:
        raise UserError(f"There is no board {name!r}. --board takes {', '.join(boards.NAMES)}.")
    return name


def library_files(source: bool = False) -> dict[str, bytes]:
    """The code alone: lib/pyramid as .mpy files, or as they are written."""
    files = {}
    found = (path for layer in _LAYERS for path in (paths.LIBRARY / layer).rglob("[!.]*.py"))
    for name in sorted(path.relative_to(paths.LIBRARY).as_posix() for path in found):
        if name.startswith(_SITE_ONLY):
            continue
        text = (paths.LIBRARY / name).read_text(encoding="utf-8")
        if source:
            files[f"{LIBRARY}/{name}"] = text.encode()
        else:
            files[f"{LIBRARY}/{name.removesuffix('.py')}.mpy"] = compile_library_module(name, text)
    return files


def art_files(board: str, screen: tuple[int, int] | None = None) -> dict[str, bytes]:
    """The files of art/ whose names start with the size of the board's screen, or with no size."""
    size = "{}x{}".format(*(screen or boards.screen_size(board)))
    names = {f"{size}.art"}
    for name in _names_in("art"):
        made_for = _SCREEN_SIZE.match(name)
        if not made_for or made_for[0] == size:
            names.add(name)
    return {f"art/{name}": _shipped(f"art/{name}", "make art") for name in sorted(names)}


def date_file() -> dict[str, bytes]:
    """A board has no clock, so its calendar opens on the day of its install, or later."""
    from pyramid.core.deals.days import day_of
    from pyramid.core.play.daily import INSTALLED

    return {f"packs/{INSTALLED}": b"%d\n" % day_of(*time.localtime()[:3])}


def own_packs(own: Sequence[Path]) -> dict[str, Path]:
    """The owner's packs, each by the path of the shipped one for its pass setting."""
    from pyramid.core.deals.pack import Pack, PackError, pack_name

    chosen: dict[int, Path] = {}
    for path in own:
        try:
            pack = Pack(str(path))
        except OSError as error:
            raise UserError(f"Cannot read the pack {path}: {error.strerror or error}.") from None
        except PackError as error:
            raise UserError(f"{path}: {error}. Make one with `pyramid pack build`.") from None
        pack.close()
        if pack.passes not in PASS_SETTINGS or pack.open_rules:
            kind = "open rules" if pack.open_rules else f"{pack.passes} passes"
            raise UserError(
                f"{path} is for {kind}, so there is no shipped pack for it to replace. "
                "Put it on the shelf with `pyramid pack add`."
            )
        if pack.passes in chosen:
            raise UserError(
                f"{chosen[pack.passes]} and {path} are for the same number of passes, "
                "and --pack replaces one pack for each. Leave one out, or use `pyramid pack add`."
            )
        chosen[pack.passes] = path
    return {f"packs/{pack_name(passes)}": path for passes, path in chosen.items()}


def pack_files(own: Sequence[Path] = ()) -> dict[str, bytes]:
    """All of packs/, with the owner's packs in place of shipped ones."""
    from pyramid.core.deals.pack import pack_name

    names = sorted({*map(pack_name, PASS_SETTINGS), *_names_in("packs")})
    replaced = own_packs(own)
    return {
        path: replaced[path].read_bytes() if path in replaced else _shipped(path, "make packs")
        for path in (f"packs/{name}" for name in names)
    }


def _names_in(folder: str) -> list[str]:
    """Without hidden files, such as those that a file manager leaves."""
    found = (paths.DRIVE / folder).glob("[!.]*")
    return [path.name for path in found if path.is_file()]


def _shipped(name: str, remedy: str) -> bytes:
    try:
        return (paths.DRIVE / name).read_bytes()
    except FileNotFoundError:
        raise UserError(
            f"{paths.DRIVE / name} is missing. Run `{remedy}`, or install the tools again."
        ) from None
