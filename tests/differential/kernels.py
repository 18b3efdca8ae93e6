"""One well-defined, race-free kernel from each seed: its launches, its memory and its body.

Each kernel uses a random subset of the features, so that rare ones meet often. A thread reads any input, but writes
only slots that are its own, counters through atomics that commute, and shared memory between two barriers.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from expressions import SMALL
from statements import ATOMICS, COUNTERS_IN_A_ROW, Statements
from tree import (
    DOUBLE,
    FLOAT,
    INT,
    INTEGERS,
    LONG,
    SCHAR,
    SHORT,
    UCHAR,
    ULONG,
    UNSIGNED,
    Array,
    Block,
    Node,
    Scope,
    SharedArray,
    Spread,
    Statement,
    Type,
    Value,
    compute,
    named,
)

# The share of kernels that have each.
FEATURES = {
    **{"loops": 0.75, "switches": 0.3, "gotos": 0.3, "returns": 0.35, "barriers": 0.35, "warps": 0.25},
    **{"atomics": 0.25, "locals": 0.3, "structs": 0.25, "pointers": 0.25, "records": 0.3, "volatile": 0.1},
    **{"floats": 0.3, "narrow": 0.4, "wide": 0.5, "edges": 0.5, "bits": 0.2, "small": 0.25},
}
# Plain kernels on blocks of odd shapes have constant masks, which is where LLVM is most often wrong.
PLAIN_SHARE = 0.3
PLAIN_FEATURES = FEATURES | {
    **{"loops": 0.1, "switches": 0.05, "gotos": 0.0, "returns": 0.05, "barriers": 0.15, "warps": 0.03},
    **{"atomics": 0.05, "narrow": 0.7},
}
# harness.cuh provides these.
INPUT_BYTES, OUTPUT_COUNT, MAX_THREADS, MAX_BYTES_A_THREAD = 16384, 2, 2048, 32
RECORDS = {
    "Mixed": (16, {"a": UCHAR, "b": SCHAR, "c": SHORT, "d": INT, "e": LONG}),
    "Packed": (3, {"a": Type("", 5, False), "b": Type("", 11), "c": Type("", 8, False)}),
    "uchar3": (3, dict.fromkeys("xyz", UCHAR)),
    "uchar4": (4, dict.fromkeys("xyzw", UCHAR)),
    "short2": (4, dict.fromkeys("xy", SHORT)),
    "int3": (12, dict.fromkeys("xyz", INT)),
    "uint4": (16, dict.fromkeys("xyzw", UNSIGNED)),
}
WIDTHS = (1, 2, 3, 4, 5, 7, 8, 8, 12, 16, 16, 17, 24, 32, 32, 33, 48, 64)
LENGTHS = (1, 4, 7, 16, 31, 32, 32, 33, 48, 64, 64, 96, 100, 128, 128, 200, 256, 256, 1024)
SMALL_LENGTHS = (1, 2, 3, 4, 6, 8, 12, 15, 20)  # of arrays that are shorter than a vector, or than a gang
ODD_WIDTHS = (*range(1, 20), 25, 33, 34, 35, 49)
ODD_LENGTHS = (*range(1, 70), 81, 97, 113, 129, 130, 145)

Dim = tuple[int, int, int]


@dataclass(frozen=True)
class Kernel:
    """Its text has `KERNEL` for its name, so that one program can hold several forms of it."""

    seed: int
    tree: Node


def program(kernels: Iterable[Kernel]) -> str:
    numbered = list(enumerate(kernels))
    texts = "".join(str(kernel.tree).replace("KERNEL", f"k{i}") for i, kernel in numbered)
    cases = "".join(f"{{{kernel.seed}, launch_k{i}}},\n" for i, kernel in numbered)
    main = f"int main(int argc, char **argv)\n{{\nconst Case cases[] = {{\n{cases}}};\n"
    return f'#include "harness.cuh"\n\n{texts}{main}return run_cases(cases, {len(numbered)}, argc, argv);\n}}\n'


class Generator(Statements):
    def __init__(self, seed: int) -> None:
        random = self.random = Random(seed)
        self.is_plain = self.chance(PLAIN_SHARE)
        shares = PLAIN_FEATURES if self.is_plain else FEATURES
        features = frozenset(name for name, share in shares.items() if self.chance(share))
        self.hides_arguments = seed % 3 > 0
        self.axes = self.pick((1, 1, 2, 2, 3))
        self.shape_is_constant = self.is_plain or self.chance(0.6)
        self.blocks = [self.block_shape() for _ in range(1 if self.shape_is_constant else 2)]
        self.sizes = [math.prod(block) for block in self.blocks]
        others = [(2, 2, 1), (1, 3, 1), (1, 1, 2)] if self.axes > 1 else [(3, 1, 1)]
        self.grid = self.pick([(1, 1, 1), (2, 1, 1), (3, 1, 1), *others])
        if max(self.sizes) * math.prod(self.grid) > MAX_THREADS:
            self.grid = (2, 1, 1)
        elif self.grid[0] == 3 and (self.blocks[0][0] <= 8 or (self.axes == 1 and max(self.sizes) <= 128)):
            # A gang may span blocks, if a worker is given several at once.
            self.grid = (min(45, MAX_THREADS // max(self.sizes)), 1, 1)
        self.total = max(self.sizes) * math.prod(self.grid)
        super().__init__(random, features, all(size % 32 == 0 for size in self.sizes))
        self.prologue: list[Node] = []
        self.file_scope = ""
        self.dynamic_bytes = 0

    def block_shape(self) -> Dim:
        lengths, widths = (ODD_LENGTHS, ODD_WIDTHS) if self.is_plain else (LENGTHS, WIDTHS)
        if self.axes == 1:
            return self.pick(lengths), 1, 1
        while True:
            shape = self.pick(widths), self.pick(widths), self.pick(widths) if self.axes == 3 else 1
            if math.prod(shape) <= 512:
                return shape

    def declare(self, text: str, *operands: Value) -> None:
        self.prologue.append(Node(f"{text}\n", operands))

    def constant(self, name: str, of: Type, text: str, bounds: tuple[int, int], spread: Spread) -> Value:
        self.declare(f"const {of.name} {name} = {text};")
        return compute(name, of, bounds=bounds, spread=spread)

    def indices(self) -> list[Value]:
        """The names by which kernels know where they are. `gi`, `gu` and `gz` number the threads of the grid."""
        found = []
        for axis, letter in enumerate("xyz"[: self.axes]):
            sides, blocks = [block[axis] for block in self.blocks], self.grid[axis]
            position = f"blockIdx.{letter} * blockDim.{letter} + threadIdx.{letter}"
            found += [
                compute(f"blockIdx.{letter}", UNSIGNED, bounds=(0, blocks - 1)),
                compute(f"blockDim.{letter}", UNSIGNED, bounds=(min(sides), max(sides))),
                compute(f"threadIdx.{letter}", UNSIGNED, bounds=(0, max(sides) - 1), spread=Spread.THREAD),
                self.constant(
                    letter, self.pick((INT, UNSIGNED)), position, (0, max(sides) * blocks - 1), Spread.THREAD
                ),
            ]
        threads, rank, blocks_text, number = "blockDim.x", "threadIdx.x", "gridDim.x", "x"
        if self.axes > 1:
            threads, blocks_text = "blockDim.x * blockDim.y * blockDim.z", "gridDim.x * gridDim.y * gridDim.z"
            rank = "(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x"
            plane = "z" if self.axes == 3 else "blockIdx.z"
            by_blocks = "((blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x) * threads + rank"
            by_rows = f"({plane} * gridDim.y * blockDim.y + y) * (int)(gridDim.x * blockDim.x) + x"
            number = self.pick((by_blocks, by_rows))
            by_columns = f"({plane} * gridDim.x * blockDim.x + x) * (gridDim.y * blockDim.y) + y"
            of = self.pick((INT, UNSIGNED))
            found.append(self.constant("by_columns", of, by_columns, (0, self.total - 1), Spread.THREAD))
        most = max(self.sizes)
        return [
            *found,
            self.constant("threads", INT, threads, (min(self.sizes), most), Spread.BLOCK),
            self.constant("total", INT, f"threads * {blocks_text}", (1, self.total), Spread.BLOCK),
            self.constant("rank", INT, rank, (0, most - 1), Spread.THREAD),
            self.constant("warp", INT, "rank / 32", (0, (most - 1) // 32), Spread.WARP),
            *(
                self.constant(name, of, number, (0, self.total - 1), Spread.THREAD)
                for name, of in (("gz", ULONG), ("gu", UNSIGNED), ("gi", INT))
            ),
        ]

    def element_type(self) -> Type:
        narrow = [of for of in INTEGERS if of.bits < 32]
        return self.pick(narrow) if "narrow" in self.features and self.chance(0.5) else self.any_type()

    def fields(self, array: Array, record: str) -> list[Array]:
        members = RECORDS[record][1].items()
        return [replace(array, element=f"{array.element}.{name}", type=of) for name, of in members]

    def record_input(self, record: str) -> Array:
        return Array(f"((const {record} *)bytes)[@0]", INT, INPUT_BYTES // RECORDS[record][0], Spread.BLOCK)

    def inputs(self) -> list[Array]:
        arrays = []
        for of in (INT, self.element_type(), self.element_type()):
            pointer = {FLOAT: "floats", DOUBLE: "doubles"}.get(of, f"((const {of.name} *)bytes)")
            arrays.append(Array(f"{pointer}[@0]", of, INPUT_BYTES * 8 // of.bits, Spread.BLOCK, pointer=pointer))
        if "structs" in self.features:
            record = self.pick(list(RECORDS))
            arrays += self.random.sample(self.fields(self.record_input(record), record), 2)
            size, step = self.pick((3, 5, 6, 7)), self.pick((1, 3, 4, 8))
            odd = Array(f"read_bytes<{size}>(bytes + @0 * {step})", ULONG, (INPUT_BYTES - 8) // step, Spread.BLOCK)
            arrays.append(odd)
        if "small" in self.features and self.chance(0.5):
            of, length = self.element_type(), self.pick(SMALL_LENGTHS)
            space = self.pick(("__constant__", "__device__", "__device__ const"))
            values = ", ".join(str(self.random.randrange(128)) for _ in range(length))
            self.file_scope += f"{space} {of.name} table_KERNEL[] = {{{values}}};\n"
            arrays.append(Array("table_KERNEL[@0]", of, length, Spread.BLOCK, pointer="table_KERNEL"))
        return arrays

    def own_slots(self, number: str, total: str, most: int, count: int, may_guard: bool) -> tuple[str, str]:
        """Where the `count` slots of thread `number` lie, all below 2 * `most` * `count`, and who has any."""
        k = self.pick([k for k in SMALL if k <= most])
        mask = (1 << (most - 1).bit_length()) - 1
        orders = [
            *(3 * [number]),
            *(f"{total} - 1 - {number}", f"({number} + {k}) % {total}", f"{number} ^ {k & mask}"),
            *(f"{number} + {k}", f"{number} * 2", f"{number} + {number} / {k}", f"{number} * {k | 1} & {mask}"),
            f"{number} % {k} * {-(-most // k)} + {number} / {k}",
            f"{number} + min((int){number} / {k} * 3, {most})",
        ]
        order, guard = self.pick(orders), ""
        if may_guard and self.chance(0.25):
            order = self.pick((f"{number} - {k}", f"{most - k} - {number}"))
            guard = f"(unsigned)({order}) < {self.random.randint(1, most)}u"
        return self.pick((f"({order}) * {count} + @0", f"@0 * {2 * most} + ({order})")), guard

    def output(self, number: int) -> list[Array]:
        of, record = self.element_type(), self.pick(list(RECORDS)) if "structs" in self.features and number else ""
        size = RECORDS[record][0] if record else of.bits // 8
        count = self.pick([count for count in (1, 1, 2, 3, 4, 5, 6, 7, 8) if count * size <= MAX_BYTES_A_THREAD])
        thread = self.pick(("gi", "gu", "gz", *(self.axes > 1) * ["by_columns"]))
        slot, guard = self.own_slots(thread, "total", self.total, count, True)
        qualifier = "volatile " if "volatile" in self.features and not record else ""
        array = Array(f"(({qualifier}{record or of.name} *)out{number})[{slot}]", of, count, Spread.THREAD, guard)
        if not record:
            return [array]
        self.add_copies(array, record)
        return self.fields(array, record)[:2]

    def add_copies(self, target: Array, record: str) -> None:
        fields = self.fields(Array("r", INT, 1, Spread.THREAD), record)
        self.copies += [(self.record_input(record), target, field) for field in fields]

    def local(self) -> list[Array]:
        name, length = self.name("l"), self.pick((2, 3, 4, 5, 8, 13, 40, 128))
        array = Array(f"{name}[@0]", self.element_type(), length, Spread.THREAD)
        if "structs" in self.features and self.chance(0.5):
            record = self.pick(list(RECORDS))
            self.declare(f"{record} {name}[{length}];\nfill({name}, (const {record} *)bytes + gu % 512);")
            self.add_copies(array, record)
            return self.random.sample(self.fields(array, record), 2)
        declaration = f"{array.type.name} {name}[{length}]"
        self.declare(self.pick((f"{declaration} = {{1, 2}};", f"{declaration};\nfill({name}, bytes + gu);")))
        return [replace(array, pointer=name)]

    def block_array(self, name: str, of: Type, length: int) -> Array:
        """Zeros that a block has to itself: in static or dynamic shared memory, or its row of a global variable."""
        if self.chance(0.2):
            self.declare(f"auto &{name} = dynamic_array<{of.name}, {length}>({self.dynamic_bytes});")
            self.dynamic_bytes += length * of.bits // 8 + -(length * of.bits // 8) % 8
        elif self.chance(0.2):
            blocks = math.prod(self.grid)
            self.file_scope += f"__device__ {of.name} {name}_KERNEL[{blocks}][{length}];\n"
            self.declare(f"auto &{name} = {name}_KERNEL[{'block_number()' if blocks > 1 else 0}];")
        else:
            self.declare(f"__shared__ {of.name} {name}[{length}];")
        self.declare(f"clear({name}, rank, threads);")
        return Array(f"{name}[@0]", of, length, Spread.BLOCK, pointer=name)

    def shared(self) -> list[SharedArray]:
        arrays, most = [], max(self.sizes)
        if "small" in self.features:
            whole = self.block_array("few", self.element_type(), self.pick(SMALL_LENGTHS))
            owner = self.pick(("rank", "rank", "(threads - 1 - rank)", f"(rank - {self.pick(SMALL[:8])})"))
            own = Array(f"few[{owner} + @0]", whole.type, 1, Spread.THREAD, f"(unsigned){owner} < {whole.length}u")
            arrays.append(SharedArray(whole, own, "__syncthreads()", Spread.BLOCK))
        if "barriers" in self.features:
            of, count = self.element_type(), self.pick((1, 1, 2, 3)) if most <= 512 else 1
            whole = self.block_array("tile", of, 2 * most * count)
            slot, _ = self.own_slots("rank", "threads", most, count, False)
            arrays.append(
                SharedArray(whole, Array(f"tile[{slot}]", of, count, Spread.THREAD), "__syncthreads()", Spread.BLOCK)
            )
        if {"barriers", "atomics"} <= self.features:
            whole = Array("tallies[@0]", ULONG, len(ATOMICS) * COUNTERS_IN_A_ROW, Spread.BLOCK)
            arrays.append(SharedArray(whole, None, "__syncthreads()", Spread.BLOCK))
            self.declare("__shared__ u64 tallies[counter_count];\nclear(tallies, rank, threads);")
        if "warps" in self.features and self.chance(0.4):
            of = self.element_type()
            whole, own = (
                Array("rows[warp][@0]", of, 32, Spread.WARP),
                Array("rows[warp][rank % 32 + @0]", of, 1, Spread.THREAD),
            )
            arrays.append(SharedArray(whole, own, "__syncwarp()", Spread.WARP))
            self.declare(f"__shared__ {of.name} rows[{-(-most // 32)}][32];")
            self.declare(
                "for (int i = rank % 32; i < 32; i += min(threads - warp * 32, 32)) rows[warp][i] = 0;\n__syncwarp();"
            )
        return arrays

    def variable(self, scope: Scope) -> Value:
        of, name, spread = self.any_type(), self.name("v"), self.any_spread()
        bounds = (-(1 << 20), 1 << 20) if of.is_signed and not of.is_float else None
        variable = compute(name, of, bounds=bounds, spread=spread)
        first = self.value(scope, of, min(spread, self.any_spread()), 1)
        self.declare(f"{of.name} {name} = @0;", self.fit(first, *bounds) if bounds else first)
        return variable

    def launches(self, arguments: list[Value]) -> str:
        text = ""
        values = ", ".join(f"unknown({one})" if self.hides_arguments else str(one) for one in arguments)
        for block in self.blocks:
            shape = f"dim3{block}" if self.shape_is_constant else f"unknown(dim3{block})"
            text += f"KERNEL<<<dim3{self.grid}, {shape}, {self.dynamic_bytes}>>>(ARGUMENTS(memory), {values});\n"
            text += "memory.collect();\n"
        return f"static void launch_KERNEL(Memory &memory)\n{{\n{text}}}\n\n"

    def kernel(self) -> Node:
        arguments = [self.number(of) for of in (INT, INT, UNSIGNED, self.integer_type())]
        parameters = [named(f"a{i}", argument) for i, argument in enumerate(arguments)]
        scope = Scope((*parameters, *self.indices()), readable=tuple(self.inputs()), counters=("counters",))
        writable = [array for number in range(OUTPUT_COUNT) for array in self.output(number)]
        if "locals" in self.features:
            writable += [array for _ in range(self.pick((1, 2))) for array in self.local()]
        variables = [self.variable(scope) for _ in range(self.pick((1, 2, 3, 4)))]
        scope = replace(scope, writable=tuple(writable), shared=tuple(self.shared()), variables=tuple(variables))
        ending = Block.of([Statement(f"note(hash, {variable});\n") for variable in variables])
        parts = (*self.prologue, Node("unsigned hash = 0;\n"), self.body(scope), ending, Node("results[gu] = hash;\n"))
        pointers = f"PARAMETERS({self.pick(('', '__restrict__'))})"
        # A GPU lacks the registers for the largest blocks unless its compiler is told of them.
        bounds = f"__launch_bounds__({max(self.sizes)}) " if max(self.sizes) > 256 or self.chance(0.1) else ""
        head = (
            f"__global__ void {bounds}KERNEL({pointers}, {', '.join(f'{one.type.name} {one}' for one in parameters)})"
        )
        body = "".join(f"@{i}" for i in range(len(parts)))
        return Node(f"{self.file_scope}{head}\n{{\n{body}}}\n\n{self.launches(arguments)}", parts)


def generate(seed: int) -> Kernel:
    return Kernel(seed, Generator(seed).kernel())
