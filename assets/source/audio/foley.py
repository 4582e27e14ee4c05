"""The small gestures that sound effects are built from."""

from collections.abc import Callable

import numpy as np

from . import pitch
from .dsp import (Signal, after, clock, faded, glide, mix, modes, noise, oscillator, seeded,
                  struck, swept_noise)

# G major pentatonic, which lies within the key of every tune.
FAMILY = {pitch.pitch_class(name) for name in "GABDE"}

ROUND = (1, 0.22, 0.07)
HOLLOW = (1, 0, 0.28, 0, 0.1, 0, 0.03)
REEDY = (1, 0.55, 0.36, 0.2, 0.12, 0.06, 0.03)


def tuned(name: str) -> float:
    key = pitch.key_number(name)
    if key % 12 not in FAMILY:
        raise ValueError(f"{name} is outside the effects' pentatonic scale")
    return pitch.hertz(key)


def slide(notes: str, seconds: float, timbre: tuple[float, ...] = ROUND,
          wobble: float = 0.0, rate: float = 18.0) -> Signal:
    """A tone gliding through the notes, with a wobble in semitones. It has no envelope."""
    path = glide([tuned(name) for name in notes.split()], seconds)
    bend = wobble * np.sin(2 * np.pi * rate * clock(seconds))
    return oscillator(path * 2 ** (bend / 12), timbre)


def chirp(notes: str, seconds: float, timbre: tuple[float, ...] = ROUND) -> Signal:
    return struck(slide(notes, seconds, timbre), seconds / 2)


def chime(note: str, seconds: float) -> Signal:
    partials = [(1, 1, seconds / 3.5), (2, 0.22, seconds / 6), (4, 0.07, seconds / 14)]
    return faded(modes(tuned(note), partials, seconds), 0.002, seconds / 3)


def knock(note: str, seconds: float) -> Signal:
    partials = [(1, 1, seconds / 4), (2.76, 0.3, seconds / 9), (5.4, 0.08, seconds / 18)]
    return faded(modes(tuned(note), partials, seconds), 0.001, seconds / 3)


def thud(top: float, seconds: float) -> Signal:
    """A falling thump. Its overtones keep it audible on small speakers."""
    path = glide([top, top * 0.55, top * 0.42], seconds)
    return struck(oscillator(path, (1, 0.35, 0.15)), seconds / 3.5, 0.002)


def puff(low: float, high: float, seconds: float, seed: int = 0) -> Signal:
    return struck(noise(seconds, low, high, seed), seconds / 3.5, 0.002)


def whoosh(centres: list[float], seconds: float) -> Signal:
    return faded(swept_noise(centres, seconds), seconds * 0.12, seconds * 0.8)


def rubble(count: int, seconds: float, centre: float) -> Signal:
    """Stones that land further apart and more softly as they go."""
    random = seeded("rubble", count, centre)
    stones = []
    for index in range(count):
        progress = (index + random.uniform(0, 0.7)) / count if index else 0
        colour = centre * 2 ** random.uniform(-0.8, 0.8)
        stone = puff(colour / 1.4, colour * 1.4, 0.05, index) * (1 - 0.8 * progress)
        stones.append(after(seconds * progress ** 1.3, stone))
    return mix(*stones)


def run(voice: Callable[[str, float], Signal], notes: str, gap: float, ring: float) -> Signal:
    """The notes one after another. A dot is a rest."""
    return mix(*(after(index * gap, voice(name, ring))
                 for index, name in enumerate(notes.split()) if name != "."))


def echoed(signal: Signal, delay: float = 0.09) -> Signal:
    return mix(signal, after(delay, 0.25 * signal), after(2 * delay, 0.07 * signal))
