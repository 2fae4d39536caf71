"""The emerald back: a garden trellis around a cut stone on a quatrefoil, in a laurel border."""

from ..curves import Curve, polyline
from ..ornament import LEAF, blossom, palmette, scroll
from ..style import CREAM, DARK_GOLD, GOLD, PALE_GOLD
from ..svg import clipped, disc, fill, glow, line, mirrored, place, radial, shape
from .mount import FIELD, FIELD_X, FIELD_Y, border, mounted

_DEEP = "#053b2a"
_MINT = "#a9dcb8"
_QUATREFOIL = ("M0,-206 C14,-178 84,-184 84,-112 L108,-112 L108,-72 C138,-66 156,-36 156,0 C156,36 138,66 108,72 "
               "L108,112 L84,112 C84,184 14,178 0,206 C-14,178 -84,184 -84,112 L-108,112 L-108,72 "
               "C-138,66 -156,36 -156,0 C-156,-36 -138,-66 -108,-72 L-108,-112 L-84,-112 C-84,-184 -14,-178 0,-206Z")
# Opposite facets match, so that the stone has no right way up.
_FACETS = ("#0c8552", "#5fd39a", "#22ab6d", "#07653f")


def _trellis() -> str:
    """A diagonal trellis with a flower or a spray of palmettes in every opening."""
    across, down = FIELD_X / 2.5, FIELD_Y / 3.5
    cell = f"M0,{-down / 2} L{across / 2},0 L0,{down / 2} L{-across / 2},0Z"
    spray = radial(place(palmette(_MINT), 0, -5, 0.78), 2) + disc(0, 0, 2.6, PALE_GOLD)
    centres = [(column * across / 2, row * down / 2, row % 2)
               for column in range(-5, 6) for row in range(-8, 9) if (column + row) % 2 == 0]
    flower = place(blossom(8, _MINT, GOLD), scale=1.15) + radial(place(fill(LEAF, "#4fb583"), 0, -14, 0.72), 4)
    openings = "".join(place(fill(cell, "#075536") + flower if odd else spray, x, y) for x, y, odd in centres)
    laths = "".join(place(line(cell, 4.4, PALE_GOLD), x, y) for x, y, odd in centres if odd)
    grooves = "".join(place(line(cell, 2.2, _DEEP), x, y) for x, y, odd in centres if odd)
    knots = "".join(disc(x, y + down / 2, 4, CREAM, 1.2, _DEEP) for x, y, _ in centres)
    return openings + laths + grooves + knots


def _stone() -> str:
    corners = [complex(x, y) for x, y in ((36, -34), (36, 34), (19, 52), (-19, 52))]
    corners += [-corner for corner in corners]
    girdle = polyline(corners) + "Z"
    body = shape(girdle, GOLD, 13, DARK_GOLD) + line(girdle, 9.5, PALE_GOLD)
    for step, (outer, inner) in enumerate(((1, 0.78), (0.78, 0.54))):
        for side in range(8):
            a, b = corners[side], corners[(side + 1) % 8]
            facet = polyline((a * outer, b * outer, b * inner, a * inner)) + "Z"
            body += shape(facet, _FACETS[(side + step) % 4], 0.7, _MINT)
    return body + shape(polyline(corner * 0.54 for corner in corners) + "Z", "#17a065", 0.9, CREAM)


def _plaque() -> str:
    leaves = "".join(place(fill(LEAF, PALE_GOLD), turn=turn) for turn in (58, 122))
    stem = "M96,-4 C96,-42 74,-76 42,-88"
    wreath = line(stem, 1.4, PALE_GOLD) + Curve(stem).repeat(leaves, 13, 0.8)
    crest = (place(palmette(CREAM), 0, -134, 1.45) + mirrored(place(scroll(_MINT, GOLD), 41, -123, 1.05, 150))
             + place(blossom(8, CREAM, GOLD), 0, -104, 1.3))
    sides = place(palmette(CREAM), 112, 0, 0.98, 90)
    setting = disc(0, 0, 76, CREAM, 2.5, GOLD) + radial(line("M0,-30 V-70", 1, DARK_GOLD), 72)
    return (shape(_QUATREFOIL, _DEEP, 14, _DEEP)
            + clipped(line(_QUATREFOIL, 16, _MINT) + line(_QUATREFOIL, 14, _DEEP), _QUATREFOIL)
            + line(_QUATREFOIL, 3, PALE_GOLD) + radial(mirrored(wreath) + crest + sides, 2) + setting + _stone())


def _border() -> str:
    leaves = "".join(place(fill(LEAF, PALE_GOLD), -7, 0, 0.72, turn) for turn in (58, 122))
    return border(leaves + disc(5, 0, 1.5, CREAM), 15, disc(0, 0, 12, _DEEP, 1.2, PALE_GOLD) + blossom(4, CREAM, GOLD))


def back() -> str:
    pattern = glow(FIELD, (0.3, "#0f8353", 1), (1, "#0a6642", 1)) + _trellis() + _plaque()
    return mounted(pattern, _border(), _DEEP, PALE_GOLD)
