"""Reading the scores in scores/.

A score opens with its settings and parts. Lines that start with ; are comments.

    tempo 120                crotchets a minute; a step is a quaver
    steps 8                  steps in a bar
    swing 0.1                how late each second step falls, in steps
    room 1.5                 seconds for the reverberation to fall 60 dB
    part lead reed level=0   a name, an instrument and any of the numbers in Part

Sections follow, played in order. Each has a `chords` line and a line for each part that plays.
Bars are separated by |. A second line with the same name continues the first, and a part with
fewer bars than the chords repeats. The chords in a bar share it equally. A part has one word for
each step:

    F#4     a note                      R     the chord's bass note
    -       hold the last word          F     the note that alternates with it
    .       rest                        1..6  inner voices, lowest first; 4 to 6 are 1 to 3 an
    x o     a firm or a light drum hit        octave up, and 123 plays three together
    A4,B4   two in the time of one
"""

from dataclasses import dataclass, replace
from pathlib import Path

from . import harmony
from .harmony import Chord, Voicing
from .pitch import key_number

Bars = list[list[str]]
Section = dict[str, Bars]

DRUM_FORCES = {"x": 1.0, "o": 0.5}


@dataclass(frozen=True)
class Note:
    step: float
    length: float
    key: int
    force: float = 1.0


@dataclass(frozen=True)
class Part:
    name: str
    instrument: str
    notes: list[Note]
    level: float = 0.0  # Loudness while it plays, against the other parts (LU).
    pan: float = 0.0  # From -1 on the left to 1 on the right.
    octave: float = 0.0
    echo: float = 0.0  # The strength of the first repeat.
    wet: float = 0.25  # The strength of the reverberation.


@dataclass(frozen=True)
class Score:
    name: str
    parts: list[Part]
    chords: list[Chord]  # One for each step.
    tempo: float
    steps: float = 8
    swing: float = 0.0
    room: float = 1.2

    def seconds(self, step: float) -> float:
        """When a step falls, with swing."""
        lateness = self.swing * (1 - abs(step % 2 - 1))
        return (step + lateness) * 30 / self.tempo


def _chords(sections: list[Section], steps: int) -> list[Chord]:
    return [harmony.chord(bar[step * len(bar) // steps])
            for section in sections for bar in section["chords"] for step in range(steps)]


def _words(name: str, sections: list[Section], steps: int) -> list[str]:
    words: list[str] = []
    for section in sections:
        bars = section.get(name, [["."] * steps])
        repeats, spare = divmod(len(section["chords"]), len(bars))
        if spare:
            raise ValueError(f"{name} has {len(bars)} bars against {len(section['chords'])}")
        for bar in bars * repeats:
            if len(bar) != steps:
                raise ValueError(f"{name}: '{' '.join(bar)}' is not {steps} steps")
            words += bar
    return words


def _keys(word: str, chord: Chord, voicing: Voicing, changed: bool) -> list[int]:
    if word == ".":
        return []
    if word in DRUM_FORCES:
        return [0]
    if word in ("R", "F"):
        # A new chord needs its own bass note, wherever the pattern has got to.
        return [chord.bass if word == "R" or changed else chord.other_bass]
    if word.isdigit():
        return [voicing[(int(digit) - 1) % 3] + 12 * (int(digit) > 3) for digit in word]
    return [key_number(word)]


def _notes(words: list[str], chords: list[Chord]) -> list[Note]:
    done: list[Note] = []
    held: list[Note] = []
    last = "."
    for step, (word, chord, voicing) in enumerate(zip(words, chords, harmony.voicings(chords))):
        changed = chord != chords[step - 1]
        if word == "-" and changed and (last.isdigit() or last in ("R", "F")):
            word = last
        pieces = word.split(",")
        length = 1 / len(pieces)
        for index, piece in enumerate(pieces):
            if piece == "-":
                held = [replace(note, length=note.length + length) for note in held]
                continue
            done += held
            last = piece
            held = [Note(step + index * length, length, key, DRUM_FORCES.get(piece, 1.0))
                    for key in _keys(piece, chord, voicing, changed)]
    return done + held


def _split(text: str) -> tuple[list[list[str]], list[Section]]:
    header: list[list[str]] = []
    sections: list[Section] = []
    for line in text.splitlines():
        name, _, rest = line.strip().partition(" ")
        if not name or name.startswith(";"):
            continue
        if name == "section":
            sections.append({})
        elif sections:
            sections[-1].setdefault(name, []).extend(bar.split() for bar in rest.split("|"))
        else:
            header.append(line.split())
    return header, sections


def load(path: Path) -> Score:
    header, sections = _split(path.read_text())
    settings = {line[0]: float(line[1]) for line in header if line[0] != "part"}
    steps = int(settings["steps"])
    chords = _chords(sections, steps)
    parts = []
    for name, instrument, *options in (line[1:] for line in header if line[0] == "part"):
        numbers = {key: float(value) for key, value in (option.split("=") for option in options)}
        notes = _notes(_words(name, sections, steps), chords)
        parts.append(Part(name, instrument, notes, **numbers))
    unknown = set().union(*sections) - {part.name for part in parts} - {"chords"}
    if unknown:
        raise ValueError(f"{path.name} has lines for no part: {', '.join(sorted(unknown))}")
    return Score(path.stem, parts, chords, **settings)
