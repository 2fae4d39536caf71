"""The early reflections of a small, furnished room."""

from random import Random

from .filters import high_pass, low_pass
from .track import Track, mix

_REFLECTIONS = 36


def in_room(dry: Track) -> Track:
    # The same seed puts every sound in the same room.
    random = Random("room")
    # Furnishings soak up the treble, and reflected bass would make some notes boom and cancel others.
    dull = high_pass(low_pass(dry, 4500), 500)
    parts = [(0.0, 1.0, dry)]
    for index in range(_REFLECTIONS):
        # Many weak reflections at uneven times: a few strong ones would sound like a pipe.
        part = (index + random.random()) / _REFLECTIONS
        parts.append((0.005 + 0.055 * part, random.choice((-1, 1)) * 0.06 * 0.08 ** part, dull))
    return mix(*parts)
