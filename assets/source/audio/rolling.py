"""The sounds of the ball and of heavy bodies, as they are at full strength. The game lowers them."""

import numpy as np

from .dsp import Signal, clock, mix, noise
from .foley import HOLLOW, chirp, knock, puff, rubble, run, thud

LOOP_SECONDS = 2


def rumble() -> Signal:
    """A shell's plates drumming on the ground. Every part repeats exactly, so the loop has no seam."""
    turn = 2 * np.pi * clock(LOOP_SECONDS)
    plates = (0.5 + 0.5 * np.cos(26 * turn)) ** 3 * (1 + 0.3 * np.cos(6.5 * turn))
    hum = sum(strength * np.sin(196 * number * turn) for number, strength in ((1, 1), (2, 0.6), (3, 0.35), (4, 0.2)))
    wave: Signal = (0.16 * hum * (0.6 + plates) + noise(LOOP_SECONDS, 130, 600) * (0.55 + 0.6 * plates)
                    + 0.5 * noise(LOOP_SECONDS, 800, 2600) * plates)
    return wave - float(wave.mean())


def _rolling_away(seconds: float) -> Signal:
    """The rumble, rising and swelling as the ball gathers speed. It is for the opening, which has no loops."""
    loop, part = rumble(), clock(seconds) / seconds
    places = np.cumsum(0.4 + 0.8 * part)
    wave: Signal = np.interp(places, np.arange(len(loop)), loop, period=len(loop)) * (0.3 + 0.7 * part)
    return wave


def recipes() -> dict[str, tuple[float, Signal]]:
    return {
        "bounced": (-13, mix(thud(300, 0.13), 0.6 * knock("G3", 0.1), 0.5 * puff(400, 2200, 0.05))),
        "bowled": (-11, mix(thud(240, 0.14), 0.8 * run(knock, "D5 A4 E5 B4 G4", 0.028, 0.09),
                            0.5 * puff(700, 3600, 0.08), 0.4 * chirp("D4 D5", 0.12, HOLLOW))),
        "rolled_away": (-15, _rolling_away(2.3)),
        "thudded": (-12, mix(1.2 * thud(170, 0.24), 0.7 * knock("E3", 0.16), 0.7 * puff(120, 1300, 0.12),
                             0.25 * rubble(4, 0.15, 900))),
    }
