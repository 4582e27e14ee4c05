"""The band. Each instrument takes a frequency and how long the note is held."""

from collections.abc import Callable, Sequence

import numpy as np

from .dsp import Signal, clock, faded, mix, modes, noise, oscillator, struck
from .foley import puff, thud

Instrument = Callable[[float, float], Signal]


def _sung(frequency: float, seconds: float, depth: float) -> Signal:
    """A pitch that scoops up to the note, and gains a vibrato only if it is held."""
    time = clock(seconds)
    vibrato = depth * np.clip((time - 0.18) / 0.35, 0, 1) * np.sin(2 * np.pi * 5.3 * time)
    return frequency * 2 ** ((vibrato - 0.25 * np.exp(-time / 0.02)) / 12)


def _blown(frequency: float, held: float, dark: Sequence[float], bright: Sequence[float],
           attack: float) -> Signal:
    """A wind note, which starts bright and mellows as it is held."""
    seconds = held + 0.04
    path = _sung(frequency, seconds, 0.13)
    push = np.exp(-clock(seconds) / 0.25)
    tone = push * oscillator(path, bright) + (1 - push) * 0.72 * oscillator(path, dark)
    return faded(tone, attack, min(0.06 + held / 6, 0.25))


def ocarina(frequency: float, held: float) -> Signal:
    tone = _blown(frequency, held, (1, 0.12, 0.05), (1, 0.22, 0.12, 0.03), 0.022)
    breath = struck(noise(0.12, frequency * 1.5, frequency * 3), 0.04, 0.012)
    return mix(tone, 0.07 * breath)


def reed(frequency: float, held: float) -> Signal:
    return _blown(frequency, held, (1, 0.12, 0.32, 0.06, 0.1, 0.02, 0.03),
                  (1, 0.2, 0.5, 0.12, 0.24, 0.06, 0.1, 0.02, 0.04), 0.018)


def horn(frequency: float, held: float) -> Signal:
    bright = [0.82 ** number / number ** 0.7 for number in range(1, 13)]
    dark = [0.8 ** number / number for number in range(1, 9)]
    return _blown(frequency, held, dark, bright, 0.014)


def pad(frequency: float, held: float) -> Signal:
    """The detuned pair is weaker than the centre, so their beating never cancels the note."""
    steady = np.ones_like(clock(held + 0.25)) * frequency
    tone = sum(strength * oscillator(steady * 2 ** (cents / 1200), (1, 0.35, 0.16, 0.07, 0.03))
               for cents, strength in ((0, 1), (-7, 0.3), (6, 0.3)))
    return faded(tone, 0.25, 0.45)


def _rung(frequency: float, partials: Sequence[tuple[float, float, float]], held: float,
          ring: float, attack: float = 0.003) -> Signal:
    return faded(modes(frequency, partials, held + ring), attack, ring)


def _string(decay: float, place: float, slope: float) -> list[tuple[float, float, float]]:
    """The partials of a string plucked `place` of the way along. High ones die first."""
    return [(n, np.sin(np.pi * n * place) / n ** slope, decay / n ** 0.8) for n in range(1, 17)]


def guitar(frequency: float, held: float) -> Signal:
    return _rung(frequency, _string(0.45, 0.17, 1.5), held, 0.07)


def harp(frequency: float, held: float) -> Signal:
    return _rung(frequency, _string(0.7, 0.27, 1.7), held, 0.55, 0.004)


def wire(frequency: float, held: float) -> Signal:
    return _rung(frequency, _string(0.3, 0.13, 1.25), held, 0.06, 0.002)


def keys(frequency: float, held: float) -> Signal:
    partials = [*_string(1.3, 0.14, 2.1), (1.0015, 0.12, 1.6)]
    return _rung(frequency, partials, held, 0.3, 0.005)


def bass(frequency: float, held: float) -> Signal:
    partials = [(1, 1, 0.9), (2, 0.55, 0.5), (3, 0.25, 0.25), (4, 0.12, 0.14), (5, 0.05, 0.08)]
    return _rung(frequency, partials, held - 0.02, 0.06, 0.006)


def marimba(frequency: float, held: float) -> Signal:
    return _rung(frequency, [(1, 1, 0.24), (4, 0.22, 0.05), (9.9, 0.04, 0.015)], held, 0.25, 0.002)


def music_box(frequency: float, held: float) -> Signal:
    partials = [(1, 1, 0.6), (2, 0.14, 0.3), (3, 0.06, 0.2), (6.27, 0.05, 0.04)]
    return _rung(frequency, partials, held, 0.45, 0.002)


def bell(frequency: float, held: float) -> Signal:
    partials = [(1, 1, 1.1), (1.003, 0.25, 1.4), (2, 0.3, 0.7), (3.01, 0.14, 0.4),
                (4.17, 0.08, 0.18), (5.43, 0.04, 0.09)]
    return _rung(frequency, partials, held, 1.0, 0.002)


def _drum(sound: Signal) -> Instrument:
    return lambda frequency, held: sound


def _block(frequency: float) -> Signal:
    body = modes(frequency, [(1, 1, 0.011), (1.58, 0.5, 0.007), (2.7, 0.25, 0.004)], 0.07)
    return mix(faded(body, 0.0007, 0.02), 0.3 * puff(1500, 4500, 0.015))


INSTRUMENTS: dict[str, Instrument] = {
    "ocarina": ocarina, "reed": reed, "horn": horn, "pad": pad, "guitar": guitar, "harp": harp,
    "wire": wire, "keys": keys, "bass": bass, "marimba": marimba, "music_box": music_box,
    "bell": bell,
    "kick": _drum(thud(120, 0.18)),
    "tom": _drum(mix(thud(210, 0.22), 0.2 * puff(300, 1200, 0.05))),
    "brush": _drum(mix(puff(700, 4500, 0.15), 0.3 * thud(300, 0.06))),
    "shaker": _drum(struck(noise(0.08, 4000, 7500), 0.022, 0.009)),
    "tick": _drum(_block(1760)),
    "tock": _drum(_block(880)),
}
