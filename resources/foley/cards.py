"""Card stock on felt."""

from random import Random

from .contact import rub, tap
from .track import Track, mix


def _flick(random: Random, hertz: float) -> Track:
    """A bent edge springs free, and the sheet behind it flaps."""
    return mix((0, 1, tap(random, hertz, 0.0002, 0.0016)), (0.0003, 0.4, tap(random, hertz / 3.4, 0.0005, 0.003)))


def _landing(random: Random) -> Track:
    """One edge touches, the face pats down on its cushion of air, and the card skids to rest."""
    lag = random.uniform(0.003, 0.006)
    return mix((0, 0.45, tap(random, random.uniform(1900, 2500), 0.0005, 0.004)),
               (lag, 0.5, tap(random, random.uniform(650, 850), 0.001, 0.007)),
               (lag, 0.26, tap(random, random.uniform(190, 240), 0.002, 0.009)),
               (lag, 0.2, rub(random, [(0, 0), (0.008, 1), (0.055, 0)], 1900, 0.7)))


def _block(random: Random, hertz: float) -> Track:
    """The edge of a packet meets something: its cards do not all arrive at once."""
    edges = [(random.uniform(0, 0.012), 0.2, _flick(random, random.uniform(1800, 3000))) for _ in range(5)]
    return mix((0, 0.8, tap(random, hertz, 0.001, 0.011)), (0, 0.6, tap(random, 3 * hertz, 0.0006, 0.006)), *edges)


def deal(random: Random) -> Track:
    free = random.uniform(0.07, 0.095)
    hertz = random.uniform(2700, 3500)
    return mix((0, 0.2, tap(random, 700, 0.001, 0.005)),
               (0, 0.5, rub(random, [(0, 0), (0.005, 0.35), (0.7 * free, 1), (free + 0.02, 0)], hertz, 0.9)),
               (0, 0.18, rub(random, [(0, 0), (0.02, 1), (free, 0)], 1000, 0.9)),
               (free, 0.35, _flick(random, hertz)),
               (free - 0.02, 0.13, rub(random, [(0, 0), (0.025, 1), (0.08, 0.4), (0.13, 0)], 1600, 0.5)),
               (random.uniform(0.175, 0.18), 1, _landing(random)))


def flip(random: Random) -> Track:
    return mix((0, 0.3, rub(random, [(0, 0), (0.004, 0.7), (0.03, 1), (0.07, 0)], 2600, 1.2)),
               (0.05, 0.65, _flick(random, 2900)),
               (0.05, 0.13, rub(random, [(0, 0), (0.06, 1), (0.11, 0)], 750, 0.3)),
               (0.148, 0.5, _flick(random, 2300)),
               (0.15, 1, _landing(random)))


def sweep(random: Random) -> Track:
    edges = [(start + random.uniform(-0.01, 0.01), random.uniform(0.25, 0.45),
              _flick(random, random.uniform(2000, 3200))) for start in (0.05, 0.09, 0.125, 0.16, 0.185)]
    return mix((0, 0.6, rub(random, [(0, 0), (0.006, 0.3), (0.1, 1), (0.25, 0)], 1300, 0.7)),
               (0.04, 0.4, rub(random, [(0, 0), (0.12, 1), (0.2, 0)], 3000, 1.0)),
               (0.215, 0.85, _block(random, 280)), *edges)


def _riffle(random: Random, seconds: float) -> Track:
    """Each thumb lets its packet go at its own uneven pace, fastest in the middle."""
    flicks = []
    for hertz in (2700, 3400):
        time = random.uniform(0, 0.02)
        while time < seconds:
            part = time / seconds
            swell = 4 * part * (1 - part)
            # The growing pile damps the cards that fall on it.
            pitch = hertz * (1.1 - 0.3 * part) * random.uniform(0.9, 1.1)
            flicks.append((time, (0.45 + 0.55 * swell) * random.uniform(0.55, 1), _flick(random, pitch)))
            time += (0.034 - 0.014 * swell) * random.uniform(0.7, 1.3)
    return mix((0, 0.12, rub(random, [(0, 0), (seconds / 2, 1), (seconds + 0.03, 0)], 1700, 1.0)), *flicks)


def shuffle(random: Random) -> Track:
    return mix(
        # The pack is cut, and the two packets are set down and bent.
        (0, 0.28, rub(random, [(0, 0), (0.005, 0.5), (0.06, 1), (0.17, 0)], 2400, 1.0)),
        (0.16, 0.4, _block(random, 260)),
        (0.225, 0.32, _block(random, 300)),
        (0.25, 0.09, rub(random, [(0, 0), (0.08, 1), (0.17, 0)], 1500, 1.4)),
        (0.4, 1, _riffle(random, 0.65)),
        # They are pushed together, squared with two taps and slid into the shoe.
        (1.05, 0.3, rub(random, [(0, 0), (0.06, 1), (0.13, 0)], 2500, 1.3)),
        (1.18, 0.6, _block(random, 270)),
        (1.27, 0.5, _block(random, 290)),
        (1.29, 0.2, rub(random, [(0, 0), (0.07, 1), (0.12, 0)], 1700, 0.8)),
        (1.395, 0.7, _block(random, 210)))
