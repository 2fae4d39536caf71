"""Turns a track into a finished file."""

import struct
import wave
from pathlib import Path

from .filters import high_pass
from .track import RATE, Track, envelope, samples, shaped, with_peak


def finish(track: Track, seconds: float, peak_dbfs: float) -> Track:
    """Cuts a track to length, with silence at both ends and no DC."""
    count = samples(seconds)
    track = high_pass((track + [0.0] * count)[:count], 70)
    window = envelope([(0, 0), (0.0002, 1), (seconds - max(0.03, seconds / 12), 1), ((count - 1) / RATE, 0)])
    # Taking the offset out under the window leaves both ends at zero.
    offset = sum(shaped(track, window)) / sum(window)
    return with_peak(shaped([value - offset for value in track], window), 10 ** (peak_dbfs / 20))


def write(track: Track, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(target), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # The wave module takes the machine's byte order, and swaps it if need be.
        file.writeframes(struct.pack(f"={len(track)}h", *(round(32767 * value) for value in track)))
