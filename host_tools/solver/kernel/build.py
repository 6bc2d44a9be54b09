"""Turns the kernel into an object file that needs neither numba nor Python to run."""

from typing import Any

import llvmlite.binding as llvm

from host_tools.solver.kernel.search import WORKSPACE, run


def build(machine: Any, entry: str) -> tuple[bytes, int]:  # noqa: ANN401 (llvmlite has no types)
    """The object code, which exports `entry` alone, and the bytes of workspace that it needs."""
    compiled = run.overloads[run.signatures[0]]
    module = llvm.parse_assembly(compiled.library.get_llvm_str())
    inner = module.get_function(compiled.fndesc.mangled_name)
    inner.name = "inner"
    arguments = ", ".join([f"ptr %p{n}" for n in range(4)] + [f"i64 %n{n}" for n in range(6)])
    module.link_in(
        llvm.parse_assembly(f"""
        declare i32 @inner(ptr, ptr, {arguments})
        define void @{entry}({arguments}) {{
            %result = alloca i64
            %error = alloca ptr
            call i32 @inner(ptr %result, ptr %error, {arguments})
            ret void
        }}""")
    )
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != entry:
            symbol.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    return machine.emit_object(module), WORKSPACE.itemsize
