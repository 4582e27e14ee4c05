"""Oscillators, envelopes and filters. Times are seconds and frequencies are hertz."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100
# No partial is made above this, so nothing aliases or fizzes.
CEILING = 11000.0


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def gain(decibels: float) -> float:
    return 10.0 ** (decibels / 20)


def seeded(*labels: object) -> np.random.Generator:
    """A generator that depends only on its labels, so editing one sound changes no other."""
    return np.random.default_rng(zlib.crc32(repr(labels).encode()))


def ramp(count: int) -> Signal:
    return np.sin(np.linspace(0, np.pi / 2, count)) ** 2


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """The signal eased from and to exactly zero, which is what prevents clicks."""
    result = signal.copy()
    rise, fall = (min(samples(time), len(signal)) for time in (attack, release))
    result[:rise] *= ramp(rise)
    result[len(result) - fall:] *= ramp(fall)[::-1]
    return result


def struck(signal: Signal, decay: float, attack: float = 0.003) -> Signal:
    """The signal dying away by a factor of e in each `decay`."""
    envelope = np.exp(-np.arange(len(signal)) / (decay * RATE))
    return faded(signal * envelope, attack, len(signal) / RATE / 4)


def glide(points: Sequence[float], seconds: float) -> Signal:
    """A frequency for each sample, passing through evenly spaced points."""
    position = np.linspace(0, len(points) - 1, samples(seconds))
    return np.exp(np.interp(position, np.arange(len(points)), np.log(points)))


def oscillator(frequency: Signal, harmonics: Sequence[float]) -> Signal:
    """A band-limited wave with the given strength for each harmonic."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    wave = np.zeros(len(frequency))
    for number, strength in enumerate(harmonics, start=1):
        if strength and number * frequency.max() < CEILING:
            wave += strength * np.sin(number * phase)
    return wave


def modes(frequency: float, partials: Sequence[tuple[float, float, float]],
          seconds: float) -> Signal:
    """A ringing object. Each partial is a frequency ratio, a strength and a decay time."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, strength, decay in partials:
        if ratio * frequency < CEILING:
            wave += strength * np.exp(-time / decay) * np.sin(2 * np.pi * ratio * frequency * time)
    return wave


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep low to high, falling 18 dB an octave outside. The signal is taken to be a loop."""
    count = signal.shape[-1]
    frequency = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-6)
    response = ((1 + (low / frequency) ** 6) * (1 + (frequency / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(signal) * response, count)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise with about the peak level of a unit sine."""
    white = seeded(low, high, seed).standard_normal(samples(seconds))
    wave = band(white, low, high)
    return wave / (3 * wave.std())


def swept_noise(centres: Sequence[float], seconds: float) -> Signal:
    """Noise whose band moves through evenly spaced centres."""
    position = np.linspace(0, len(centres) - 1, samples(seconds))
    return mix(*(noise(seconds, centre / 1.4, centre * 1.4, index)
                 * np.cos(np.pi / 2 * np.minimum(np.abs(position - index), 1))
                 for index, centre in enumerate(centres)))


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(samples(seconds)), signal])


def mix(*signals: Signal) -> Signal:
    total = np.zeros(max(len(signal) for signal in signals))
    for signal in signals:
        total[:len(signal)] += signal
    return total
