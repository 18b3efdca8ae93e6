#!/usr/bin/env python3
"""Runs every linter on the files named, or on the whole project."""

import argparse
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOST_SOURCES = {".c", ".cpp"}
CUDA_SOURCES = {".cu"}
HEADERS = {".h", ".hpp", ".cuh", ".inc"}
TIDY = ["clang-tidy-22", "--quiet"]

Command = list[str | Path]


def project_files() -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listing = subprocess.check_output(command, cwd=ROOT, text=True)
    return [ROOT / name for name in listing.split("\0") if (ROOT / name).is_file()]


def is_shell_script(file: Path) -> bool:
    return file.read_bytes().partition(b"\n")[0].endswith((b"/bin/sh", b"bash"))


def build_of(file: Path, build: Path) -> Path | None:
    """A source for one target is compiled only in that target's nested build, if its toolchain is present."""
    folders = [build, *sorted(build.glob("targets/*"))]
    found = (folder for folder in folders if str(file) in (folder / "compile_commands.json").read_text())
    return next(found, None)


def cuda_flags(build: Path, file: Path, *arguments: str) -> list[str]:
    """What warpcc gives clang for its host pass, which reads the device code too."""
    command: Command = [build / "bin/warpcc", "--dryrun", "-arch=sm_80", "-c", *arguments, file]
    steps = subprocess.check_output(command, stderr=subprocess.STDOUT, text=True).splitlines()
    words = shlex.split(next(step for step in steps if "--cuda-host-only" in step).removeprefix("#$"))
    return [*words[1 : words.index("-emit-llvm")], "-x", "cuda"]


def tidy_cuda(source: Path, flags: list[str], *options: str) -> Command:
    """clang-tidy takes a file overlay only as an option of its own."""
    overlay = flags[flags.index("-ivfsoverlay") + 1]
    return [*TIDY, *options, f"--vfsoverlay={overlay}", source, "--", *flags]


def tidy_public_headers(build: Path) -> Command:
    """Elsewhere they are system headers, and so not checked."""
    source = build / "public_headers.cu"
    # The legacy cublas.h cannot be in one file with cublas_v2.h.
    headers = sorted(header.name for header in ROOT.glob("include/*.h") if header.name != "cublas.h")
    source.write_text("".join(f"#include <{header}>\n" for header in headers))
    flags = ["-I" if flag == "-isystem" else flag for flag in cuda_flags(build, source)]
    return tidy_cuda(source, flags, f"--config-file={ROOT / '.clang-tidy'}")


def commands(files: list[Path], build: Path) -> Iterator[Command]:
    python_tools = build / "venv/bin"
    if code := [file for file in files if file.suffix in HOST_SOURCES | CUDA_SOURCES | HEADERS]:
        yield ["clang-format-22", "--dry-run", "--Werror", *code]
    if scripts := [file for file in files if is_shell_script(file)]:
        yield ["shellcheck", *scripts]
    if python := [file for file in files if file.suffix == ".py"]:
        yield [python_tools / "ruff", "check", "--quiet", *python]
        yield [python_tools / "ruff", "format", "--quiet", "--diff", *python]
        yield [python_tools / "mypy", "--no-error-summary", *python]
    # clang-tidy sees headers through the sources that include them.
    for file in files:
        if file.suffix in HOST_SOURCES:
            if folder := build_of(file, build):
                yield [*TIDY, "-p", folder, file]
            elif not file.is_relative_to(ROOT / "src"):
                # A test or a new project builds it, with the toolkit's headers.
                include = build / "lib/warpcc/include"
                yield [*TIDY, file, "--", "-isystem", include, "-isystem", include / "warpcc/gcc"]
            else:
                print(f"lint: clang-tidy skips {file.relative_to(ROOT)}, which no target on this machine compiles")
        elif file.suffix in CUDA_SOURCES:
            # See tests/run_program.py for these comments.
            directives = dict(
                re.findall(r"^// (flags|error|dialect): (.*)", file.read_text(errors="replace"), re.MULTILINE)
            )
            if not directives.keys() & {"error", "dialect"}:
                target = ["--target=x86_64-w64-mingw32"] if file.parent == ROOT / "tests/windows" else []
                yield tidy_cuda(file, cuda_flags(build, file, *target, *shlex.split(directives.get("flags", ""))))
    if any(file.is_relative_to(ROOT / "include") for file in files):
        yield tidy_public_headers(build)


def passes(command: Command) -> bool:
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="a finished build")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("files", nargs="*", type=Path)
    arguments = parser.parse_args()

    files = [file.resolve() for file in arguments.files] or project_files()
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(passes, commands(files, arguments.build.resolve())))
    print(f"lint: {results.count(False)} of {len(results)} checks failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
