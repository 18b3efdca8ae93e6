"""usage: to_opencl.py NAME.cu NAME.cl

Rewrites the kernels of a benchmark as an OpenCL programmer would have written them, so that their text exists once.
Where that differs from a literal translation, the peers get the easier form: get_global_id, signed indices that
cannot wrap, and built-in sub-group reductions.
"""

import re
import sys
from pathlib import Path

# In order, for each axis: {0} is its letter and {1} its number.
INDICES = [
    (r"blockIdx\.{0} \* blockDim\.{0} \+ threadIdx\.{0}", "(int)get_global_id({1})"),
    (r"gridDim\.{0} \* blockDim\.{0}", "(int)get_global_size({1})"),
    (r"threadIdx\.{0}", "(int)get_local_id({1})"),
    (r"blockIdx\.{0}", "(int)get_group_id({1})"),
    (r"blockDim\.{0}", "(int)get_local_size({1})"),
    (r"gridDim\.{0}", "(int)get_num_groups({1})"),
]

REWRITES = [
    (r"#include .*", ""),
    (r"constexpr \w+ (\w+) = (.*);", r"#define \1 (\2)"),
    (r"struct (\w+) \{", r"typedef struct \1 \1;\nstruct \1 {"),
    (r"unsigned( \w+ = [^;]*\(int\)get_)", r"int\1"),
    (r"__half2float\((\w+)\[(\w+)\]\)", r"vload_half(\2, \1)"),
    (r"(\w+)\[(\w+)\] = __float2half\((.*)\);", r"vstore_half(\3, \2, \1);"),
    # Every pointer in a benchmark points to global memory.
    (r"\b((?:const )?(?:unsigned )?\w+ \*(?=\w))", r"__global \1"),
    (r"\)\n\{\n *extern __shared__ (\w+) (\w+)\[\];", r", __local \1 *\2)\n{"),
]


def translate(cuda: str) -> str:
    text = re.split(r"^(?:static |void benchmark)", cuda, maxsplit=1, flags=re.MULTILINE)[0]
    if "warp.cuh" in text:
        text = text.replace("__global__", "__attribute__((intel_reqd_sub_group_size(32))) __global__")
    for number, letter in enumerate("xyz"):
        for pattern, replacement in INDICES:
            text = re.sub(pattern.format(letter), replacement.format(letter, number), text)
    for pattern, replacement in REWRITES:
        text = re.sub(pattern, replacement, text)
    return Path(__file__).with_name("prelude.cl").read_text() + text


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(translate(Path(sys.argv[1]).read_text()))
