"""usage: expand_rules.py FILE.rules SOURCE

Prints the commands that Visual Studio 2008 makes of a rule: with the defaults, then with each value of each property.
"""

import re
import sys
from xml.etree import ElementTree

STRINGS = {"Include": "include", "Defines": "A=1", "ExtraNvccOptions": "-lineinfo", "ExtraCppOptions": "/J"}

rule = ElementTree.parse(sys.argv[1]).find("Rules/CustomBuildRule")
macros = {"CUDA_PATH": "$CUDA_PATH", "VCInstallDir": "VC ", "IntDir": "Debug", "InputPath": sys.argv[2]}
macros["InputName"] = sys.argv[2].removesuffix(".cu")
defaults = {"AdditionalOptions": ""}
changes = [{}]
for setting in rule.find("Properties"):
    name = setting.get("Name")
    values = {value.get("Value"): value.get("Switch") for value in setting.iter("EnumValue")}
    defaults[name] = values[setting.get("DefaultValue")] if values else ""
    switches = values.values() or [setting.get("Switch").replace("[value]", STRINGS.get(name, ""))]
    changes += [{name: switch} for switch in switches]

command = re.sub(r"\$\((\w+)\)", lambda match: macros[match[1]], rule.get("CommandLine"))
command = command.replace("\\", "/").replace("nvcc.exe", "nvcc").replace("[", "{").replace("]", "}")
for change in changes:
    print(command.format_map(defaults | change))
