"""The `cuda` command, for any debugger. It reads the WarpccView of src/abi/warpcc_abi.h, which starts at threadIdx."""

from __future__ import annotations

import itertools
import re
import struct
from dataclasses import dataclass
from typing import Protocol

HELP = """Look at the CUDA threads of the block that is running. The kernel must be built with -G.

  cuda threads             list them, and where they are
  cuda thread X[,Y[,Z]]    show that thread's frames and variables, until the program goes on
  cuda thread              show the running thread again
  cuda lanes EXPRESSION    print its value in each lane of the shown thread's warp"""

# A program that is resumed with another thread's registers stops here at once, so that its own can be put back.
SELECTED_THREAD = "__warpcc_selected_thread"

WARP_SIZE = 32
# Below a stopped thread's frames lie the runtime's, which a call from an expression would overwrite.
RUNTIME_FRAME_BYTES = 1024
NOT_STARTED, EXITED, STOPPED = 0, 1, 2
# By WarpccSyncKind.
STOPS = ["ready"] * 4 + ["in a warp operation"] * 3 + ["at a barrier"]

Index = tuple[int, int, int]


class CommandError(Exception):
    """Its text is for the user."""


@dataclass(frozen=True)
class Processor:
    code: str
    stack: str
    frame: str
    link: str | None = None  # without one, a call pushes its return address


PROCESSORS = [Processor("rip", "rsp", "rbp"), Processor("eip", "esp", "ebp"), Processor("pc", "sp", "x29", "x30")]


class Debugger(Protocol):
    """What the command needs of gdb or lldb. Each method raises CommandError if it fails."""

    def pointer_bytes(self) -> int: ...
    def os_thread(self) -> int: ...
    def select_os_thread(self, number: int) -> None: ...
    def register_names(self) -> set[str]: ...
    def address_of(self, name: str) -> int: ...
    def read(self, address: int, size: int) -> bytes: ...
    def write(self, address: int, data: bytes) -> None: ...
    def read_register(self, name: str) -> int: ...
    def write_registers(self, values: dict[str, int]) -> None: ...
    def describe_code(self, address: int) -> str: ...
    def source_address(self) -> int:
        """An address in the line that the innermost frame with source is at."""

    def selected_function(self) -> str: ...
    def select_frame(self, function: str | None) -> bool:
        """Selects the innermost frame of that function, or with None the innermost that has source."""

    def evaluate(self, expression: str) -> str: ...


@dataclass(frozen=True)
class State:
    status: int
    code: int = 0
    stack: int = 0
    frame: int = 0


@dataclass
class Block:
    view: int
    running: Index
    index: Index
    size: Index
    running_code: int
    states: list[State]

    def rank(self, thread: Index) -> int:
        return (thread[2] * self.size[1] + thread[1]) * self.size[0] + thread[0]

    def position(self, rank: int) -> Index:
        return rank % self.size[0], rank // self.size[0] % self.size[1], rank // (self.size[0] * self.size[1])

    def has_frames(self, rank: int) -> bool:
        return rank == self.rank(self.running) or self.states[rank].status >= STOPPED

    def status(self, rank: int) -> str:
        if rank == self.rank(self.running):
            return "running"
        return ["not started", "exited", *STOPS][self.states[rank].status]


def text_of(index: Index) -> str:
    return "({},{},{})".format(*index)


def read_block(debugger: Debugger) -> Block:
    word = "Q" if debugger.pointer_bytes() == struct.calcsize("Q") else "I"

    def read(address: int, layout: str) -> tuple[int, ...]:
        return struct.unpack("<" + layout, debugger.read(address, struct.calcsize("<" + layout)))

    try:
        view = debugger.address_of("threadIdx")
        *numbers, _shared, _dynamic_shared, kernel, states = read(view, "12I4" + word)
    except CommandError:
        kernel = 0
    if not kernel:
        raise CommandError("the program is not stopped in a kernel that was built with -G")
    running, index, size = ((numbers[at], numbers[at + 1], numbers[at + 2]) for at in (0, 3, 6))
    block = Block(view, running, index, size, debugger.source_address(), [])
    count = size[0] * size[1] * size[2]
    if states:
        words = read(states, f"{4 * count}{word}")
        block.states = [State(*words[at : at + 4]) for at in range(0, len(words), 4)]
    else:
        block.states = [State(EXITED if rank < block.rank(running) else NOT_STARTED) for rank in range(count)]
    return block


@dataclass
class Selection:
    """Another thread than the running one is shown. This holds what it takes to undo that."""

    block: Block
    rank: int
    os_thread: int  # whose registers were changed; the user or the debugger may select another meanwhile
    registers: dict[str, int]
    memory: dict[int, bytes]


