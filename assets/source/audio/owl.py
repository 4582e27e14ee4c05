"""The sounds of the armoured boss and of the machines in its room, each with its loudness in LUFS.

Each wind-up has its own shape, so that the attack can be told by ear: a ratchet for a volley, a
rising whistle for a dive, a growl for a swoop, and a bell for a rain.
"""

from .dsp import Signal, after, faded, mix, noise, struck
from .foley import HOLLOW, REEDY, chime, chirp, echoed, knock, puff, rubble, run, slide, thud, whoosh
from .kit import clang


def _ratchet(notes: str, seconds: float) -> Signal:
    """Clicks that come ever faster."""
    names = notes.split()
    return mix(*(after(seconds * (index / len(names)) ** 0.7, (0.5 + 0.5 * index / len(names)) * knock(name, 0.06))
                 for index, name in enumerate(names)))


def _screech(notes: str, seconds: float) -> Signal:
    voice = slide(notes, seconds, REEDY, wobble=0.9, rate=27) + 0.5 * noise(seconds, 1400, 3600)
    return struck(voice, seconds, 0.03)


def _scrap(seconds: float) -> Signal:
    return mix(rubble(14, seconds, 1800), 0.5 * run(clang, "B5 E5 . G5 . D6 . . A5", seconds / 10, 0.2))


def _entrance() -> dict[str, tuple[float, Signal]]:
    drone = faded(slide("E2 E2 G2 B2 E3", 2.3, REEDY, wobble=0.3, rate=9), 1.6, 0.15)
    return {
        "owl_stirred": (-14, mix(0.7 * clang("E3", 1.2), 0.5 * drone,
                                 _ratchet("B4 E4 " * 4 + "D5 G4 " * 4 + "E5 B4 " * 5, 2.3))),
        "owl_roared": (-11, mix(_screech("E4 E5 G5 E5 E5 D5 B4", 1.1), 0.7 * _screech("E3 B3 B3 B3 G3", 1.1),
                                0.8 * clang("E2", 1.3), thud(140, 0.4))),
    }


def _attacks() -> dict[str, tuple[float, Signal]]:
    return {
        "owl_aimed": (-16, _ratchet("E4 G4 A4 B4 D5 E5 G5 A5 B5", 0.6)),
        "owl_loomed": (-16, faded(slide("E4 B4 E5 B5", 0.8, HOLLOW, wobble=0.5, rate=14), 0.3, 0.08)),
        "owl_reared": (-15, faded(mix(slide("E2 G2 B2 E3", 0.65, REEDY, wobble=2, rate=31),
                                      0.5 * noise(0.65, 300, 1200)), 0.15, 0.08)),
        "owl_tolled": (-14, mix(clang("B3", 0.8), 0.7 * chime("B2", 0.9), after(0.3, 0.7 * clang("E4", 0.6)))),
        "owl_charged": (-14, mix(whoosh([500, 2200, 1300, 500], 0.5), 0.4 * _screech("B5 E5 B4", 0.35))),
        "owl_pounded": (-11, mix(1.3 * thud(130, 0.42), puff(70, 900, 0.35), 0.4 * clang("E3", 0.4),
                                 after(0.06, 0.4 * rubble(9, 0.4, 900)))),
        "owl_rained": (-18, mix(run(clang, "E6 B5 G5 E5", 0.04, 0.12), 0.6 * whoosh([2600, 1500, 800], 0.45))),
        "owl_tired": (-16, mix(faded(noise(0.8, 2200, 5500), 0.02, 0.7), 0.6 * chirp("B4 G4 E4 B3", 0.6, HOLLOW),
                               after(0.1, 0.6 * run(chime, "B5 E6", 0.09, 0.35)))),
    }


def _armour() -> dict[str, tuple[float, Signal]]:
    return {
        "owl_pinged": (-19, mix(clang("A6", 0.2), 0.4 * chirp("E6 A6", 0.08))),
        "owl_opened": (-10, mix(clang("G3", 0.8), thud(200, 0.25), 0.7 * puff(900, 5000, 0.12),
                                after(0.1, 0.6 * echoed(run(chime, "G5 B5 D6 G6", 0.05, 0.4))))),
        "owl_hurt": (-16, mix(clang("E4", 0.16), 0.6 * thud(260, 0.07), 0.4 * puff(1500, 4500, 0.05))),
        "owl_shut": (-14, mix(_ratchet("B4 A4 G4 E4", 0.14), after(0.15, mix(clang("E3", 0.35), thud(180, 0.15))))),
    }


def _fall() -> dict[str, tuple[float, Signal]]:
    hoot = faded(slide("G4 B4 B4", 0.2, (1, 0.3, 0.1)), 0.04, 0.1)
    return {
        "owl_beaten": (-11, mix(clang("E2", 1.8), thud(150, 0.5), 0.8 * _screech("B5 G5 E5 B4 G4 E4 B3 E3", 2.6))),
        "owl_blasted": (-13, mix(thud(170, 0.25), 1.2 * puff(90, 1200, 0.3), 0.4 * _scrap(0.3))),
        "owl_plunged": (-15, faded(slide("B5 E5 G4", 0.55, HOLLOW), 0.05, 0.05)),
        "owl_crashed": (-10, mix(1.5 * thud(110, 0.8), 1.4 * puff(50, 700, 1.0), 0.6 * clang("E2", 1.4),
                                 0.6 * _scrap(1.2), after(1.6, 0.3 * hoot), after(1.9, 0.3 * hoot),
                                 after(2.1, 0.25 * echoed(run(chime, "G5 B5 D6 G6", 0.11, 0.5))))),
    }


def recipes() -> dict[str, tuple[float, Signal]]:
    return _entrance() | _attacks() | _armour() | _fall() | {
        "owl_flywheels": (-15, mix(chirp("G3 G4 D5 G5", 0.3, REEDY), whoosh([700, 2000, 3200], 0.32))),
    }
