"""Gives gdb the `cuda` command: `source` this file."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

import gdb

sys.path.insert(0, str(Path(__file__).parent))
import cuda_threads


@contextlib.contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except gdb.error as error:
        raise cuda_threads.CommandError(str(error)) from error


def find_frame(function: str | None) -> gdb.Frame | None:
    frame = gdb.newest_frame()
    while frame and not (frame.name() == function if function else frame.find_sal().symtab):
        frame = frame.older()
    return frame


class Guard(gdb.Breakpoint):  # type: ignore[misc]
    def stop(self) -> bool:
        command.show_running_thread()
        return False


class Gdb:
    def pointer_bytes(self) -> int:
        return int(gdb.lookup_type("void").pointer().sizeof)

    def os_thread(self) -> int:
        return int(gdb.selected_thread().num)

    def select_os_thread(self, number: int) -> None:
        next(each for each in gdb.selected_inferior().threads() if each.num == number).switch()

    def register_names(self) -> set[str]:
        return {register.name for register in gdb.newest_frame().architecture().registers("general")}

    @reporting()
    def address_of(self, name: str) -> int:
        return int(gdb.parse_and_eval(f"&{name}").cast(gdb.lookup_type("void").pointer()))

    @reporting()
    def read(self, address: int, size: int) -> bytes:
        return bytes(gdb.selected_inferior().read_memory(address, size))

    @reporting()
    def write(self, address: int, data: bytes) -> None:
        gdb.selected_inferior().write_memory(address, data)

    def read_register(self, name: str) -> int:
        return int(gdb.newest_frame().read_register(name))

    @reporting()
    def write_registers(self, values: dict[str, int]) -> None:
        for name, value in values.items():
            gdb.newest_frame().select()
            gdb.parse_and_eval(f"${name} = {value}")

    def describe_code(self, address: int) -> str:
        place = gdb.find_pc_line(address)
        return f"{Path(place.symtab.filename).name}:{place.line}" if place.symtab else hex(address)

    def selected_function(self) -> str:
        return str(gdb.selected_frame().name())

    def source_address(self) -> int:
        frame = find_frame(None) or gdb.newest_frame()
        return int(frame.find_sal().pc or frame.pc())

    def select_frame(self, function: str | None) -> bool:
        if frame := find_frame(function):
            frame.select()
        return bool(frame)

    @reporting()
    def evaluate(self, expression: str) -> str:
        return str(gdb.parse_and_eval(expression))


class Cuda(gdb.Command):  # type: ignore[misc]
    __doc__ = cuda_threads.HELP
    guard: Guard | None = None

    def invoke(self, line: str, _from_terminal: bool) -> None:
        try:
            gdb.write(command.run(line) + "\n")
        except cuda_threads.CommandError as error:
            raise gdb.GdbError(str(error)) from error
        if command.selection and not self.guard:
            self.guard = Guard(f"*{cuda_threads.SELECTED_THREAD}", internal=True)


command = cuda_threads.Command(Gdb())
gdb.events.exited.connect(lambda _: command.forget_process())
Cuda("cuda", gdb.COMMAND_RUNNING, gdb.COMPLETE_EXPRESSION)
