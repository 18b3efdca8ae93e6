#!/usr/bin/env python3
"""Compiles kernels of several shapes at a usual size and at ten times that, and compares the CPU times.

It is no part of `make test`, since it takes minutes and goes by the clock.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

GROWTH = 10
MOST_SLOWDOWN = 15


def repeat(count: int, line: Callable[[int], str]) -> str:
    return "\n".join(line(i) for i in range(count))


def kernel(body: str, helpers: str = "") -> str:
    return f"""{helpers}
__global__ void k(const float *in, float *out, int n)
{{
    int t = blockIdx.x * blockDim.x + threadIdx.x;
    float x = in[t], y = in[t + n];
    {body}
    out[t] = x + y;
}}
void launch(const float *in, float *out, int n) {{ k<<<n, 256>>>(in, out, n); }}
"""


def arithmetic(count: int) -> str:
    return kernel(repeat(count, lambda i: f"x = x * y + {i}.5f; y = y * {i}.25f - x;"))


def accesses(count: int) -> str:
    return kernel(repeat(count, lambda i: f"x = x * y + in[t + {i} * n]; out[t + {i + 1} * n] = x;"))


def branches(count: int) -> str:
    return kernel(repeat(count, lambda i: f"if (x > {i}.5f) x = in[t + {i} * n] * y; else out[t + {i} * n] = y += x;"))


def exits(count: int) -> str:
    return kernel(repeat(count, lambda i: f"if (x > {i}.5f) {{ out[t + {i} * n] = y; return; }} x += in[t + {i} * n];"))


def cases(count: int) -> str:
    body = repeat(count, lambda i: f"case {i}: x = x * in[t + {i} * n] + {i}.5f; break;")
    return kernel(f"for (int i = 0; i < n; i++) switch ((int)in[t + i]) {{ {body} }}")


def barriers(count: int) -> str:
    step = "s[threadIdx.x] = x; __syncthreads(); x = x * y + s[(threadIdx.x + {}) % 256]; __syncthreads();"
    return kernel("__shared__ float s[256];" + repeat(count, lambda i: step.format(i + 1)))


def shuffles(count: int) -> str:
    return kernel(repeat(count, lambda i: f"x = x * y + __shfl_xor_sync(~0u, x, {i % 31 + 1});"))


def loops(count: int) -> str:
    return kernel(repeat(count, lambda i: f"for (int i = t; i < n; i += {i + 32}) x = x * y + in[i];"))


def variables(count: int) -> str:
    first = repeat(count, lambda i: f"float v{i} = in[t + {i} * n];")
    update = repeat(count, lambda i: f"v{i} = v{i} * y + v{(i + 1) % count};")
    return kernel(f"{first} for (int i = 0; i < n; i++) {{ {update} }}" + repeat(count, lambda i: f"x += v{i};"))


def calls(count: int) -> str:
    head = "__device__ __forceinline__ float f{}(const float *p, float x)"
    chain = repeat(count, lambda i: head.format(i + 1) + f"{{ return f{i}(p + 256, x * *p + {i}.5f) * x; }}")
    return kernel(f"x = f{count}(in + t, x);", head.format(0) + "{ return x; }\n" + chain)


# Each usual size makes a kernel of 50 to 200 lines.
SHAPES: dict[Callable[[int], str], int] = {
    arithmetic: 200,
    accesses: 100,
    branches: 30,
    exits: 30,
    cases: 30,
    barriers: 15,
    shuffles: 50,
    loops: 10,
    variables: 40,
    calls: 30,
}


def compile_once(warpcc: str, source: str) -> tuple[float, str]:
    """Returns the seconds of CPU time, and the kernel's engine."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "k.cu")
        path.write_text(source)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [warpcc, "--remarks", "-c", str(path), "-odir", folder]
        remarks = subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, "vector" if "runs on the vector engine" in remarks else "thread"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--warpcc", default="build/bin/warpcc")
    parser.add_argument("shapes", nargs="*", help=", ".join(shape.__name__ for shape in SHAPES))
    arguments = parser.parse_args()
    has_failed = False
    for shape, size in SHAPES.items():
        if arguments.shapes and shape.__name__ not in arguments.shapes:
            continue
        usual, _ = compile_once(arguments.warpcc, shape(size))
        large, engine = compile_once(arguments.warpcc, shape(GROWTH * size))
        print(f"{shape.__name__:12}{usual:6.2f} s{large:8.2f} s{large / usual:6.1f}x  {engine} engine", flush=True)
        has_failed |= large > MOST_SLOWDOWN * usual
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
