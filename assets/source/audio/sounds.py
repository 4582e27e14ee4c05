"""Every sound effect, with its loudness in LUFS. The music sits at -20."""

import numpy as np

from . import kit, loudness, owl, rolling
from .dsp import RATE, Signal, after, band, clock, faded, gain, mix, noise, struck
from .foley import (HOLLOW, REEDY, chime, chirp, echoed, knock, puff, rubble, run, slide, thud,
                    whoosh)

Recipes = dict[str, tuple[float, Signal]]

PEAK = gain(-3.5)
# What is this far below a sound's peak is trimmed from its ends.
ONSET, TAIL = gain(-40), gain(-54)


def _scrape() -> Signal:
    grain = 1 + 0.35 * np.sin(2 * np.pi * 43 * clock(0.18))
    return faded(noise(0.18, 450, 1700) * grain, 0.02, 0.11)


def _hoot(notes: str, seconds: float) -> Signal:
    tone = slide(notes, seconds, (1, 0.3, 0.2, 0.05), wobble=0.25, rate=7)
    return faded(tone + 0.1 * noise(seconds, 300, 900), 0.04, seconds / 2)


def _horn(note: str, seconds: float) -> Signal:
    return struck(slide(note, seconds, REEDY, wobble=0.07, rate=6), seconds, 0.012)


def _jingle() -> Signal:
    """The main theme's opening, brought straight home."""
    beat = 0.125
    tune = mix(run(_horn, "D5 G5 A5 B5 . D6 B5 A5", beat, 0.17), after(8 * beat, _horn("G5", 0.9)))
    bass = run(chirp, "G3 . . G3 . . D3", beat, 0.3)
    close = mix(chime("G2", 1.0), 0.6 * run(chime, "G3 D4 B4 D5 B5 G6", 0.04, 0.85))
    return mix(0.8 * echoed(tune, beat / 2), 0.6 * bass, after(8 * beat, 0.6 * close))


def _moves() -> Recipes:
    return {
        "step": (-32, mix(puff(250, 1200, 0.045), 0.4 * thud(220, 0.04))),
        "slid": (-28, _scrape()),
        "jumped": (-17, chirp("G4 D5 G5", 0.13)),
        "air_jumped": (-17, mix(chirp("B4 G5", 0.08), after(0.05, chirp("D5 A5 B5", 0.12)),
                                0.25 * whoosh([1200, 2400], 0.15))),
        "wall_jumped": (-17, mix(0.6 * knock("D4", 0.05), 0.4 * puff(500, 2000, 0.04),
                                 after(0.015, chirp("A4 E5 A5", 0.12)))),
        "landed": (-23, mix(thud(200, 0.09), 0.6 * puff(200, 1200, 0.08))),
        "dashed": (-17, mix(whoosh([600, 2000, 1400, 700], 0.24),
                            0.25 * struck(slide("G3 D4 G4", 0.2, wobble=1.5, rate=38), 0.1))),
        "thrown": (-13, struck(slide("G3 D4 G4 A4 B4", 0.45, HOLLOW, wobble=2.4, rate=19), 0.17)),
        "stomped": (-14, mix(thud(300, 0.1), after(0.025, 0.8 * chirp("D4 B4 D5", 0.13, HOLLOW)))),
    }


def _weapons() -> Recipes:
    return {
        "fired": (-20, mix(chirp("A5 D5 G4", 0.08), 0.3 * puff(1000, 3000, 0.03))),
        "swapped": (-19, run(knock, "A4 E5", 0.05, 0.08)),
        "armed": (-13, mix(knock("G3", 0.1), run(_horn, "G4 D5 G5", 0.06, 0.13),
                           after(0.18, chime("D6", 0.35)))),
        "beam": (-17, struck(mix(slide("E6 E5 E5 E5 D5", 0.28, HOLLOW, wobble=0.6, rate=45),
                                 0.5 * slide("A4", 0.28)), 0.14)),
        "burst": (-13, mix(thud(160, 0.32), 1.3 * puff(90, 800, 0.42),
                           0.5 * puff(700, 2800, 0.14))),
        "hit": (-18, mix(knock("D4", 0.09), 0.9 * puff(500, 2400, 0.06))),
        "shot_stopped": (-25, mix(0.5 * knock("A4", 0.04), puff(700, 2600, 0.05))),
    }


def _life() -> Recipes:
    fall = struck(slide("A4 G4 D4 G3", 0.42, HOLLOW, wobble=0.6, rate=11), 0.3)
    return {
        "hurt": (-13, mix(struck(slide("E5 B4 E4", 0.24, REEDY, wobble=1.2, rate=30), 0.12),
                          0.8 * thud(240, 0.1), 0.5 * puff(400, 2200, 0.06))),
        "died": (-12, mix(thud(220, 0.16), run(_horn, "E5 D5 B4", 0.085, 0.1), after(0.255, fall))),
        "respawned": (-14, mix(echoed(run(chime, "G4 B4 D5 G5", 0.055, 0.28)),
                               0.3 * whoosh([500, 1000, 2200], 0.35))),
        "healed": (-14, echoed(run(chirp, "E5 G5 E5 B5", 0.075, 0.2))),
    }


