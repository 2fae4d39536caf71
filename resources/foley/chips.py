"""Clay chips."""

from random import Random

from .contact import Mode, ring, rub, tap
from .track import Track, mix

# The frequency ratios of a free disc, with levels. Clay 39 mm across and 3.3 mm thick starts near 4 kHz.
_DISC = ((1, 1), (1.73, 0.6), (2.33, 0.35), (3.91, 0.04))


def _clack(random: Random, hertz: float) -> Track:
    # Both chips ring, a little apart, and each blow lands on a different spot, which sets a mode's level and sign.
    modes = [Mode(lowest * ratio, level * random.uniform(0.5, 1) * random.choice((-1, 1)), 0.0042 / ratio ** 0.7)
             for lowest in (hertz, 1.08 * hertz) for ratio, level in _DISC]
    # The air squeezed from between the faces gives the clack its hollow middle.
    modes.append(Mode(hertz * random.uniform(0.53, 0.6), 1.1, 0.003))
    return mix((0, 1, ring(modes, 0.00015)), (0, 0.45, tap(random, 3200, 0.0001, 0.0018)))


def chip(random: Random, hertz: float = 3900, gap: float = 0.022) -> Track:
    """One rim touches, then the other, and the chip chatters flat in ever shorter bounces."""
    hertz *= random.uniform(0.96, 1.04)
    parts = [(0.0, 0.25, tap(random, 480, 0.0005, 0.006))]
    time, gain = 0.0, 1.0
    for _ in range(6):
        parts.append((time, gain, _clack(random, hertz)))
        time += gap
        gap *= random.uniform(0.55, 0.72)
        gain *= random.uniform(0.45, 0.68)
    return mix(*parts)


def stack(random: Random) -> Track:
    jostles = [(start + random.uniform(0, 0.015), random.uniform(0.12, 0.3), _clack(random, random.uniform(3400, 4200)))
               for start in (0.035, 0.07, 0.12, 0.15, 0.18)]
    return mix((0, 0.4, chip(random)),
               (0, 0.16, rub(random, [(0, 0), (0.09, 1), (0.25, 0)], 1000, 0.7)),
               (0.215, 1, chip(random)),
               (0.26, 0.65, chip(random, 3600, 0.017)),
               (0.305, 0.35, chip(random, 4100, 0.013)), *jostles)
