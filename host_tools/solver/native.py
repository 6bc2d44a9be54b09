"""Loads the compiled kernel, compiling it first if the user's cache does not hold it.

Importing numba and reading its own cache takes most of a second. So the kernel's machine code is
kept as an object file, which llvmlite alone links in a few hundredths of a second.
"""

import contextlib
import ctypes
import hashlib
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from host_tools.paths import cache_dir

ENTRY = "pyramid_solve"
_DIGEST_BYTES = 32
_SIGNATURE = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 4, *[ctypes.c_int64] * 6)


class Kernel(NamedTuple):
    run: Callable[..., None]
    workspace_bytes: int
    engine: object  # owns the memory that `run` is in


_lock = threading.Lock()
_loaded: list[Kernel] = []


def kernel() -> Kernel:
    with _lock:
        if not _loaded:
            _loaded.append(_load())
        return _loaded[0]


def _load() -> Kernel:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple, cpu = llvm.get_process_triple(), llvm.get_host_cpu_name()
    features = llvm.get_host_cpu_features().flatten()
    machine = llvm.Target.from_triple(triple).create_target_machine(
        cpu=cpu, features=features, opt=3, jit=True
    )
    path = (
        cache_dir() / "solver" / _file_name(f"{triple} {cpu} {features} {llvm.llvm_version_info}")
    )
    image = read_image(path) or _compile(machine, path)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(image[8:]))
    engine.finalize_object()
    run = _SIGNATURE(engine.get_function_address(ENTRY))
    return Kernel(run, int.from_bytes(image[:8], "little"), engine)


def _file_name(target: str) -> str:
    """A name that changes with the processor, with LLVM and with the kernel's source."""
    here = Path(__file__).parent
    digest = hashlib.sha256(target.encode())
    for source in (here / "wire.py", *sorted(here.glob("kernel/*.py"))):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:24] + ".kernel"


def _compile(machine: Any, path: Path) -> bytes:  # noqa: ANN401 (llvmlite has no types)
    print("Compiling the solver for this computer, once...", file=sys.stderr, flush=True)
    from host_tools.solver.kernel.build import build

    code, workspace_bytes = build(machine, ENTRY)
    image = workspace_bytes.to_bytes(8, "little") + code
    try:
        write_image(path, image)
    except OSError as error:
        print(
            f"The compiled solver cannot be kept in {path.parent} ({error.strerror}), "
            "so every run will compile it until that folder is writable.",
            file=sys.stderr,
        )
    return image


def read_image(path: Path) -> bytes | None:
    """What `write_image` stored, or None if it is missing or damaged: damaged code would crash."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    image = data[_DIGEST_BYTES:]
    return image if hashlib.sha256(image).digest() == data[:_DIGEST_BYTES] else None


def write_image(path: Path, image: bytes) -> None:
    """Store atomically, since several first runs may be under way at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.part")
    try:
        draft.write_bytes(hashlib.sha256(image).digest() + image)
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
