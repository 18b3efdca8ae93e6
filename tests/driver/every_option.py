#!/usr/bin/env python3
"""usage: every_option.py WARPCC

Walks the option table, as --help prints it. Every spelling of a row must do the same; an ignored row must change
nothing, a refused row must say why, and any other row must change the plan.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROW = re.compile(r"  (?:(-\S+), )?(--\S+)(?: (\S+?)(?:,\.\.\.)?)?(?:  +(.+))?")

# A value that is not the default, where the row's own description yields none.
VALUES = {
    "--gpu-architecture": "sm_75",
    "--generate-code": "arch=compute_75,code=sm_75",
    "--compiler-bindir": "gcc",
    "--options-file": "options",
    "--target": "aarch64-linux-gnu",
    "--fmad": "false",
    "--static-global-template-stub": "false",
    "--default-stream": "per-thread",
    "--cudart": "none",
    "--cudadevrt": "none",
    "--compiler-options": "-Wall",
}

# Options that matter only beside another.
CONTEXTS = {
    "--run-args": ["-run"],
    "--output-directory": ["-c"],
    "--dependency-output": ["-MD"],
    "--dependency-target-name": ["-MD"],
    "--generate-dependency-targets": ["-MD"],
    "--dopt": ["-G"],
    "--m64": ["-m32"],
    "--no-device-link": ["-rdc=true"],
    "--archiver-binary": ["-lib"],
    "--archive-options": ["-lib"],
    "--keep-dir": ["-keep"],
    "--forward-unknown-to-host-compiler": ["-pthread"],
    "--forward-unknown-to-host-linker": ["-pthread"],
    "--forward-unknown-opts": ["-pthread"],
}

# The default, and the rows that say what becomes of a plan. The transcripts in cases/ test them.
LEAVE_THE_PLAN = {"--link", "--dryrun", "--verbose", "--clean-targets"}


def read_rows(warpcc: str) -> list[tuple[str, str | None, str, str | None, str | None]]:
    text = subprocess.run([warpcc, "--help"], capture_output=True, text=True, check=True).stdout
    rows, group = [], ""
    for line in re.sub(r"\n {10,}(?=\S)", "  ", text).splitlines():
        if line.endswith(":"):
            group = line
        elif line.startswith("  -"):
            match = ROW.fullmatch(line)
            assert match, line
            rows.append((group, match[1], match[2], match[3], match[4]))
    return rows


def sample_value(name: str, description: str) -> str:
    return VALUES.get(name) or ("3" if description == "N" else description.split("|")[0].lower())


def check_rows(warpcc: str, folder: str) -> None:
    def plan(*words: str) -> tuple[int, str]:
        result = subprocess.run([warpcc, "--dryrun", "a.cu", *words], cwd=folder, capture_output=True, text=True)
        return result.returncode, re.sub(r"warpcc-[0-9a-f]{16}", "", result.stdout + result.stderr)

    rows = read_rows(warpcc)
    names = [name for _, short, long, _, _ in rows for name in (short, long) if name]
    assert len(rows) > 140 and len(names) == len(set(names))

    for group, short, long, value, description in rows:
        if long == "--gpu":  # It makes no plan: see tests/gpu.
            continue
        context = CONTEXTS.get(long, [])
        spellings = [[name] for name in (short, long) if name]
        if value:
            sample = sample_value(long, value)
            spellings = [words for [name] in spellings for words in ([name, sample], [f"{name}={sample}"])]
        outcomes = {plan(*context, *words) for words in spellings}

        if group.startswith("Refused"):
            assert all(status == 1 and f"is not supported: {description}" in text for status, text in outcomes), long
        elif group.startswith("Ignored") or long in LEAVE_THE_PLAN:
            assert outcomes == {plan()}, long
        else:
            assert description, long
            assert {status for status, _ in outcomes} == {0} and plan(*context) not in outcomes, (long, outcomes)
            assert len(outcomes) == 1 or long == "--m64", (long, outcomes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "options").write_text("-O2")
        check_rows(str(Path(sys.argv[1]).absolute()), scratch)
