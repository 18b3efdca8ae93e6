#!/usr/bin/env python3
"""Runs every linter on the files named, or on the whole project."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOST_SOURCES = {".c", ".cpp"}
CUDA_SOURCES = {".cu"}
HEADERS = {".h", ".hpp", ".cuh"}

Command = list[str | Path]


def project_files() -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listing = subprocess.check_output(command, cwd=ROOT, text=True)
    return [ROOT / name for name in listing.split("\0") if (ROOT / name).is_file()]


def is_shell_script(file: Path) -> bool:
    return file.read_bytes().partition(b"\n")[0].endswith((b"/bin/sh", b"bash"))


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
            yield ["clang-tidy-22", "--quiet", "-p", build, file]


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
