"""Does what the tutorial says, in the working folder: follow.py PAGE [FIRST_STEP LAST_STEP].

A code block's first line says what it is. `sh` is run. `diff PATH` is a change to that file. Any other
language with a path is a whole file, or with `>>` before the path an addition to one.
"""

import re
import subprocess
import sys
from pathlib import Path


def change(path: Path, lines: list[str]) -> None:
    old = "".join(line[1:] for line in lines if line[0] != "+")
    new = "".join(line[1:] for line in lines if line[0] != "-")
    text = path.read_text()
    if text.count(old) != 1:
        sys.exit(f"{path} has {text.count(old)} places like:\n{old}")
    path.write_text(text.replace(old, new))


def follow(step: str) -> None:
    for language, target, body in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```$", step, re.M | re.S):
        if language == "sh":
            subprocess.run(["bash", "-euc", body], check=True)
        elif language == "diff":
            change(Path(target), body.splitlines(keepends=True))
        else:
            with open(target.removeprefix(">>"), "a" if target.startswith(">>") else "x") as file:
                file.write(body)


def main() -> None:
    steps = re.split(r"^## ", Path(sys.argv[1]).read_text(), flags=re.M)[1:]
    first, last = map(int, sys.argv[2:] or (1, len(steps)))
    for step in steps[first - 1:last]:
        follow(step)


if __name__ == "__main__":
    main()
