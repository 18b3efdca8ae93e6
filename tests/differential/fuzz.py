#!/usr/bin/env python3
"""Compares warpcc's engines on generated kernels. See docs/testing.md."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from compare import HASH, TARGETS, Compiler, Outcome, compare
from kernels import Kernel, generate, program
from reduce import reduce
from tree import Node

KERNELS_IN_A_BUILD = 20


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def check(warpcc: Compiler, seeds: range, recording: Path | None, least_share: float) -> bool:
    recorded = dict(line.split() for line in recording.read_text().splitlines()) if recording else {}
    done = failed = vectorised = 0
    for start in range(0, len(seeds), KERNELS_IN_A_BUILD):
        kernels = [generate(seed) for seed in seeds[start : start + KERNELS_IN_A_BUILD]]
        for kernel, outcome in zip(kernels, compare(warpcc, kernels), strict=True):
            if recording:
                outcome.results["gpu"] = recorded.get(str(kernel.seed), "not recorded")
            if outcome.faults:
                print(f"seed {kernel.seed}:", "; ".join(f"{name} {text}" for name, text in outcome.results.items()))
            done, failed, vectorised = done + 1, failed + bool(outcome.faults), vectorised + outcome.is_vectorised
        print(f"{done} kernels, {failed} failed, {vectorised / done:.1%} vectorised", flush=True)
    return not failed and vectorised >= least_share * done


def symptoms(outcome: Outcome) -> set[tuple[str, bool]]:
    return {(engine, bool(HASH.fullmatch(text))) for engine, text in outcome.faults.items()}


def reduced(warpcc: Compiler, kernel: Kernel) -> Kernel:
    wanted = symptoms(compare(warpcc, [kernel])[0])
    if not wanted:
        sys.exit(f"seed {kernel.seed} does not fail")

    def still_fail(trees: Sequence[Node]) -> list[bool]:
        outcomes = compare(warpcc, [Kernel(kernel.seed, tree) for tree in trees])
        return [bool(symptoms(outcome) & wanted) for outcome in outcomes]

    return Kernel(kernel.seed, reduce(kernel.tree, still_fail))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("check", "write", "reduce"), help="write and reduce print a program")
    parser.add_argument("seeds", type=seed_range, help="one, or FIRST-LAST")
    parser.add_argument("--warpcc", type=Path, default=Path(__file__).resolve().parents[2] / "build/bin/warpcc")
    parser.add_argument("--gpu-output", type=Path, help="what the written program printed on a GPU, to check too")
    parser.add_argument("--vectorised", type=float, default=0, help="fail if a smaller share of the kernels is")
    parser.add_argument("--target", choices=TARGETS, default="x86", help="arm runs under qemu")
    arguments = parser.parse_args()
    warpcc = Compiler(arguments.warpcc, TARGETS[arguments.target])

    if arguments.action == "check":
        return 0 if check(warpcc, arguments.seeds, arguments.gpu_output, arguments.vectorised) else 1
    kernels = [generate(seed) for seed in arguments.seeds]
    if arguments.action == "reduce":
        kernels = [reduced(warpcc, kernel) for kernel in kernels]
    print(program(kernels), end="")
    return 0


if __name__ == "__main__":
    sys.exit(main())
