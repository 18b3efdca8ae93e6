"""usage: launch_in_editor.py FILE LINE CONDITION EXPRESSION...

Starts the first configuration of .vscode/launch.json as an editor would, and prints the expressions at a breakpoint.
"""

import itertools
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

file, line, condition, *expressions = sys.argv[1:]
adapter = json.loads(Path(".vscode/settings.json").read_text())["lldb-dap.executable-path"]
launch = Path(".vscode/launch.json").read_text().replace("${workspaceFolder}", str(Path.cwd()))
process = subprocess.Popen([adapter], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
numbers = itertools.count(1)
received: list[dict[str, Any]] = []


def send(command: str, **arguments: object) -> int:
    assert process.stdin
    number = next(numbers)
    body = json.dumps({"seq": number, "type": "request", "command": command, "arguments": arguments}).encode()
    process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
    process.stdin.flush()
    return number


def wait_for(key: str, value: object) -> Any:
    assert process.stdout
    while not (found := [message for message in received if message.get(key) == value]):
        size = int(process.stdout.readline().split()[1])
        process.stdout.readline()
        received.append(json.loads(process.stdout.read(size)))
    assert found[0].get("success", True), found[0]
    return found[0].get("body")


def ask(command: str, **arguments: object) -> Any:
    return wait_for("request_seq", send(command, **arguments))


ask("initialize", adapterID="lldb-dap", pathFormat="path", linesStartAt1=True)
send("launch", **json.loads(launch)["configurations"][0])
wait_for("event", "initialized")
place = {"line": int(line), "condition": condition}
ask("setBreakpoints", source={"path": str(Path(file).resolve())}, breakpoints=[place])
ask("configurationDone")
frame = ask("stackTrace", threadId=wait_for("event", "stopped")["threadId"])["stackFrames"][0]
for expression in expressions:
    context = "repl" if expression.startswith("`") else "watch"
    result = ask("evaluate", expression=expression, frameId=frame["id"], context=context)["result"]
    print(result.removeprefix(f"(lldb) {expression[1:]}").strip())  # lldb 19 repeats a command
ask("disconnect", terminateDebuggee=True)
