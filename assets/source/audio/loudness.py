"""Loudness in LUFS, after ITU-R BS.1770."""

import numpy as np

from .dsp import RATE, Signal, samples

# The standard's two biquads, as numerator and denominator. It gives them for 48 kHz.
STAGES = [
    ((1.53512485958697, -2.69169618940638, 1.19839281085285),
     (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
]
STAGE_RATE = 48000
WINDOW = 0.4
SILENCE = 1e-7
# Most effects are over well within the standard's window.
BURST_WINDOW = 0.1


def _weighted(signal: Signal) -> Signal:
    count = signal.shape[-1]
    z = np.exp(2j * np.pi * np.fft.rfftfreq(count, 1 / RATE) / STAGE_RATE)
    spectrum = np.fft.rfft(signal)
    for numerator, denominator in STAGES:
        spectrum *= np.polyval(numerator, z) / np.polyval(denominator, z)
    return np.fft.irfft(spectrum, count)


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))


def _powers(signal: Signal, seconds: float) -> Signal:
    """The mean power of each window of this length, summed over the channels."""
    window = samples(seconds)
    energy = np.cumsum((_weighted(np.atleast_2d(signal)) ** 2).sum(axis=0))
    return (energy[window:] - energy[:-window]) / window


def integrated(signal: Signal) -> float:
    """The loudness of the whole, not counting its rests."""
    powers = _powers(signal, WINDOW)
    sounding = powers[powers > SILENCE]
    return _lufs(sounding[sounding > sounding.mean() / 10].mean())


def burst(mono: Signal) -> float:
    """The loudest tenth of a second, when played through both speakers."""
    return _lufs(2 * _powers(np.pad(mono, samples(BURST_WINDOW)), BURST_WINDOW).max())
