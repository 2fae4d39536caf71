"""The onyx back: an Art Deco sunburst in gold on black, with fans and a stepped lozenge."""

import cmath
import math

from ..curves import polyline
from ..style import DARK_GOLD, GOLD, PALE_GOLD
from ..suits import pip
from ..svg import disc, fill, line, mirrored, place, radial, shape
from .mount import FIELD, FIELD_X, FIELD_Y, border, mounted

_BLACK = "#100f13"
_SHEEN = "#2a2622"


def _wedge(radius: float, degrees: float) -> str:
    half = math.radians(degrees / 2)
    return polyline((0j, cmath.rect(radius, -half), cmath.rect(radius, half))) + "Z"


def _lozenge(x: float, y: float) -> str:
    return f"M0,{-y} L{x},0 L0,{y} L{-x},0Z"


def _sunburst() -> str:
    return radial(shape(_wedge(380, 5), _SHEEN, 1, DARK_GOLD), 36, 5) + radial(fill(_wedge(380, 0.9), GOLD), 36)


def _fan() -> str:
    return (disc(0, 0, 98, _BLACK) + disc(0, 0, 92, "none", 3, GOLD) + disc(0, 0, 85, "none", 1, PALE_GOLD)
            + radial(fill("M0,0 L66,-6 L80,0 L66,6Z", GOLD), 24, 7.5) + disc(0, 0, 38, _BLACK, 2, PALE_GOLD)
            + disc(0, 0, 28, GOLD))


def _ziggurat() -> str:
    """Nested towers that rise from behind the lozenge."""
    body = ""
    for width, height in ((74, 168), (52, 204), (30, 240)):
        tower = f"M{-width},0 V{-height} L0,{-height - width} L{width},{-height} V0Z"
        body += shape(tower, _BLACK, 9, _BLACK) + line(tower, 2.4, GOLD)
    return body + line("M-21,0 V-236 L0,-257 L21,-236 V0", 1, PALE_GOLD) + place(fill(_lozenge(10, 17), GOLD), 0, -226)


def _medallion() -> str:
    frames = (shape(_lozenge(156, 196), _BLACK, 14, _BLACK) + line(_lozenge(156, 196), 4, GOLD)
              + line(_lozenge(144, 181), 1.2, PALE_GOLD) + fill(_lozenge(134, 168), GOLD)
              + fill(_lozenge(118, 148), _BLACK) + line(_lozenge(126, 158), 1.4, _BLACK))
    darts = radial(place(fill(_lozenge(12, 21), PALE_GOLD), 0, -107) + place(fill(_lozenge(10, 8), PALE_GOLD), 96), 2)
    # Only two suits, since all four would show which way up the card is.
    suits = radial(pip("s", 0, -35, 46, PALE_GOLD), 4) + radial(pip("d", 0, -47, 17, GOLD), 4, 45)
    return (frames + darts + disc(0, 0, 79, _BLACK, 3, GOLD) + radial(line("M0,-67 V-73", 1.6, GOLD), 72)
            + disc(0, 0, 63, "none", 1.2, PALE_GOLD) + suits + disc(0, 0, 6, GOLD))


def _border() -> str:
    link = fill(_lozenge(8, 6.5), GOLD) + line("M-12,-7 V7 M12,-7 V7", 1.2, PALE_GOLD)
    return border(link, 24.7, line("M-8,-8 H8 V8 H-8Z", 1.4, PALE_GOLD) + fill("M-4,-4 H4 V4 H-4Z", GOLD))


def back() -> str:
    pattern = (fill(FIELD, _BLACK) + _sunburst() + radial(mirrored(place(_fan(), FIELD_X, FIELD_Y)) + _ziggurat(), 2)
               + _medallion())
    return mounted(pattern, _border(), _BLACK, GOLD)
