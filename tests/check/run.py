#!/usr/bin/env python3
"""usage: run.py WARPCC NAME.cu

Builds a program with --check and runs it. It must report just what its comments say, on stderr and in SARIF alike:

  CODE // error: TEXT      a report at this line has TEXT in its headline; `warning:` likewise
  // flags: ARGUMENTS      more arguments for warpcc

It must get to the end of main, where it prints "done", and exit with 1 if there is an error and else with 0.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

EXPECTATION = re.compile(r"// (error|warning): (.*)")
HEADLINE = re.compile(r"^(?:(.*):(\d+):\d+|warpcc): (error|warning): (.*)", re.MULTILINE)

Result = subprocess.CompletedProcess[str]


def run(warpcc: str, source: Path, folder: Path) -> tuple[Result, list[Any]]:
    flags = " ".join(re.findall(r"^// flags: (.*)", source.read_text(), re.MULTILINE)).split()
    subprocess.run([warpcc, "--check", "-arch=sm_80", *flags, source, "-o", folder / "program"], check=True)
    environment = os.environ | {"WARPCC_SARIF": str(folder / "log.sarif")}
    result = subprocess.run(folder / "program", env=environment, capture_output=True, text=True, timeout=120)
    return result, json.loads((folder / "log.sarif").read_text())["runs"][0]["results"]


def faults(source: Path, result: Result, log: list[Any]) -> Iterator[str]:
    headlines = HEADLINE.findall(result.stderr)
    reports = [(Path(file).name, int(line or 0), level, text) for file, line, level, text in headlines]
    unexpected = list(reports)
    has_errors = False
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if match := EXPECTATION.search(line):
            has_errors |= match[1] == "error"
            found = [each for each in unexpected if each[:3] == (source.name, number, match[1]) and match[2] in each[3]]
            if found:
                unexpected.remove(found[0])
            else:
                yield f"line {number} lacks its {match[1]}: {match[2]}"
    for report in unexpected:
        yield f"unexpected: {report}"
    logged = [(each["locations"][0]["physicalLocation"]["region"]["startLine"], each["level"]) for each in log]
    if logged != [report[1:3] for report in reports]:
        yield f"the SARIF log differs: {logged}"
    if result.returncode != has_errors or not result.stdout.endswith("done\n"):
        yield f"exit status {result.returncode} after printing {result.stdout!r}"


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program = Path(sys.argv[2]).absolute()
    with tempfile.TemporaryDirectory() as scratch:
        outcome, results = run(sys.argv[1], program, Path(scratch))
    print(outcome.stderr, flush=True)
    sys.exit("\n".join(f"FAILED: {fault}" for fault in faults(program, outcome, results)) or None)
