#!/usr/bin/env python3
"""Synthesise the sound effects and music in assets/. Needs NumPy and oggenc."""

import argparse
from pathlib import Path

from audio import files, mixer, score, sounds

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
# Keeps the longest tune under 600 kB.
VORBIS_QUALITY = 2


def main() -> None:
    scores = {path.stem: path for path in sorted((SOURCE / "audio" / "scores").glob("*.txt"))}
    effects = sounds.sounds()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="an effect or a tune to make; all of them if none is given")
    names = parser.parse_args().names or [*effects, *scores]
    if unknown := [name for name in names if name not in effects and name not in scores]:
        parser.error(f"no effect or tune is called {', '.join(unknown)}")

    for name in names:
        if name in effects:
            files.save_wav(ASSETS / "sounds" / f"{name}.wav", effects[name])
        else:
            loop = mixer.render(score.load(scores[name]))
            files.save_ogg(ASSETS / "music" / f"{name}.ogg", loop, VORBIS_QUALITY)


if __name__ == "__main__":
    main()
