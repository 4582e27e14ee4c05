"""Playing a score into a stereo loop. Every tail wraps round to the start, so there is no seam."""

from functools import lru_cache

import numpy as np

from . import loudness
from .dsp import Signal, band, clock, faded, gain, samples, seeded
from .instruments import INSTRUMENTS
from .pitch import hertz
from .score import Note, Part, Score

LUFS = -20.0
ECHO_STEPS = 3
# The file starts this long before the first beat. A codec's error is largest around an attack,
# and would be a click if it fell on the join.
LEAD_IN = 0.04


def _accent(note: Note, score: Score) -> float:
    if note.step % score.steps == 0:
        return 1.0
    return 0.9 if note.step % 2 == 0 else 0.82


@lru_cache(maxsize=128)
def _sound(instrument: str, frequency: float, held: float) -> Signal:
    return INSTRUMENTS[instrument](frequency, held)


def _played(part: Part, score: Score) -> Signal:
    track = np.zeros(samples(score.seconds(len(score.chords))))
    random = seeded(score.name, part.name)
    for note in part.notes:
        start = score.seconds(note.step)
        held = score.seconds(note.step + note.length) - start
        sound = _sound(part.instrument, hertz(note.key) * 2 ** part.octave, round(held, 4))
        # Slight unevenness keeps repeated notes from being identical.
        force = note.force * _accent(note, score) * random.uniform(0.9, 1.0)
        first = samples(LEAD_IN + start + random.uniform(0, 0.005))
        track[(first + np.arange(len(sound))) % len(track)] += force * sound
    return track


def _panned(track: Signal, pan: float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], track)


def _echoes(track: Signal, strength: float, delay: int) -> Signal:
    dull = band(track, 250, 2500)
    return sum(_panned(np.roll(dull, repeat * delay), 0.7 * (-1) ** repeat) * strength ** repeat
               for repeat in (1, 2, 3))


def _room(seconds: float, side: int) -> Signal:
    """An impulse response of decaying noise, in which the highs die sooner."""
    time = clock(seconds)
    white = seeded("room", side).standard_normal(len(time))
    response = (band(white, 220, 1800) * gain(-60) ** (time / seconds)
                + 0.6 * band(white, 1800, 5500) * gain(-120) ** (time / seconds))
    response = faded(response, 0.025, 0.1)
    # Unit gain in the middle of the band, so that a part's `wet` is the same in any room.
    spectrum = np.abs(np.fft.rfft(response))[round(300 * seconds):round(1500 * seconds)]
    return response / np.sqrt((spectrum ** 2).mean())


def _reverberation(track: Signal, seconds: float) -> Signal:
    rooms = np.fft.rfft([_room(seconds, side) for side in (0, 1)], len(track))
    return np.fft.irfft(np.fft.rfft(track) * rooms, len(track)) / np.sqrt(2)


def _stem(part: Part, score: Score) -> Signal:
    """A part alone and dry, at its level."""
    track = _played(part, score)
    return track * gain(part.level - loudness.integrated(track))


def render(score: Score) -> Signal:
    stems = [(part, _stem(part, score)) for part in score.parts]
    total = _reverberation(sum(part.wet * track for part, track in stems), score.room)
    for part, track in stems:
        total += _panned(track, part.pan)
        if part.echo:
            total += _echoes(track, part.echo, samples(ECHO_STEPS * 30 / score.tempo))
    total = band(total, 35, 10000)
    return total * gain(LUFS - loudness.integrated(total))