def _finds() -> Recipes:
    latch = mix(run(knock, "D4 A3", 0.07, 0.09), 0.4 * puff(600, 2400, 0.04))
    return {
        "collected": (-17, mix(0.7 * chime("A5", 0.08), after(0.05, chime("D6", 0.26)))),
        "gem_taken": (-12, mix(echoed(run(chime, "G5 D6 B5 E6 D6 G6", 0.06, 0.5), 0.15),
                               0.5 * chime("G4", 0.8))),
        "key_taken": (-13, mix(0.5 * run(knock, "E6 A6", 0.035, 0.06),
                               after(0.07, echoed(run(chime, "A5 E5 A5 D6", 0.08, 0.35))))),
        "door_opened": (-13, mix(latch, after(0.13, 0.7 * whoosh([200, 320, 480], 0.45)),
                                 after(0.3, 0.6 * run(chime, "D4 G4 D5", 0.07, 0.4)))),
        "checkpoint": (-13, mix(echoed(run(chime, "D5 G5 A5 B5", 0.09, 0.5), 0.135),
                                after(0.27, 0.5 * chime("G4", 0.6)))),
        "refreshed": (-16, mix(chirp("D5 D6", 0.07),
                               after(0.05, 0.7 * run(chime, "B5 E6", 0.04, 0.24)))),
        "level_complete": (-11, _jingle()),
    }


def _stone() -> Recipes:
    return {
        "cracked": (-20, mix(rubble(5, 0.16, 1400), 0.3 * knock("E4", 0.05))),
        "crumbled": (-17, mix(rubble(16, 0.42, 750), 0.6 * puff(90, 450, 0.45))),
        "smashed": (-13, mix(thud(180, 0.25), puff(150, 2200, 0.2), 0.9 * rubble(14, 0.45, 1000))),
    }


def _enemies() -> Recipes:
    return {
        "enemy_aimed": (-19, faded(slide("E4 A4 B4", 0.2, HOLLOW, wobble=0.7, rate=26),
                                   0.015, 0.06)),
        "enemy_fired": (-19, mix(chirp("D5 E4 B3", 0.11, HOLLOW), 0.5 * puff(400, 1500, 0.06))),
        "enemy_dashed": (-17, mix(whoosh([300, 900, 450], 0.3),
                                  0.4 * struck(slide("E2 B2 A2", 0.26, REEDY, 2, 32), 0.15))),
        "enemy_hurt": (-17, mix(chirp("B4 E5 A4", 0.11, REEDY), 0.4 * thud(260, 0.06))),
        "enemy_died": (-15, mix(chirp("E5 B4", 0.09, HOLLOW), 0.6 * thud(240, 0.1),
                                after(0.07, chirp("B4 E4 B3", 0.2, HOLLOW)))),
        "defeated": (-20, mix(whoosh([1800, 900, 450], 0.24), 0.3 * chirp("G4 G5", 0.05))),
    }


def _owl() -> Recipes:
    gong = mix(chime("E2", 1.5), 0.6 * chime("B2", 1.2), 0.4 * knock("E3", 0.9))
    screech = struck(slide("E4 B4 E5 E5 D5 B4", 0.75, REEDY, wobble=0.9, rate=24), 0.6, 0.03)
    return {
        "boss_woke": (-11, mix(0.7 * run(knock, "B4 E4 B4 E4 B4 E4", 0.07, 0.06),
                               after(0.42, 0.7 * gong), after(0.45, _hoot("E4 G4 G4", 0.24)),
                               after(0.78, _hoot("E4 G4 E4 E4 D4", 0.7)))),
        "boss_enraged": (-11, mix(0.8 * struck(gong, 0.5),
                                  screech, 0.4 * run(knock, "E5 B4 " * 7, 0.045, 0.04))),
    }


def _menus() -> Recipes:
    return {
        "menu_move": (-23, knock("D5", 0.06)),
        "menu_choose": (-17, run(chime, "D5 G5", 0.06, 0.2)),
        "menu_back": (-19, run(chime, "D5 A4", 0.06, 0.15)),
        "menu_refuse": (-18, mix(chirp("A3", 0.08, HOLLOW), after(0.1, chirp("G3", 0.13, HOLLOW)))),
    }


def _trimmed(signal: Signal) -> Signal:
    size = np.abs(signal) / np.abs(signal).max()
    return signal[np.flatnonzero(size > ONSET)[0]:np.flatnonzero(size > TAIL)[-1]]


def _centred(signal: Signal) -> Signal:
    """Remove the mean with a window, since subtracting a constant would put steps at the ends."""
    window = np.hanning(len(signal))
    return signal - window * signal.sum() / window.sum()


def _levelled(signal: Signal, lufs: float) -> Signal:
    return signal * min(gain(lufs - loudness.burst(signal)), PEAK / np.abs(signal).max())


def _finished(signal: Signal, lufs: float) -> Signal:
    margin = RATE // 10
    softened = band(np.pad(signal, margin), 35, 7000)[margin:-margin]
    return _levelled(_centred(faded(_trimmed(softened), 0.001, 0.008)), lufs)


def sounds() -> dict[str, Signal]:
    recipes = _moves() | _weapons() | _life() | _finds() | _stone() | _enemies() | _owl() | _menus()
    recipes |= kit.recipes() | owl.recipes() | rolling.recipes()
    finished = {name: _finished(signal, lufs) for name, (lufs, signal) in recipes.items()}
    # A loop is only levelled, since trimming or fading it would make a seam.
    return finished | {"rolled": _levelled(rolling.rumble(), -17)}
