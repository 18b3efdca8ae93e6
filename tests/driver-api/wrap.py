"""usage: wrap.py native|fat FILE

Prints FILE inside a native image whose code is no code, or inside a fat binary. This knows the formats by itself, so a
change to how warpcc reads them is noticed.
"""

import struct
import sys
from pathlib import Path

text = Path(sys.argv[2]).read_bytes()
if sys.argv[1] == "native":
    body = text + b"no code"
    digest = 0xCBF29CE484222325
    for byte in body:
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    image = struct.pack("<16s4Q", b"\x7fwarpcc module\n", 1, len(text), len(body) - len(text), digest) + body
else:
    entries = b"".join(
        struct.pack("<HHIQ12xI32x", kind, 0x101, 64, len(payload), 80) + payload
        for kind, payload in ((2, b"machine code"), (1, text + b"\0"))
    )
    image = struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entries)) + entries
sys.stdout.buffer.write(image)
