"""usage: expand_rules.py FILE.rules SOURCE

Prints the commands that Visual Studio 2008 makes of a rule: with the defaults, then with each value of each property.
"""

import re
import sys
from xml.etree import ElementTree

STRINGS = {"Include": "include", "Defines": "A=1", "ExtraNvccOptions": "-lineinfo", "ExtraCppOptions": "/J"}

[rule] = ElementTree.parse(sys.argv[1]).findall("Rules/CustomBuildRule")
macros = {"CUDA_PATH": "$CUDA_PATH", "VCInstallDir": "VC ", "IntDir": "Debug", "InputPath": sys.argv[2]}
macros["InputName"] = sys.argv[2].removesuffix(".cu")
defaults = {"AdditionalOptions": ""}
changes: list[dict[str, str]] = [{}]
for setting in rule.findall("Properties/*"):
    name = setting.attrib["Name"]
    values = {value.attrib["Value"]: value.attrib["Switch"] for value in setting.iter("EnumValue")}
    defaults[name] = values[setting.attrib["DefaultValue"]] if values else ""
    switches = values.values() or [setting.attrib["Switch"].replace("[value]", STRINGS.get(name, ""))]
    changes += [{name: switch} for switch in switches]

command = re.sub(r"\$\((\w+)\)", lambda match: macros[match[1]], rule.attrib["CommandLine"])
command = command.replace("\\", "/").replace("nvcc.exe", "nvcc").replace("[", "{").replace("]", "}")
for change in changes:
    print(command.format_map(defaults | change))
