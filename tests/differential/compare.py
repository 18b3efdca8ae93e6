"""Builds kernels as one program, runs it on each engine, and tells on which of the kernels they differ."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kernels import Kernel, program

ORACLE = "thread"
RIVALS = {"second rival": {"WARPCC_RIVAL": "2"}, "third rival": {"WARPCC_RIVAL": "3"}}
# Limits on CPU time hold however busy the machine is. The one on the clock is for a deadlock.
BUILD_CPU_SECONDS, RUN_CPU_SECONDS, CLOCK_SECONDS = 120, 10, 1800
HASH = re.compile(r"[0-9a-f]{16}")
LEFT_TO_THREADS = re.compile(r"remark: (?:kernel '(?:k(\d+))\b.*' runs on the (\w+) engine|other .* thread engine)")


@dataclass(frozen=True)
class Target:
    flag: str
    launcher: tuple[str, ...]
    engines: dict[str, dict[str, str]]  # the environment for each


TARGETS = {
    "x86": Target("--cpu=native,avx2", (), {"avx512": {"WARPCC_CPU": "avx512"}, "avx2": {"WARPCC_CPU": "avx2"}}),
    "arm": Target("--target=aarch64-linux-gnu", ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"), {"neon": {}}),
}


@dataclass(frozen=True)
class Compiler:
    path: Path
    target: Target


@dataclass
class Outcome:
    results: dict[str, str] = field(default_factory=dict)  # by engine: a hash, or how the kernel failed
    is_vectorised: bool = False

    @property
    def faults(self) -> dict[str, str]:
        """The engines that failed, or that differ from the oracle."""
        right = self.results.get(ORACLE)
        return {name: text for name, text in self.results.items() if text != right or not HASH.fullmatch(text)}


def execute(command: list[str], cpu_seconds: int, settings: dict[str, str]) -> subprocess.CompletedProcess[str]:
    limited = ["timeout", str(CLOCK_SECONDS), "prlimit", f"--cpu={cpu_seconds}", "--core=0", *command]
    return subprocess.run(limited, env=os.environ | settings, capture_output=True, text=True, errors="replace")


def failure(result: subprocess.CompletedProcess[str]) -> str:
    lines = [line for line in result.stderr.splitlines() if "remark:" not in line]
    return (
        f"status {result.returncode}: {next((line for line in lines if 'error' in line.lower()), ' '.join(lines[:1]))}"
    )


def run(command: list[str], count: int, settings: dict[str, str]) -> list[str]:
    """A result for each kernel. After one that ends the program, the program starts again from the next."""
    results: list[str] = []
    while len(results) < count:
        result = execute([*command, str(len(results))], RUN_CPU_SECONDS, settings)
        results += HASH.findall(result.stdout)
        if len(results) < count:
            results.append(failure(result))
    return results


def note_remarks(outcomes: list[Outcome], remarks: str) -> None:
    """A kernel counts as vectorised only if all of its variants are."""
    outcome = Outcome()
    for number, engine in LEFT_TO_THREADS.findall(remarks):
        outcome = outcomes[int(number)] if number else outcome
        outcome.is_vectorised = engine == "vector"


def compare(warpcc: Compiler, kernels: Sequence[Kernel]) -> list[Outcome]:
    with tempfile.TemporaryDirectory() as folder:
        source, executable = Path(folder, "kernels.cu"), Path(folder, "kernels")
        source.write_text(program(kernels))
        flags = ["-arch=sm_80", "-w", warpcc.target.flag, "--remarks", "-I", str(Path(__file__).parent)]
        build = execute([str(warpcc.path), *flags, str(source), "-o", str(executable)], BUILD_CPU_SECONDS, {})
        if build.returncode and len(kernels) == 1:
            return [Outcome({"build": failure(build)})]
        if build.returncode:
            return compare(warpcc, kernels[: len(kernels) // 2]) + compare(warpcc, kernels[len(kernels) // 2 :])
        outcomes = [Outcome() for _ in kernels]
        note_remarks(outcomes, build.stderr)
        for engine, settings in {ORACLE: {"WARPCC_ENGINE": "thread"}, **warpcc.target.engines, **RIVALS}.items():
            results = run(
                [*warpcc.target.launcher, str(executable)], len(kernels), {"WARPCC_ENGINE": "vector"} | settings
            )
            for outcome, result in zip(outcomes, results, strict=True):
                outcome.results[engine] = result
        return outcomes
