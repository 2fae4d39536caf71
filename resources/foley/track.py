"""Samples in time: laying them out, shaping them and adding them together."""

import math
from collections.abc import Sequence
from itertools import pairwise

RATE = 44100

Track = list[float]
# Pairs of seconds and level, starting at zero seconds.
Contour = Sequence[tuple[float, float]]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def mix(*parts: tuple[float, float, Track]) -> Track:
    """Adds up parts given as start in seconds, gain and track."""
    result = [0.0] * max(samples(start) + len(track) for start, _, track in parts)
    for start, gain, track in parts:
        for index, value in enumerate(track, samples(start)):
            result[index] += gain * value
    return result


def envelope(contour: Contour) -> Track:
    """Joins the points with half cosines, because a corner in an envelope can click."""
    result: Track = []
    for (start, first), (end, last) in pairwise(contour):
        count = samples(end) - samples(start)
        result += [first + (last - first) * (1 - math.cos(math.pi * index / count)) / 2 for index in range(count)]
    return result + [contour[-1][1]]


def shaped(track: Track, levels: Track) -> Track:
    return [value * level for value, level in zip(track, levels)]


def with_peak(track: Track, peak: float = 1) -> Track:
    gain = peak / max(abs(value) for value in track)
    return [gain * value for value in track]
