"""A generated kernel as a tree of text templates, and what the generator knows at each point of it.

Whatever keeps a kernel well defined is part of a template, never a child. So every replacement that `simpler` offers
leaves the kernel well defined, and the reducer needs to know nothing of CUDA.
"""

import re
from dataclasses import dataclass, replace
from enum import IntEnum


class Spread(IntEnum):
    """The threads that are sure to agree on a value, or to come to a statement together."""

    BLOCK = 0
    WARP = 1
    THREAD = 2


@dataclass(frozen=True)
class Type:
    name: str
    bits: int
    is_signed: bool = True
    is_float: bool = False

    @property
    def low(self) -> int:
        return -(1 << (self.bits - 1)) if self.is_signed else 0

    @property
    def high(self) -> int:
        return (1 << (self.bits - self.is_signed)) - 1

    @property
    def promoted(self) -> "Type":
        return INT if self.bits < 32 else self


INT, UNSIGNED = Type("int", 32), Type("unsigned", 32, False)
LONG, ULONG = Type("i64", 64), Type("u64", 64, False)
FLOAT, DOUBLE = Type("float", 32, is_float=True), Type("double", 64, is_float=True)
NARROW = SCHAR, UCHAR, SHORT, USHORT = Type("i8", 8), Type("u8", 8, False), Type("i16", 16), Type("u16", 16, False)
INTEGERS = (*NARROW, INT, UNSIGNED, LONG, ULONG)


@dataclass(frozen=True, eq=False)
class Node:
    """`@0` in the template stands for the first child."""

    template: str
    children: tuple["Node", ...] = ()

    def __str__(self) -> str:
        return re.sub(r"@(\d+)", lambda match: str(self.children[int(match[1])]), self.template)

    def simpler(self) -> list["Node"]:
        return []


@dataclass(frozen=True, eq=False)
class Statement(Node):
    # What a nested block must not mention if it is to stand for the whole statement; None if it never may.
    binds: tuple[str, ...] | None = None

    def simpler(self) -> list[Node]:
        blocks = [child for child in self.children if isinstance(child, Block) and self.binds is not None]
        return [Node(""), *(block for block in blocks if not set(self.binds or ()) & words(block))]


class Block(Node):
    @staticmethod
    def of(statements: list[Statement]) -> "Block":
        return Block("".join(f"@{i}" for i in range(len(statements))), tuple(statements))


@dataclass(frozen=True, eq=False)
class Value(Node):
    """An expression without side effects. An integer lies in [low, high], which is how overflow is ruled out."""

    type: Type = INT
    low: int = 0
    high: int = 0
    spread: Spread = Spread.BLOCK
    guards_children: bool = False

    def lies_in(self, low: int, high: int) -> bool:
        return low <= self.low and self.high <= high

    def simpler(self) -> list[Node]:
        if not self.children:
            return []
        alike = [child for child in self.children if isinstance(child, Value) and child.type == self.type]
        parts = [child for child in alike if child.lies_in(self.low, self.high) and not self.guards_children]
        return [literal(min(max(1, self.low), self.high), self.type), *parts]


def words(node: Node) -> set[str]:
    return set(re.findall(r"\w+", str(node)))


def literal(number: int, of: Type = INT) -> Value:
    suffix = {UNSIGNED: "u", LONG: "ll", ULONG: "ull", FLOAT: ".0f", DOUBLE: ".0"}.get(of, "")
    text = f"{number}{suffix}" if number >= 0 else f"({number}{suffix})"
    if number == of.low < 0 and not of.is_float:
        text = f"({number + 1}{suffix} - 1)"
    return Value(text, (), of, number, number)


def compute(
    template: str, of: Type, *operands: Value, bounds: tuple[int, int] | None = None, spread: Spread = Spread.BLOCK
) -> Value:
    """Bounds that the type cannot hold mean that the value wraps, and so could be anything."""
    low, high = bounds if bounds and of.low <= bounds[0] and bounds[1] <= of.high else (of.low, of.high)
    return Value(template, operands, of.promoted, low, high, max([spread, *(operand.spread for operand in operands)]))


def named(name: str, like: Value) -> Value:
    return replace(like, template=name, children=())


@dataclass(frozen=True)
class Array:
    """Elements that a thread may index freely: all of an input, or its own slots in an output."""

    element: str  # with @0 for the index
    type: Type
    length: int
    spread: Spread
    guard: str = ""  # the threads that have these elements at all
    pointer: str = ""  # to the first element, where they are plain and contiguous


@dataclass(frozen=True)
class SharedArray:
    """Anyone may read it, except between the two barriers where each thread writes its own part."""

    whole: Array
    own: Array | None  # None if it is updated by atomics
    barrier: str
    spread: Spread


@dataclass(frozen=True)
class Jump:
    text: str
    spread: Spread  # the threads that must take it together, since they meet in the code it skips


@dataclass(frozen=True)
class Scope:
    constants: tuple[Value, ...]
    variables: tuple[Value, ...] = ()
    readable: tuple[Array, ...] = ()
    writable: tuple[Array, ...] = ()
    shared: tuple[SharedArray, ...] = ()  # those not being written
    counters: tuple[str, ...] = ()  # the arrays that take atomics
    jumps: tuple[Jump, ...] = ()
    spread: Spread = Spread.BLOCK
    trips: int = 1  # at most, of all the loops around

    def within(self, spread: Spread) -> "Scope":
        return replace(self, spread=max(self.spread, spread))

    def knowing(self, *constants: Value) -> "Scope":
        names = {constant.template for constant in constants}
        return replace(self, constants=(*(old for old in self.constants if old.template not in names), *constants))

    def allowing(self, *jumps: str) -> "Scope":
        kept = (jump for jump in self.jumps if jump.text not in jumps)
        return replace(self, jumps=(*kept, *(Jump(text, self.spread) for text in jumps)))
