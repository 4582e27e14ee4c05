"""The lighthouse's tunes, whose scores are in scores/, and its own sound effects."""

from pathlib import Path

import numpy as np

from audio import files, mixer, score, sounds
from audio.dsp import Signal, after, clock, faded, glide, mix, noise, oscillator, struck, swept_noise
from audio.foley import REEDY, chime, chirp, echoed, puff, run, slide, thud, whoosh
from audio.instruments import INSTRUMENTS, bell
from audio.kit import clang

from . import ASSETS

SCORES = Path(__file__).resolve().parent / "scores"
# Keeps the longest tune under 400 kB.
VORBIS_QUALITY = 2


def _concertina(frequency: float, held: float) -> Signal:
    """Two reeds that are tuned slightly apart."""
    steady = np.ones_like(clock(held + 0.03)) * frequency
    reed = (1, 0.5, 0.55, 0.22, 0.24, 0.1, 0.08, 0.04)
    return faded(oscillator(steady, reed) + 0.35 * oscillator(steady * 1.005, reed), 0.028, 0.07)


def _drip(frequency: float, held: float) -> Signal:
    return struck(oscillator(glide([frequency * 1.4, frequency * 2, frequency * 2], 0.12), (1,)), 0.035)


def _effects() -> dict[str, tuple[float, Signal]]:
    foghorn = faded(mix(slide("D2 E2 E2 E2 E2 D2", 1.3, REEDY), 0.6 * slide("A2 B2 B2 B2 B2 A2", 1.3, REEDY)), 0.1, 0.5)
    return {
        "boss_woke": (-11, mix(0.5 * run(clang, "E4 B3 E4", 0.11, 0.25), after(0.3, foghorn),
                               after(0.3, 0.5 * whoosh([300, 1200, 600], 0.9)))),
        "boss_slammed": (-11, mix(1.2 * thud(140, 0.4), 0.6 * clang("E3", 0.7), puff(90, 1400, 0.3))),
        "boss_leapt": (-16, mix(whoosh([300, 1100, 2600], 0.35), 0.4 * clang("B3", 0.15))),
        "boss_stunned": (-15, mix(0.5 * faded(noise(0.6, 2500, 6000), 0.01, 0.55), run(clang, "B4 G4 E4", 0.1, 0.3))),
        "glided": (-21, mix(whoosh([500, 1500], 0.09), after(0.06, thud(260, 0.08)),
                            after(0.06, 0.7 * puff(300, 1500, 0.12)))),
        "saved": (-13, mix(bell(659.26, 0.1), after(0.22, bell(659.26, 0.3)), 0.4 * chime("E4", 1.2))),
        "collected": (-17, mix(0.7 * chirp("B4 B5", 0.05), after(0.04, echoed(chime("E6", 0.16), 0.06)))),
    }


def make() -> None:
    surf = faded(swept_noise([300, 700, 1500, 900, 500], 4), 1.5, 2.4)
    steam = faded(noise(0.35, 2500, 6500), 0.03, 0.3)
    anvil = mix(clang("E5", 0.3), 0.4 * puff(1500, 5000, 0.02))
    INSTRUMENTS.update(concertina=_concertina, drip=_drip, surf=lambda frequency, held: surf,
                       steam=lambda frequency, held: steam, anvil=lambda frequency, held: anvil)
    for name, (lufs, signal) in _effects().items():
        files.save_wav(ASSETS / "sounds" / f"{name}.wav", sounds._finished(signal, lufs))
    for path in sorted(SCORES.glob("*.txt")):
        files.save_ogg(ASSETS / "music" / f"{path.stem}.ogg", mixer.render(score.load(path)), VORBIS_QUALITY)
