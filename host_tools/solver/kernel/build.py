"""Writes the kernel to standard output as an object file that needs neither numba nor Python.

`native` runs this as a process of its own, so that numba's memory and settings end with it.
"""

import gc
import sys
from typing import Any

import llvmlite.binding as llvm

from host_tools.solver import native
from host_tools.solver.kernel.compiling import layout
from host_tools.solver.kernel.workspace import Workspace

# numba's calling convention puts two pointers, for a result and an exception, before the arguments.
_ARGUMENTS = ", ".join([f"ptr %p{n}" for n in range(4)] + [f"i64 %n{n}" for n in range(6)])
_C_ENTRY = f"""
declare i32 @run(ptr, ptr, {_ARGUMENTS})
define void @{native.ENTRY}({_ARGUMENTS}) {{
    %result = alloca ptr
    %exception = alloca ptr
    call i32 @run(ptr %result, ptr %exception, {_ARGUMENTS})
    ret void
}}"""


def object_code() -> bytes:
    from host_tools.solver.kernel.entry import run  # importing it compiles it

    dispatcher: Any = run
    (compiled,) = dispatcher.overloads.values()
    module = llvm.parse_assembly(compiled.library.get_llvm_str())
    module.get_function(compiled.fndesc.mangled_name).name = "run"
    module.link_in(llvm.parse_assembly(_C_ENTRY))
    # With one symbol exported, LLVM may inline the rest and drop the checks for exceptions.
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != native.ENTRY:
            symbol.linkage = "internal"
    machine = native.Target.host().machine()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    for function in module.functions:
        if function.is_declaration and not function.name.startswith("llvm."):
            sys.exit(f"The kernel calls {function.name}, which will not be there when it runs.")
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    gc.disable()  # collections take a fifth of the time and free little
    sys.stdout.buffer.write(native.HEADER.pack(layout(Workspace).itemsize) + object_code())
