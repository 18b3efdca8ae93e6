"""usage: check_exports.py LLVM_BIN PROJECT SHARED OBJECT

The shared library and the static one's object define every function that the headers declare, and show no other names.
"""

import re
import subprocess
import sys
from pathlib import Path

llvm, project, shared, static = map(Path, sys.argv[1:])


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def declared(header: str, *flags: str) -> set[str]:
    text = output(
        llvm / "clang", "-E", "-P", "-xc", f"-I{project}/include", f"-I{project}/src", *flags, project / header
    )
    names = set(
        re.findall(r"(?:^|;) *(?!static|typedef|return)\w[\w *]*?\b((?:cuda|__cuda|__warpcc_)\w+) ?\(", text, re.M)
    )
    return names | {name + suffix for name, suffix in re.findall(r'"(cuda\w+)" "(_pt\w\w)"', text)}


wanted = declared("include/cuda_runtime_api.h", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM")
for header in (
    "include/cuda_gl_interop.h",
    "include/cuda_profiler_api.h",
    "src/runtime/api/entry_points.h",
    "src/abi/warpcc_calls.h",
    "src/abi/warpcc_check.h",
    "src/abi/warpcc_library.h",
    "src/abi/warpcc_driver_api.h",
):
    wanted |= declared(header)
wanted |= {"__warpcc_surface_fault"}  # the rest of its header is the device library's
wanted -= {name for name in wanted if "_check_quick_" in name}  # so are these

for library, table in ((shared, "--dynamic"), (static, "--extern-only")):
    names = set(re.findall(r"^\w+$", output(llvm / "llvm-nm", table, "--defined-only", "-j", library), re.MULTILINE))
    assert names == wanted, f"{library.name} lacks {sorted(wanted - names)} and adds {sorted(names - wanted)}"
