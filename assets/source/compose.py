#!/usr/bin/env python3
"""Synthesise the sound effects in assets/. Needs NumPy."""

from pathlib import Path

from audio import files, sounds

ASSETS = Path(__file__).resolve().parent.parent


def main() -> None:
    for name, signal in sounds.sounds().items():
        files.save_wav(ASSETS / "sounds" / f"{name}.wav", signal)


if __name__ == "__main__":
    main()
