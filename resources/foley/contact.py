"""What happens where two things touch: rubbing, a dead tap, or a blow that rings."""

import math
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from .filters import band_pass, low_pass
from .track import RATE, Contour, Track, envelope, samples, shaped, with_peak


class Mode(NamedTuple):
    hertz: float
    level: float
    # Seconds in which the amplitude falls by a factor of e.
    decay: float


def _noise(random: Random, count: int) -> Track:
    return [random.uniform(-1, 1) for _ in range(count)]


def rub(random: Random, contour: Contour, hertz: float, grain: float) -> Track:
    """Friction. Fibres catch and let go, so the level flutters by `grain`; without that it would be plain hiss."""
    levels = envelope(contour)
    flutter = [math.exp(grain * value) for value in with_peak(low_pass(_noise(random, len(levels)), 220))]
    hiss = low_pass(band_pass(_noise(random, len(levels)), hertz, 0.8), 2.2 * hertz)
    return shaped(with_peak(shaped(hiss, flutter)), levels)


def tap(random: Random, hertz: float, attack: float, decay: float) -> Track:
    """A blow on something too damped to have a pitch."""
    times = [index / RATE for index in range(samples(attack + 9 * decay))]
    levels = [(1 - math.exp(-time / attack)) * math.exp(-time / decay) for time in times]
    burst = shaped(_noise(random, len(levels)), levels)
    return with_peak(low_pass(band_pass(burst, hertz, 1.0), min(3 * hertz, 12000)))


def ring(modes: Iterable[Mode], attack: float) -> Track:
    """A body's modes, set going by a contact that lasts `attack` seconds."""
    result: Track = []
    for mode in modes:
        count = samples(9 * mode.decay)
        result += [0.0] * (count - len(result))
        for index in range(count):
            time = index / RATE
            result[index] += mode.level * math.exp(-time / mode.decay) * math.sin(math.tau * mode.hertz * time)
    for index, level in enumerate(envelope([(0, 0), (attack, 1)])):
        result[index] *= level
    return with_peak(result)
