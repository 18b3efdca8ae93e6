"""usage: check_pages.py FOLDER

Prints each setting or choice of warpcc.xml that warpcc.targets would ignore.
"""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

# Their values are not looked up in the table of switches.
UNLISTED = {"TargetMachinePlatform", "CudaRuntime", "Engine=vector"}

folder = Path(sys.argv[1])
targets = (folder / "warpcc.targets").read_text()
settings = [node for node in ElementTree.parse(folder / "warpcc.xml").iter() if node.tag.endswith("Property")]
assert settings
for setting in settings:
    name = setting.get("Name")
    if not re.search(rf"%\((\w+\.)?{name}\)|Metadata\('{name}'\)", targets):
        print(name)
    for value in setting:
        choice = f"{name}={value.get('Name')}"
        if not UNLISTED & {name, choice} and not re.search(rf'{choice}[;"]', targets) and "Inherit" not in choice:
            print(choice)
