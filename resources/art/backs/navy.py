"""The navy back: star-and-cross tiles under two engine-turned wheels, in a Greek key border."""

import cmath
import math

from ..curves import polar, polyline
from ..ornament import LEAF, blossom, fleur, guilloche
from ..style import BLUE, CREAM, NAVY, PALE_GOLD
from ..svg import disc, fill, glow, line, mirrored, place, radial, shape
from .mount import FIELD, FIELD_X, border, mounted

_DEEP = "#0f2048"
_BRIGHT = "#25488f"
_SILVER = "#c3d6f2"


def _octagram(radius: float) -> str:
    """The outline of two crossed squares."""
    dent = math.cos(math.pi / 4) / math.cos(math.pi / 8)
    return polyline(cmath.rect(radius * (dent if step % 2 else 1), step * math.pi / 8) for step in range(16)) + "Z"


def _tiles() -> str:
    pitch = FIELD_X / 4
    star = (shape(_octagram(pitch / 2), NAVY, 1.3, _SILVER) + line(_octagram(pitch / 2 - 5.5), 0.8, BLUE)
            + radial(place(fill(LEAF, _SILVER), 0, -2, 0.5), 8))
    cross = place(radial(place(fill(LEAF, "#7fa3dc"), scale=0.52), 4, 45), pitch / 2, pitch / 2)
    return "".join(place(star + cross, column * pitch, row * pitch) for column in range(-4, 5) for row in range(-7, 7))


def _wheel() -> str:
    rim = polar(lambda angle: 109 + 5 * abs(math.cos(16 * angle)))
    return (shape(rim, _DEEP, 11, _DEEP) + line(rim, 2.4, CREAM) + guilloche(72, 105, 16, 5, _SILVER, 0.9)
            + disc(0, 0, 69, CREAM) + radial(disc(0, -63.5, 2, NAVY), 48) + disc(0, 0, 58, _BRIGHT)
            + radial(place(fleur(CREAM), 0, -40, 1.08), 8) + radial(disc(0, -50, 1.9, PALE_GOLD), 8, 22.5)
            + shape(_octagram(24), _DEEP, 1.6, PALE_GOLD) + place(blossom(8, CREAM, PALE_GOLD), scale=1.3))


def _boss() -> str:
    return (shape(_octagram(44), _DEEP, 10, _DEEP) + shape(_octagram(44), _DEEP, 2.4, CREAM)
            + fill(_octagram(35), PALE_GOLD) + disc(0, 0, 21, _DEEP) + place(blossom(8, CREAM, BLUE), scale=1.6))


def _border() -> str:
    key = line("M-10,7 H-6.5 V-7 H7 V2.4 H2.4 V-2.4 H-2 V7 H10", 1.5, CREAM)
    return border(key, 19.7, shape(_octagram(11.5), _DEEP, 1.3, CREAM) + disc(0, 0, 3.4, PALE_GOLD))


def back() -> str:
    pattern = (glow(FIELD, (0.3, "#2b54a4", 1), (1, _BRIGHT, 1)) + _tiles() + radial(place(_wheel(), 0, -145.5), 2)
               + _boss() + mirrored(place(_boss(), FIELD_X, 0, 1.3)))
    return mounted(pattern, _border(), _DEEP, CREAM)
