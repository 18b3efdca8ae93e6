#!/usr/bin/env python3
"""usage: run_program.py WARPCC NAME.cu [TARGET]

Builds a CUDA program and runs it on the default engine, on the thread engine and, on x86-64, held to AVX2. Each run
must exit with 0 and, if there is a NAME.out, print exactly that. Comments at the top of the program ask for more:

  // flags: ARGUMENTS         more arguments for warpcc
  // env: NAME=VALUE ...      environment variables for the runs
  // stderr: TEXT             each run writes TEXT to stderr
  // stderr once: TEXT        each run writes one line to stderr, which holds TEXT
  // vectorised: NAME ...     these kernels, or `all`, run on the vector engine; each rival variant gets a run too
  // thread engine: NAME ...  these kernels run on the thread engine; `all` above leaves them out
  // dialect: WHAT            clang alone refuses this, so clang-tidy skips the program
  // error: TEXT              the build fails with TEXT and leaves no file behind
  // not for: TARGET ...       the test is skipped for targets that begin so; another comment says why

With a TARGET, it is built for that and run by `warpcc --run`, which knows the emulators.
"""

import difflib
import itertools
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

BUILD_SECONDS = 300
RUN_SECONDS = 60
SKIPPED = 77
DIRECTIVE = re.compile(r"// (flags|env|stderr|stderr once|vectorised|thread engine|error|not for): (.*)")
REMARK = re.compile(r"remark: kernel '(.*)' runs on the (vector|thread) engine(.*)")

Result = subprocess.CompletedProcess[str]


def require(holds: object, message: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {message}")


def execute(command: list[str], folder: Path, seconds: int, settings: dict[str, str]) -> Result:
    print("$", shlex.join([*map("=".join, settings.items()), *command]), flush=True)
    environment = {name: value for name, value in os.environ.items() if name != "WARPCC_ENGINE"} | settings
    try:
        result = subprocess.run(
            command, cwd=folder, env=environment, timeout=seconds, capture_output=True, text=True, errors="replace"
        )
    except subprocess.TimeoutExpired:
        sys.exit(f"FAILED: still running after {seconds} s")
    print(result.stderr, end="", flush=True)
    return result


def check_engines(wanted: dict[str, str], remarks: str, needs_avx2: bool, is_32_bit: bool) -> None:
    unseen = set(wanted)
    for kernel, engine, variants in REMARK.findall(remarks):
        names = (name for name in wanted if re.search(rf"(^|[ :]){re.escape(name)}($|[(<])", kernel))
        name = next(names, "all")
        unseen.discard(name)
        if is_32_bit and "wider than a register" in variants:  # sharing 8 bytes there takes the thread engine
            continue
        require(wanted.get(name, engine) == engine, f"kernel '{kernel}' runs on the {engine} engine")
        if needs_avx2 and name in wanted and "avx512" in variants:
            require("avx2" in variants, f"kernel '{kernel}' has no variant for AVX2")
    require(not unseen, f"no remark on: {' '.join(sorted(unseen))}")


class Program:
    def __init__(self, warpcc: Path, source: Path, folder: Path, target: str | None) -> None:
        self.source, self.folder, self.target = source, folder, target
        self.warpcc = [str(warpcc), *([f"--target={target}"] if target else [])]
        self.directives: defaultdict[str, list[str]] = defaultdict(list)
        lines = source.read_text(errors="replace").splitlines()
        for line in itertools.takewhile(lambda line: line.startswith("//"), lines):
            if match := DIRECTIVE.match(line):
                self.directives[match[1]].append(match[2].strip())

    def words(self, directive: str) -> list[str]:
        return [word for line in self.directives[directive] for word in shlex.split(line)]

    def compile(self, *flags: str) -> Result:
        # Outputs were recorded where char is signed, which it is not on Arm Linux.
        usual = ["-arch=sm_80", "-Xcompiler=-fsigned-char"]
        command = [*self.warpcc, *usual, str(self.source), *self.words("flags"), *flags, "-o", "program"]
        return execute(command, self.folder, BUILD_SECONDS, {})

    def skip_if_library_is_missing(self, result: Result) -> None:
        if self.target and re.search(f"is not supported for {self.target}|cuBLAS needs OpenBLAS", result.stderr):
            sys.exit(SKIPPED)

    def check_refused(self) -> None:
        result = self.compile()
        require(result.returncode > 0, f"the build ended with status {result.returncode}")
        require("Stack dump" not in result.stderr, "the compiler crashed")
        for text in self.directives["error"]:
            require(text in result.stderr, f"the build did not say: {text}")
        require(not any(self.folder.iterdir()), "the failed build left a file behind")

    def check_build(self, flags: list[str], cpus: list[dict[str, str]]) -> None:
        wanted = dict.fromkeys(self.words("vectorised"), "vector")
        wanted |= dict.fromkeys(self.words("thread engine"), "thread")
        result = self.compile(*flags, *(["--remarks"] if wanted else []))
        self.skip_if_library_is_missing(result)
        require(result.returncode == 0, f"the build ended with status {result.returncode}")
        rivals = [{"WARPCC_RIVAL": number} for number in "123"] if "raced against" in result.stderr else []
        self.run({"WARPCC_ENGINE": "thread"})
        for cpu, rival in itertools.product(cpus, [{}, *rivals]):
            self.run(cpu | rival)
        check_engines(wanted, result.stderr, needs_avx2=len(cpus) > 1, is_32_bit=(self.target or "").startswith("i686"))

    def run(self, settings: dict[str, str]) -> None:
        settings = dict(word.split("=", 1) for word in self.words("env")) | settings
        runner = [*self.warpcc, "--run"] if self.target else []
        result = execute([*runner, str(self.folder / "program")], self.folder, RUN_SECONDS, settings)
        self.skip_if_library_is_missing(result)
        require(result.returncode == 0, f"exit status {result.returncode} after printing\n{result.stdout}")
        if (recording := self.source.with_suffix(".out")).exists():
            expected = recording.read_text(errors="replace")
            diff = difflib.unified_diff(expected.splitlines(True), result.stdout.splitlines(True), "expected", "got")
            require(result.stdout == expected, "wrong output\n" + "".join(diff))
        for text in self.directives["stderr"] + self.directives["stderr once"]:
            require(text in result.stderr, f"stderr lacks: {text}")
        if self.directives["stderr once"]:
            require(result.stderr.count("\n") == 1, "stderr is not one line")

    def check(self) -> None:
        target = self.target or platform.machine()
        if target.startswith(tuple(self.words("not for"))):
            sys.exit(SKIPPED)
        if self.directives["error"]:
            self.check_refused()
            return
        if not self.target and target in ("x86_64", "AMD64"):
            self.check_build(["--cpu=native,avx2"], [{}, {"WARPCC_CPU": "avx2"}])
        else:
            self.check_build([], [{}])


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        chosen = sys.argv[3] if len(sys.argv) == 4 else None
        Program(Path(sys.argv[1]).absolute(), Path(sys.argv[2]).absolute(), Path(scratch), chosen).check()
