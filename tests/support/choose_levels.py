"""Chooses the levels that the solver is to start from: choose_levels.py solvable|worlds PROJECT.

It runs in assets/levels/, and reads the names of the maps and worlds there from standard input. It
runs before the game is built, so it looks at their text. A room is left out, since it is solved as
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
    return {beside(name, re.sub(r"(\.world):.*", r"\1", value)) for value in values}


def maps_of(world, names):
    try:
        root = json.loads(text_of(world))
        maps = {beside(world, entry["fileName"]) for entry in root.get("maps", [])}
        return maps | {name for name in names for entry in root.get("patterns", [])
                       if os.path.dirname(name) == os.path.dirname(world) and name != world
                       and re.search(entry["regexp"], os.path.basename(name))}
    except (ValueError, LookupError, TypeError, AttributeError, re.error):
        return set()


def rooms_of(level, links):
    rooms, waiting = {level}, [level]
    while waiting:
        new = links.get(waiting.pop(), set()) - rooms
        rooms |= new
        waiting += new
    return rooms


def is_left_to_a_replay(level, rooms, project):
    """The solver cannot beat a boss."""
    return (project / "tests/replays" / level).with_suffix(".replay").exists() and any(
        re.search(r'(type|class)"?[=:] *"boss"', text_of(room), re.I) for room in rooms)


def main():
    kind, project = sys.argv[1], Path(sys.argv[2])
    names = sorted({os.fsdecode(line) for line in sys.stdin.buffer.read().splitlines()})
    links = {name: maps_of(name, names) if name.lower().endswith(".world") else named_by(name, "to") for name in names}
    starts = set(re.findall(r'first_level = "([^":]*)', text_of(project / "src/game/game.c")))
    starts = starts.union(*(named_by(name, "next") for name in names))
    rooms = set().union(*links.values()) - starts
    for name in names:
        has_rooms = bool(links[name]) or name.lower().endswith(".world")
        if (name not in rooms and has_rooms == (kind == "worlds")
                and not is_left_to_a_replay(name, rooms_of(name, links), project)):
            sys.stdout.buffer.write(os.fsencode(name) + b"\n")


main()
