"""The game's 32 colours, each under the character that stands for it in pixel grids.

Ramps run from dark to light. They lean to violet in shadow and to yellow in light.
"""

Rgba = tuple[int, int, int, int]

_RAMPS: list[dict[str, str]] = [
    # Ink, for outlines.
    {"#": "1a1228"},
    # Dusk: the sky and distant land. Its light end is also skin and lamplight.
    {"1": "272045", "2": "372d5c", "3": "4e3b73", "4": "704b86", "5": "9d5d8d",
     "6": "d1798b", "7": "f2a48a", "8": "ffd6a5", "W": "fff6e3"},
    # Soil and wood.
    {"a": "331e33", "b": "4f2b3b", "c": "784240", "d": "a86246", "e": "d6955c"},
    # Leaves.
    {"f": "1c3547", "g": "23574f", "h": "388052", "i": "69ad54", "j": "b8d96c"},
    # Stone, which is also steel for the clockwork ruin.
    {"k": "4b4d6e", "l": "797c9e", "m": "b4b4cc"},
    # Heat. The meadow keeps bright red for things that hurt.
    {"q": "8f2149", "r": "e83a50", "o": "f08a3a", "y": "ffc94f"},
    # Crystal, mostly kept for the cave.
    {"s": "2c549c", "t": "3a9ad1", "u": "8ae8e4", "v": "ad7ce8"},
    # Brass, for the clockwork ruin.
    {"z": "ab8538"},
]

CLEAR = "."
COLOURS: dict[str, Rgba] = {CLEAR: (0, 0, 0, 0)} | {
    key: (*bytes.fromhex(code), 255) for ramp in _RAMPS for key, code in ramp.items()
}


def hex_of(colour: str) -> str:
    return "#" + bytes(COLOURS[colour][:3]).hex()
