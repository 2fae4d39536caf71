"""A round's result, played with a felt mallet on wooden bars."""

from random import Random

from .chips import chip
from .contact import Mode, ring, tap
from .track import Track, mix

# All from one pentatonic scale, so that results which overlap still agree.
_A3, _D4, _E4, _A4, _D5, _F_SHARP5, _A5 = 220.0, 293.66, 329.63, 440.0, 587.33, 739.99, 880.0


def _bar(random: Random, hertz: float, decay: float, hardness: float) -> Track:
    """A marimba's bar is cut so that its overtones lie near four and ten times its pitch."""
    # Wood damps high pitches fastest; an overtone that lingered would sound like metal.
    overtone_decay = min(0.3 * decay, 14 / hertz)
    modes = [Mode(hertz, 1, decay),
             # The tube under the bar is never quite in tune, which makes the decay uneven.
             Mode(hertz * 1.006, 0.35, decay * 0.55),
             Mode(hertz * 2.72, 0.07, overtone_decay * 0.5),
             Mode(hertz * 3.98, 0.1 + 0.25 * hardness, overtone_decay),
             Mode(hertz * 9.7, 0.08 * hardness, overtone_decay * 0.3)]
    return mix((0, 1, ring(modes, 0.005 - 0.003 * hardness)), (0, 0.2, tap(random, 1.7 * hertz, 0.001, 0.006)))


def win(random: Random) -> Track:
    return mix((0, 0.8, _bar(random, _A4, 0.1, 0.35)),
               (0.13, 1, _bar(random, _D5, 0.115, 0.35)),
               (0.3, 0.6, chip(random)),
               (0.385, 0.45, chip(random, 3600, 0.016)),
               (0.445, 0.33, chip(random, 4100, 0.026)))


def blackjack(random: Random) -> Track:
    return mix((0, 0.7, _bar(random, _A4, 0.1, 0.6)),
               (0.1, 0.75, _bar(random, _D5, 0.1, 0.65)),
               (0.195, 0.8, _bar(random, _F_SHARP5, 0.11, 0.7)),
               (0.305, 1, _bar(random, _A5, 0.125, 0.75)))


def push(random: Random) -> Track:
    return _bar(random, _E4, 0.048, 0.4)


def lose(random: Random) -> Track:
    # A fourth comes to rest, where a semitone or a minor third would jeer.
    return mix((0, 1, _bar(random, _D4, 0.07, 0.15)), (0.14, 0.85, _bar(random, _A3, 0.078, 0.1)))
