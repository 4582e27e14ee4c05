"""Chord symbols, and voicings that move smoothly from each chord to the next."""

import re
from dataclasses import dataclass
from itertools import combinations

from .pitch import key_number, pitch_class

Voicing = tuple[int, ...]

# Semitones above the root.
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "sus4": (0, 5, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11), "m6": (0, 3, 7, 9), "dim": (0, 3, 6),
}
LOWEST_BASS = key_number("E2")
INNER_RANGE = range(key_number("F#3"), key_number("A4") + 1)
HOME_VOICING = (key_number("G3"), key_number("B3"), key_number("D4"))


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]  # Pitch classes, root first.
    lowest: int

    @property
    def bass(self) -> int:
        return LOWEST_BASS + (self.lowest - LOWEST_BASS) % 12

    @property
    def other_bass(self) -> int:
        """The note a bass alternates with: the fifth, or the root of an inverted chord."""
        tone = self.tones[2] if self.lowest == self.tones[0] else self.tones[0]
        return LOWEST_BASS + (tone - LOWEST_BASS) % 12

    @property
    def inner(self) -> set[int]:
        """Three tones for the inner voices. A chord of four leaves one to the bass."""
        if len(self.tones) == 3:
            return set(self.tones)
        return set(self.tones) - {self.lowest if self.lowest in self.tones else self.tones[2]}


def chord(symbol: str) -> Chord:
    """Read a symbol such as G, F#dim or A7/C#."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"{symbol!r} is not a chord")
    tones = tuple((pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]])
    return Chord(tones, pitch_class(match[3] or match[1]))


def _nearest(target: Chord, previous: Voicing) -> Voicing:
    keys = [key for key in INNER_RANGE if key % 12 in target.inner]
    close = [voicing for voicing in combinations(keys, 3)
             if {key % 12 for key in voicing} == target.inner and voicing[2] - voicing[0] < 12]
    return min(close, key=lambda voicing: sum((a - b) ** 2 for a, b in zip(voicing, previous)))


def voicings(chords: list[Chord]) -> list[Voicing]:
    """Go round twice, so that the end of the loop also leads smoothly into its start."""
    result = [HOME_VOICING]
    for target in chords * 2:
        result.append(_nearest(target, result[-1]))
    return result[-len(chords):]
