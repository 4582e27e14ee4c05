"""Note names and their frequencies."""

import re

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch_class(name: str) -> int:
    """Semitones above C, for a name with no octave such as F#."""
    return (LETTERS[name[0]] + ACCIDENTALS[name[1:]]) % 12


def key_number(name: str) -> int:
    """The MIDI number of a name such as F#4. Middle C is C4."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note")
    return 12 * (int(match[3]) + 1) + LETTERS[match[1]] + ACCIDENTALS[match[2]]


def hertz(key: int) -> float:
    return 440.0 * 2.0 ** ((key - 69) / 12)
