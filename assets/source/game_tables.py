"""Reads a table of points from the game's C, so that a picture and the code that moves over it agree."""

import re
from pathlib import Path

from cel import Spot

SCREENS = Path(__file__).resolve().parents[2] / "src/game/screens"


def points(file: str, table: str) -> list[Spot]:
    rows = (SCREENS / file).read_text().split(f" {table}[] =")[1].split(";")[0]
    return [(int(x), int(y)) for x, y in re.findall(r"\{(\d+), *(\d+)\}", rows)]


def number(file: str, name: str) -> int:
    return int(re.findall(rf"\b{name} = (\d+)", (SCREENS / file).read_text())[0])
