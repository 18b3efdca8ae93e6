"""Gives lldb the `cuda` command: `command script import` this file."""

from __future__ import annotations

import cuda_threads
import lldb

# lldb's names for the registers that gdb calls x29 and x30.
REGISTER_NAMES = {"x29": "fp", "x30": "lr"}


def check(error: lldb.SBError) -> None:
    if error.Fail():
        raise cuda_threads.CommandError(error.GetCString())


class Lldb:
    def __init__(self) -> None:
        self.process = lldb.SBProcess()

    @property
    def thread(self) -> lldb.SBThread:
        return self.process.GetSelectedThread()

    def register(self, name: str) -> lldb.SBValue:
        return self.thread.GetFrameAtIndex(0).FindRegister(REGISTER_NAMES.get(name, name))

    def pointer_bytes(self) -> int:
        return int(self.process.GetAddressByteSize())

    def os_thread(self) -> int:
        return int(self.thread.GetThreadID())

    def select_os_thread(self, number: int) -> None:
        self.process.SetSelectedThreadByID(number)

    def register_names(self) -> set[str]:
        return {cpu.frame for cpu in cuda_threads.PROCESSORS if self.register(cpu.frame).IsValid()}

    def address_of(self, name: str) -> int:
        variable = self.thread.GetSelectedFrame().FindValue(name, lldb.eValueTypeVariableStatic)
        target = self.process.GetTarget()
        variable = variable or target.FindFirstGlobalVariable(name)
        if variable:
            return int(variable.GetLoadAddress())
        for found in target.FindSymbols(name):
            return int(found.GetSymbol().GetStartAddress().GetLoadAddress(target))
        raise cuda_threads.CommandError(f"there is no '{name}'")

    def read(self, address: int, size: int) -> bytes:
        error = lldb.SBError()
        data = self.process.ReadMemory(address, size, error)
        check(error)
        return bytes(data)

    def write(self, address: int, data: bytes) -> None:
        error = lldb.SBError()
        self.process.WriteMemory(address, data, error)
        check(error)

    def read_register(self, name: str) -> int:
        return int(self.register(name).GetValueAsUnsigned())

    def write_registers(self, values: dict[str, int]) -> None:
        # Unlike SBValue, the command makes lldb forget the frames that it has found.
        interpreter = self.process.GetTarget().GetDebugger().GetCommandInterpreter()
        for name, value in values.items():
            result = lldb.SBCommandReturnObject()
            frame = lldb.SBExecutionContext(self.thread.GetFrameAtIndex(0))
            interpreter.HandleCommand(f"register write {REGISTER_NAMES.get(name, name)} {value}", frame, result)
            if not result.Succeeded():
                raise cuda_threads.CommandError(result.GetError())

    def describe_code(self, address: int) -> str:
        place = self.process.GetTarget().ResolveLoadAddress(address).GetLineEntry()
        return f"{place.GetFileSpec().GetFilename()}:{place.GetLine()}" if place else hex(address)

    def selected_function(self) -> str:
        return str(self.thread.GetSelectedFrame().GetFunctionName())

    def find_frame(self, function: str | None) -> lldb.SBFrame | None:
        frames = (each for each in self.thread if (each.GetFunctionName() == function if function else each.line_entry))
        return next(frames, None)

    def source_address(self) -> int:
        frame = self.find_frame(None)
        return int(frame.GetLineEntry().GetStartAddress().GetLoadAddress(self.process.GetTarget())) if frame else 0

    def select_frame(self, function: str | None) -> bool:
        if frame := self.find_frame(function):
            self.thread.SetSelectedFrame(frame.GetFrameID())
        return bool(frame)

    def evaluate(self, expression: str) -> str:
        value = self.thread.GetSelectedFrame().EvaluateExpression(expression)
        check(value.GetError())
        return str(value.GetValue() or value.GetSummary() or " ".join(str(value).partition(" = ")[2].split()))


adapter = Lldb()
command = cuda_threads.Command(adapter)


class Guard:
    """A stop hook. After `continue` the program goes on; after a step it stays where it was."""

    def __init__(self, _target: lldb.SBTarget, _arguments: lldb.SBStructuredData, _session: object) -> None:
        pass

    def handle_stop(self, context: lldb.SBExecutionContext, stream: lldb.SBStream) -> bool:
        if not command.selection or context.GetProcess().GetUniqueID() != adapter.process.GetUniqueID():
            return True
        was_step = context.GetThread().GetStopReason() == lldb.eStopReasonPlanComplete
        command.show_running_thread()
        if was_step:
            stream.Print("only the running thread can step, so it is shown again\n")
        return bool(was_step)


def cuda(
    _debugger: lldb.SBDebugger,
    line: str,
    context: lldb.SBExecutionContext,
    result: lldb.SBCommandReturnObject,
    _session: object,
) -> None:
    if context.GetProcess().GetUniqueID() != adapter.process.GetUniqueID():
        command.forget_process()
    adapter.process = context.GetProcess()
    # An editor may leave the host's thread selected while a worker has stopped in the kernel.
    stopped = [each for each in adapter.process if each.GetStopReason() > lldb.eStopReasonNone]
    if stopped and adapter.thread.GetStopReason() <= lldb.eStopReasonNone:
        adapter.process.SetSelectedThread(stopped[0])
    try:
        result.AppendMessage(command.run(line))
    except cuda_threads.CommandError as error:
        result.SetError(str(error))


cuda.__doc__ = cuda_threads.HELP


def __lldb_init_module(debugger: lldb.SBDebugger, _session: object) -> None:
    debugger.HandleCommand(f"command script add --overwrite --function {__name__}.cuda cuda")
    debugger.HandleCommand(f"target stop-hook add --script-class {__name__}.Guard")
