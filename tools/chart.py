#!/usr/bin/env python3
"""Draws the README's chart, docs/speed.svg, from the geometric means in docs/performance.md."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"
NAMES = ("warpcc", "Intel's OpenCL runtime", "PoCL", "The best of both, tuned")
WIDTH, LABEL_WIDTH, LONGEST_BAR, ROW_HEIGHT = 640, 190, 370, 30


def bar(row: int, name: str, milliseconds: float, longest: float) -> str:
    top, length = 36 + row * ROW_HEIGHT, round(LONGEST_BAR * milliseconds / longest)
    colour = "#d9480f" if name == NAMES[0] else "#868e96"
    return (
        f'<text x="{LABEL_WIDTH - 10}" y="{top + 16}" text-anchor="end">{name}</text>\n'
        f'<rect x="{LABEL_WIDTH}" y="{top}" width="{length}" height="22" fill="{colour}"/>\n'
        f'<text x="{LABEL_WIDTH + length + 8}" y="{top + 16}">{milliseconds:.2g} ms</text>\n'
    )


def main() -> None:
    means = next(line for line in (DOCS / "performance.md").read_text().splitlines() if "Geometric mean of" in line)
    count, own, *ratios = map(float, re.findall(r"[\d.]+", means))
    times = sorted(zip((own * ratio for ratio in (1, *ratios)), NAMES, strict=True))
    bars = "".join(bar(row, name, time, times[-1][0]) for row, (time, name) in enumerate(times))
    (DOCS / "speed.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{44 + len(times) * ROW_HEIGHT}" '
        'font-family="sans-serif" font-size="14" fill="#212529">\n<rect width="100%" height="100%" fill="white"/>\n'
        f'<text x="10" y="22" font-weight="bold">Time for one kernel, as the geometric mean of {count:.0f}. '
        f"Shorter is faster.</text>\n{bars}</svg>\n"
    )


if __name__ == "__main__":
    main()
