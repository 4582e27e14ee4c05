"""Writing signals as WAV and Ogg Vorbis."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from .dsp import RATE, Signal


def _pcm(signal: Signal) -> bytes:
    if np.abs(signal).max() > 1:
        raise ValueError("the signal would clip")
    return np.round(signal.T * 32767).astype("<i2").tobytes()


def save_wav(path: Path, mono: Signal) -> None:
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(_pcm(mono))


def save_ogg(path: Path, stereo: Signal, quality: float) -> None:
    path.parent.mkdir(exist_ok=True)
    # The stream's serial number is random unless given, which would change the file on each run.
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--serial=1",
               f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=_pcm(stereo), check=True)
