"""Loudness in LUFS, with the K-weighting of ITU-R BS.1770 and no gating."""

import numpy as np

from .dsp import RATE, Signal, samples

# The standard's two biquads, as numerator and denominator. It gives them for 48 kHz.
STAGES = [
    ((1.53512485958697, -2.69169618940638, 1.19839281085285),
     (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
]
STAGE_RATE = 48000
# Most effects are over well within the standard's shortest window of 0.4 s.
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


def overall(stereo: Signal) -> float:
    return _lufs((_weighted(stereo) ** 2).mean(axis=1).sum())


def burst(mono: Signal) -> float:
    """The loudest tenth of a second, when played through both speakers."""
    window = samples(BURST_WINDOW)
    energy = np.cumsum(_weighted(np.pad(mono, window)) ** 2)
    return _lufs(2 * (energy[window:] - energy[:-window]).max() / window)
