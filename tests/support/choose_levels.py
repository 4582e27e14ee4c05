"""Chooses the levels that the audit is to start from: choose_levels.py PROJECT.

It runs in assets/levels/, and reads the names of the maps and worlds there from standard input. It
runs before the game is built, so it looks at their text. A room is left out, since it is audited as
a part of its world, or of the level whose passage leads to it. A file that cannot be read is
listed, so that its test fails and says why.
"""

import html
import json
import os
import re
import sys
from pathlib import Path


def text_of(name):
    try:
        return Path(name).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""


def beside(name, other):
    found = os.path.normpath(os.path.join(os.path.dirname(name), other.replace("\\", "/")))
    return found if os.path.exists(found) else os.path.normpath(other)


def named_by(name, key):
    """The files that a map's properties of this name lead to, in XML or in JSON."""
    pattern = rf"""["']{key}["'](?:\s+type=["']\w+["']|,\s*"type":\s*"\w+")?,?\s*"?value"?[=:]\s*(["'])(.+?)\1"""
    values = (html.unescape(value).replace("\\/", "/") for _, value in re.findall(pattern, text_of(name), re.I))
    return {beside(name, re.sub(r"(\.world|\.ldtk):.*", r"\1", value)) for value in values}


def maps_of(world, names):
    try:
        root = json.loads(text_of(world))
        maps = {beside(world, entry["fileName"]) for entry in root.get("maps", [])}
        return maps | {name for name in names for entry in root.get("patterns", [])
                       if os.path.dirname(name) == os.path.dirname(world) and name != world
                       and re.search(entry["regexp"], os.path.basename(name))}
    except (ValueError, LookupError, TypeError, AttributeError, re.error):
        return set()


def main():
    project = Path(sys.argv[1])
    names = sorted({os.fsdecode(line) for line in sys.stdin.buffer.read().splitlines()})
    links = {name: maps_of(name, names) if name.lower().endswith(".world") else named_by(name, "to") for name in names}
    starts = set(re.findall(r'first_level = "([^":]*)', text_of(project / "src/game/game.c")))
    starts = starts.union(*(named_by(name, "next") for name in names))
    rooms = set().union(*links.values()) - starts
    for name in names:
        if name not in rooms:
            sys.stdout.buffer.write(os.fsencode(name) + b"\n")


main()
