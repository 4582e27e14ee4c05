"""The sounds of swords, switches, water and climbing, each with its loudness in LUFS."""

from .dsp import Signal, after, faded, mix, modes
from .foley import HOLLOW, chime, chirp, knock, puff, rubble, run, thud, tuned, whoosh


def clang(note: str, seconds: float) -> Signal:
    partials = [(1, 1, seconds / 4), (1.51, 0.6, seconds / 5), (2.32, 0.5, seconds / 7), (3.7, 0.3, seconds / 10)]
    return faded(modes(tuned(note), partials, seconds), 0.001, seconds / 3)


def recipes() -> dict[str, tuple[float, Signal]]:
    drops = mix(*(after(0.07 + 0.055 * index, 0.4 * 0.75 ** index * chirp(notes, 0.05))
                  for index, notes in enumerate(("G4 E5", "D5 B5", "A4 G5", "E5 D6"))))
    return {
        "rang": (-12, mix(chime("G3", 1.6), 0.7 * chime("G4", 1.8), 0.5 * chime("D5", 1.2), 0.35 * chime("B5", 0.7),
                          0.5 * knock("G5", 0.06))),
        "clanged": (-16, mix(clang("A3", 0.4), 0.6 * knock("E5", 0.1), 0.5 * thud(180, 0.1))),
        "switched": (-15, mix(run(knock, "A3 E4", 0.05, 0.07), 0.5 * puff(900, 3200, 0.03),
                              after(0.09, 0.6 * run(chime, "D5 A5", 0.06, 0.25)))),
        "talked": (-23, chirp("G4 B4 A4", 0.06, HOLLOW)),
        "splashed": (-18, mix(0.5 * thud(190, 0.1), whoosh([900, 2600, 1900, 1200], 0.36), drops)),
        "swung": (-20, whoosh([1100, 3400, 1800, 800], 0.15)),
        "struck": (-15, mix(0.8 * thud(280, 0.09), puff(1200, 5000, 0.05), 0.45 * clang("E6", 0.18))),
        "pounded": (-12, mix(1.2 * thud(150, 0.34), puff(80, 700, 0.28), after(0.05, 0.4 * rubble(7, 0.3, 800)))),
        "broke": (-14, mix(0.7 * thud(230, 0.12), 0.5 * knock("A3", 0.08), puff(400, 3200, 0.1),
                           0.9 * rubble(11, 0.34, 1300))),
        "grabbed": (-23, mix(puff(400, 1800, 0.05), 0.5 * knock("G3", 0.06), after(0.04, 0.4 * puff(700, 2400, 0.05)))),
        "climbed": (-30, mix(knock("B3", 0.05), 0.5 * puff(300, 1400, 0.035))),
    }
