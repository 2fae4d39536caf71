"""Second-order filters, made by the bilinear transform."""

import math

from .track import RATE, Track


def _filtered(track: Track, hertz: float, q: float, low: float = 0, band: float = 0, high: float = 0) -> Track:
    k = math.tan(math.pi * hertz / RATE)
    b0, b1, b2 = low * k * k + band * k / q + high, 2 * (low * k * k - high), low * k * k - band * k / q + high
    a0, a1, a2 = k * k + k / q + 1, 2 * (k * k - 1), k * k - k / q + 1
    x1 = x2 = y1 = y2 = 0.0
    result: Track = []
    for x in track:
        y = (b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0
        x1, x2, y1, y2 = x, x1, y, y1
        result.append(y)
    return result


def low_pass(track: Track, hertz: float) -> Track:
    return _filtered(track, hertz, math.sqrt(0.5), low=1)


def high_pass(track: Track, hertz: float) -> Track:
    return _filtered(track, hertz, math.sqrt(0.5), high=1)


def band_pass(track: Track, hertz: float, q: float) -> Track:
    return _filtered(track, hertz, q, band=1)
