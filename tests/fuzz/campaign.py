#!/usr/bin/env python3
"""Builds the parsers' fuzzers and runs them in turn, starting from the inputs of the ordinary tests.

What they learn, and any input that breaks one, stays in BUILD/tests/fuzz/NAME/. A later run goes on from there.
"""

import argparse
import re
import resource
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NEXT_PART = b"\n%%\n"
LITERAL = rb'"((?:[^"\\\n]|\\.)*)"'


def matches(pattern: bytes, *globs: str) -> Iterator[bytes]:
    for glob in globs:
        for path in sorted(ROOT.glob(glob)):
            yield from re.findall(pattern, path.read_bytes(), re.MULTILINE)


def unescaped(literal: bytes) -> bytes:
    return literal.decode("unicode_escape").encode("latin-1")


def commands() -> Iterator[bytes]:
    return matches(rb"^  \$ .*?\b(?:warpcc|nvcc|plan) ([^|;&>\n]*)", "tests/**/*.t")


def command_lines() -> Iterator[bytes]:
    for command in commands():
        try:
            yield "\n".join(shlex.split(command.decode())).encode()
        except ValueError:  # It was cut inside quotes.
            continue


def options_files() -> Iterator[bytes]:
    for command in commands():
        yield b"\xef\xbb\xbf-optf 1\r\n" + NEXT_PART + command


def sources() -> Iterator[bytes]:
    for quoted in matches(rb"<<'?EOF'?\n((?:  >.*\n)+)", "tests/driver/cases/dialect-*.t"):
        lines = [line[4:] for line in quoted.splitlines()]
        for start in range(0, len(lines), 3):
            yield b"\n".join(lines[start : start + 4])
    for message in matches(rb"^  [^$>\n]*(:\d+:\d+: .*)", "tests/driver/cases/*.t"):
        yield b"__global__ void k();\nvoid k() { k << <1, 1>> >(); }" + NEXT_PART + b"/proc/self/exe" + message


def instructions() -> Iterator[bytes]:
    """Each with the registers that tests/programs/ptx_table.cuh declares."""
    registers = b".reg .b32 a,b,c,r,f; .reg .b64 x,y,z,w,d; .reg .b16 i,j,k,h; .reg .pred p,q; .reg .v2 .b32 v;\n"
    for text in matches(LITERAL, "tests/programs/ptx[-_]*.cu*", "tests/conformance/*ptx*.cu"):
        if b";" in text:
            yield registers + unescaped(text)


def modules() -> Iterator[bytes]:
    text = (ROOT / "tests/driver-api/kernels.ptx").read_bytes()
    head, *functions = re.split(rb"\n(?=\.visible \.entry|\.func.*\)\n)", text)
    yield from (head + b"\n" + function for function in functions)
    yield from (b".entry k(.param .u64 to) {\n%s\n}" % re.sub(rb"%\d+", b"r", body) for body in instructions())


def images() -> Iterator[bytes]:
    folder = ROOT / "tests/driver-api"
    for path in folder.glob("*.ptx"):
        yield path.read_bytes()
        yield path.read_bytes()[:200]
    for kind in "native", "fat":
        yield subprocess.check_output([sys.executable, folder / "wrap.py", kind, folder / "add.cu"])


def cutil_files() -> Iterator[bytes]:
    return map(unescaped, matches(rb"FILE_OF\(" + LITERAL, "tests/cutil/*.c"))


# The seeds of each fuzzer, and the sources whose strings make its dictionary.
FUZZERS: dict[str, tuple[Callable[[], Iterator[bytes]], str]] = {
    "command_line": (command_lines, "src/driver/*.c"),
    "options_files": (options_files, "src/driver/*.c"),
    "dialect": (sources, "src/driver/dialect/*.c"),
    "inline_ptx": (instructions, "src/kernel/ptx/*.c"),
    "ptx_module": (modules, "src/kernel/ptx/*.c"),
    "image": (images, "src/support/image.c"),
    "cutil": (cutil_files, "src/libs/cutil/*.c"),
}


def prepare(name: str, folder: Path) -> None:
    seeds, glob = FUZZERS[name]
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (folder / f"corpus/seed-{number}").write_bytes(seed)
    words = {word for text in matches(LITERAL, glob) for word in unescaped(text).split(b"|") if 0 < len(word) < 32}
    lines = ('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in sorted(words))
    (folder / "dictionary").write_text("".join(lines))


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(name: str, build: Path, seconds: int) -> bool:
    folder = build / "tests/fuzz" / name
    prepare(name, folder)
    options = [f"-max_total_time={seconds}", "-max_len=4096", "-timeout=25", "-dict=dictionary", "-close_fd_mask=3"]
    start = cpu_seconds()
    with (folder / "log").open("w") as log:
        command: list[str | Path] = [folder.with_name(f"fuzz_{name}"), *options, "corpus"]
        is_clean = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stderr=log).returncode == 0
    counts = re.findall(r"^#(\d+)", (folder / "log").read_text(errors="replace"), re.MULTILINE) or ["0"]
    verdict = "clean" if is_clean else f"FAILED: see {folder / 'log'}"
    print(f"{name}: {int(counts[-1]):,} inputs in {cpu_seconds() - start:.0f} s of CPU time, {verdict}", flush=True)
    return is_clean


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--seconds", type=int, default=3600, help="for each fuzzer")
    parser.add_argument("names", nargs="*", help=", ".join(FUZZERS))
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    names = arguments.names or list(FUZZERS)
    targets = [f"fuzz_{name}" for name in names]
    subprocess.run(["cmake", "--build", build, "--target", *targets], check=True)
    results = [run(name, build, arguments.seconds) for name in names]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
