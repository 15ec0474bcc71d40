#!/usr/bin/env python3
"""Print data/commands.txt: every command and flag of the kubectl on PATH. It needs no cluster.

A command is `PATH|ALIASES|USAGE`. Each flag follows as ` NAME|SHORTHAND|TYPE|DEFAULT`.
The first command has an empty path, and its flags are the global ones.
"""
import re
import subprocess
from collections.abc import Iterator

# Accepted, but left out of --help.
HIDDEN = {
    "cpu-percent||int|-1": ["autoscale"],
    "record||bool|false": ["annotate", "apply", "autoscale", "create", "edit", "expose", "label", "patch", "replace", "run",
                "scale", "set image", "set resources", "set selector", "set serviceaccount"],
}


def kubectl(*args: str) -> str:
    return subprocess.run(["kubectl", *args], capture_output=True, text=True, check=False).stdout


def flags(text: str) -> Iterator[str]:
    for short, name, default in re.findall(r"(?m)^    (?:-(\w), )?--([\w-]+)=(.*):$", text):
        if default in ("true", "false"):
            kind = "bool"
        elif re.fullmatch(r"-?\d+", default):
            kind = "int"
        elif re.fullmatch(r"(\d+[hms])+", default):
            kind = "duration"
        else:
            kind = "list" if default.startswith("[") else "text"
        yield f" {name}|{short}|{kind}|{default.strip(chr(39) + '[]')}"


def walk(path: list[str]) -> None:
    text = kubectl(*path, "--help")
    aliases = re.search(r"(?m)^Aliases:\n\s*[\w-]+, (.*)$", text)
    usage = re.search(r"(?m)^Usage:\n\s*(.*)$", text)
    print(f"{' '.join(path)}|{aliases[1].replace(' ', '') if aliases else ''}|{usage[1] if usage else ''}")
    for flag in flags(text if path else kubectl("options")):
        print(flag)
    for flag, owners in HIDDEN.items():
        if " ".join(path) in owners:
            print(f" {flag}")
    for section in re.findall(r"(?m)^[\w ]*Commands[\w ()]*:\n((?:  .*\n)+)", text):
        for name in re.findall(r"(?m)^  ([\w-]+)", section):
            walk([*path, name])


walk([])
