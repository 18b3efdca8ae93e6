#!/usr/bin/env python3
"""usage: compare_headers.py LLVM_BIN WARPCC_INCLUDE TOOLKIT_INCLUDE [--only-ours]

Writes a program that prints a fact about every name in warpcc's C headers: the value of a constant, the size and
alignment of a type, the offset and size of a member, or the type of a function. Built with a toolkit's headers, it must
print the same. --only-ours lists the names that the toolkit lacks.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SKIPPED = 77
C_HEADERS = [
    *("cuda_runtime_api.h", "cuda_profiler_api.h", "cuda_gl_interop.h", "math_constants.h", "library_types.h"),
    *("cuda.h", "cudaProfiler.h", "cudaGL.h", "nvrtc.h"),
    *("cuComplex.h", "cublas_v2.h", "cublasLt.h", "cublasXt.h", "cufft.h", "cufftXt.h", "curand.h", "cusparse.h"),
]
# Programs allocate these, and copy them between host and device.
CLASSES = {
    "cuda_fp16.h": "__half __half2 __half_raw __half2_raw",
    "cuda_bf16.h": "__nv_bfloat16 __nv_bfloat162 __nv_bfloat16_raw __nv_bfloat162_raw",
    "cuda_fp8.h": "__nv_fp8_e4m3 __nv_fp8x2_e4m3 __nv_fp8x4_e4m3 __nv_fp8_e5m2 __nv_fp8x2_e5m2 __nv_fp8x4_e5m2",
    "curand_kernel.h": """curandState curandStateXORWOW curandStateMRG32k3a curandStatePhilox4_32_10 curandStateSobol32
        curandStateSobol64 curandStateScrambledSobol32 curandStateScrambledSobol64 curandStateMtgp32""",
}
CUDA_NAME = re.compile(
    r"(?i:cu|nv|libraryProp|\w+_LEVEL$|M\w+OR_VERSION)|dim3|(u?(char|short|int|long)+|float|double)\d"
)

# Facts that differ on purpose.
DIFFERENT = {
    *("CUBLAS_VER_BUILD", "CUFFT_VER_BUILD", "CURAND_VER_BUILD"),  # NVIDIA's own count of its builds
    *("cudaDeviceProp.reserved", "cudaPointerAttributes.reserved"),  # members that CUDA has removed take part of these
    "cuCtxCreate",  # also takes the three arguments of CUDA 12
    # These take a descriptor that is const too.
    *("cublasLtMatmulDescGetAttribute", "cublasLtMatmulPreferenceGetAttribute"),
    *("cublasLtMatrixLayoutGetAttribute", "cublasLtMatrixTransformDescGetAttribute"),
}

PRELUDE = """
#include <cstddef>
#include <cstdio>
#include <type_traits>
template <class T> auto show(const char *name, T value) -> decltype(void(static_cast<long double>(value)))
{
    printf("%s=%.21Lg\\n", name, static_cast<long double>(value));
}
static void show(const char *name, const void *value) { printf("%s=%p\\n", name, value); }
#define VALUE(name) show(#name, name);
#define TYPE(name) printf(#name "=%zu bytes, aligned to %zu\\n", sizeof(name), alignof(name));
#define MEMBER(type, path) \\
    printf(#type "." #path "=%zu bytes at %zu\\n", sizeof(((type *)0)->path), offsetof(type, path));
#define FUNCTION(name, ...) /* it may have overloads */ \\
    printf(#name "=%s\\n", []<class F>(F *) { return requires { static_cast<F *>(name); }; }( \\
        std::add_pointer_t<__VA_ARGS__>()) ? #__VA_ARGS__ : "another type");
"""

Node = dict[str, Any]


def includes(headers: list[str]) -> str:
    return "".join(f"#include <{header}>\n" for header in headers)


def member_paths(record: Node) -> Iterator[str]:
    """Members of a type that has no name are listed too."""
    inner: list[str] = []
    for node in record.get("inner", []):
        if node["kind"] == "RecordDecl":
            inner = list(member_paths(node))
        elif node["kind"] == "FieldDecl":
            name = node.get("name")
            if name and not node.get("isBitfield"):
                yield name
            yield from (f"{name}.{path}" if name else path for path in inner)
            inner = []


def declared_facts(nodes: list[Node]) -> Iterator[tuple[str, str]]:
    """Gives the name that each is about, and its statement."""
    unnamed: Node = {}
    for node in nodes:
        kind, name = node["kind"], node.get("name", "")
        record = node if kind == "RecordDecl" else unnamed if kind == "TypedefDecl" else {}
        if name and (kind in ("TypedefDecl", "EnumDecl") or node.get("completeDefinition")):
            yield name, f"TYPE({name})"
            yield from ((name, f"MEMBER({name}, {path})") for path in member_paths(record))
        if kind == "EnumDecl":
            yield from ((each["name"], f"VALUE({each['name']})") for each in node.get("inner", []) if "name" in each)
        if kind == "FunctionDecl" and not node.get("variadic"):  # which is how one that is missing is declared
            yield name, f"FUNCTION({name}, {node['type']['qualType']})"
        unnamed = node if kind == "RecordDecl" and not name else {}


def list_facts(llvm: Path, include: Path) -> list[str]:
    def clang(*flags: str) -> str:
        command = [str(llvm / "clang"), "-w", f"-I{include}", *flags, "-xc", "-"]
        return subprocess.check_output(command, input=includes(C_HEADERS), text=True)

    facts = list(declared_facts(json.loads(clang("-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]))
    facts += [(name, f"VALUE({name})") for name in re.findall(r"^#define (\w+) .*\S", clang("-E", "-dM"), re.MULTILINE)]
    statements = {fact for name, fact in facts if CUDA_NAME.match(name)}
    return sorted(statements) + [f"TYPE({name})" for names in CLASSES.values() for name in names.split()]


def print_facts(llvm: Path, include: Path, facts: list[str]) -> dict[str, str]:
    """Leaves out those that do not compile with these headers."""
    head = includes(C_HEADERS + list(CLASSES)) + PRELUDE + 'int main() {\n#line 1 "facts"\n'
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/facts"
        command = [
            str(llvm / "clang++"),
            "-std=c++20",
            "-w",
            "-ferror-limit=0",
            "-fno-spell-checking",
            "-fno-caret-diagnostics",
        ]
        command += [f"-I{include}", "-xc++", "-", "-o", program]
        first = subprocess.run(
            [*command, "-fsyntax-only"],
            input=head + "\n".join(facts) + "}",
            text=True,
            capture_output=True,
            check=False,
        )
        bad = {int(line) for line in re.findall(r"^facts:(\d+):\d+: error", first.stderr, re.MULTILINE)}
        good = [fact for line, fact in enumerate(facts, 1) if line not in bad]
        subprocess.run(command, input=head + "\n".join(good) + "}", text=True, check=True)
        return dict(line.split("=", 1) for line in subprocess.check_output([program], text=True).splitlines())


def main() -> int:
    llvm, own, toolkit = map(Path, sys.argv[1:4])
    if not all((toolkit / header).exists() for header in C_HEADERS):
        print(f"skipped: {toolkit} does not hold a whole toolkit's headers; see WARPCC_TEST_HEADERS")
        return SKIPPED
    facts = list_facts(llvm, own)
    ours, theirs = print_facts(llvm, own, facts), print_facts(llvm, toolkit, facts)
    functions = {fact[len("FUNCTION(") : fact.index(",")] for fact in facts if fact.startswith("FUNCTION")}
    assert functions <= ours.keys(), f"not printed even with warpcc's headers: {functions - ours.keys()}"
    if "--only-ours" in sys.argv:
        print(*sorted(ours.keys() - theirs.keys()))
    common = sorted(ours.keys() & theirs.keys())
    wrong = [name for name in common if ours[name] != theirs[name] and name not in DIFFERENT]
    for name in wrong:
        print(f"{name}: {ours[name]}\n    but the toolkit has {theirs[name]}")
    print(f"{len(common)} facts compared, {len(wrong)} wrong; {len(ours) - len(common)} more are only in warpcc")
    return 1 if wrong or len(common) < len(ours) // 2 else 0


if __name__ == "__main__":
    sys.exit(main())