class Command:
    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self.selection: Selection | None = None

    def run(self, line: str) -> str:
        name, _, argument = line.strip().partition(" ")
        self.return_to_selection()
        if name == "threads" and not argument:
            return self.list_threads()
        if name == "thread":
            return self.select_thread(argument)
        if name == "lanes" and argument:
            return self.print_lanes(argument)
        raise CommandError(HELP)

    def block_and_rank(self) -> tuple[Block, int]:
        if self.selection:
            return self.selection.block, self.selection.rank
        block = read_block(self.debugger)
        return block, block.rank(block.running)

    def processor(self) -> Processor:
        names = self.debugger.register_names()
        for processor in PROCESSORS:
            if processor.frame in names:
                return processor
        raise CommandError("threads cannot be switched on this processor")

    def return_to_selection(self) -> None:
        if self.selection and self.debugger.os_thread() != self.selection.os_thread:
            self.debugger.select_os_thread(self.selection.os_thread)

    def show_running_thread(self) -> None:
        if self.selection:
            self.return_to_selection()
            self.debugger.write_registers(self.selection.registers)
            for address, data in self.selection.memory.items():
                self.debugger.write(address, data)
            self.selection = None

    def forget_process(self) -> None:
        self.selection = None

    def show(self, block: Block, rank: int) -> None:
        """Unoptimised code keeps its variables in its frames, so three registers are all that a thread needs."""
        self.show_running_thread()
        if rank == block.rank(block.running):
            return
        cpu, state = self.processor(), block.states[rank]
        registers = {cpu.code: self.debugger.address_of(SELECTED_THREAD), cpu.frame: state.frame}
        if cpu.link:
            registers |= {cpu.stack: state.stack, cpu.link: state.code}
        else:
            registers[cpu.stack] = state.stack - self.debugger.pointer_bytes()
        index = struct.pack("<3I", *block.position(rank))
        at_risk = {block.view: len(index), state.stack - RUNTIME_FRAME_BYTES: RUNTIME_FRAME_BYTES}
        self.selection = Selection(
            block,
            rank,
            self.debugger.os_thread(),
            {name: self.debugger.read_register(name) for name in registers},
            {address: self.debugger.read(address, size) for address, size in at_risk.items()},
        )
        self.debugger.write_registers(registers)
        self.debugger.write(block.view, index)

    def describe(self, block: Block, rank: int) -> str:
        if not block.has_frames(rank):
            return block.status(rank)
        # A return address lies after its call.
        code = block.running_code if rank == block.rank(block.running) else block.states[rank].code - 1
        return f"{block.status(rank)}, {self.debugger.describe_code(code)}"

    def list_threads(self) -> str:
        block, shown = self.block_and_rank()
        lines = [f"block {text_of(block.index)}"]

        def key(rank: int) -> tuple[bool, str, int]:
            return rank == shown, block.status(rank), block.states[rank].code if block.has_frames(rank) else 0

        for (is_shown, _, _), group in itertools.groupby(range(len(block.states)), key):
            ranks = list(group)
            span = "-".join(text_of(block.position(rank)) for rank in sorted({ranks[0], ranks[-1]}))
            lines.append(f"{'*' if is_shown else ' '} {span:<20} {self.describe(block, ranks[0])}")
        return "\n".join(lines)

    def select_thread(self, argument: str) -> str:
        block, _ = self.block_and_rank()
        if not re.fullmatch(r"\(?(\d+(, ?\d+){0,2})?\)?", argument):
            raise CommandError(f"'{argument}' is not a thread; write X, X,Y or X,Y,Z")
        x, y, z = ([int(number) for number in re.findall(r"\d+", argument)] + [0, 0, 0])[:3]
        thread = (x, y, z) if argument else block.running
        if any(thread[axis] >= block.size[axis] for axis in range(3)):
            raise CommandError(f"there is no thread {text_of(thread)} in a block of {text_of(block.size)}")
        rank = block.rank(thread)
        if not block.has_frames(rank):
            raise CommandError(f"thread {text_of(thread)} has {block.status(rank)}")
        self.show(block, rank)
        self.debugger.select_frame(None)
        return f"thread {text_of(thread)} of block {text_of(block.index)}: {self.describe(block, rank)}"

    def value_in(self, block: Block, rank: int, function: str, expression: str) -> str:
        if not block.has_frames(rank):
            return f"<{block.status(rank)}>"
        self.show(block, rank)
        if not self.debugger.select_frame(function):
            return "<in another function>"
        try:
            return self.debugger.evaluate(expression)
        except CommandError:
            return "<no value here>"

    def print_lanes(self, expression: str) -> str:
        block, shown = self.block_and_rank()
        function = self.debugger.selected_function()
        self.debugger.evaluate(expression)  # so that a mistake in it is reported once
        first = shown - shown % WARP_SIZE
        ranks = range(first, min(first + WARP_SIZE, len(block.states)))
        try:
            values = {rank: self.value_in(block, rank, function, expression) for rank in ranks}
        finally:
            self.show(block, shown)
            self.debugger.select_frame(function)
        lines = []
        for value, group in itertools.groupby(ranks, values.get):
            lanes = [rank - first for rank in group]
            lines.append(f"{'-'.join(str(lane) for lane in sorted({lanes[0], lanes[-1]})):>5}: {value}")
        return "\n".join(lines)
