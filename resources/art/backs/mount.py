"""The cream border and the ruled band that every back has around its field."""

from ..card import inset, stock
from ..curves import Curve
from ..style import CENTRE_X, CENTRE_Y, CREAM
from ..svg import clipped, fill, line, mirrored, place, radial

# Like everything on a back, the field is measured from the centre of the card.
FIELD_X = 194
FIELD_Y = 294
FIELD = f"M{-FIELD_X},{-FIELD_Y} H{FIELD_X} V{FIELD_Y} H{-FIELD_X}Z"


def border(link: str, spacing: float, corner: str) -> str:
    """A chain of links along the band, with a motif at each corner."""
    x, y = FIELD_X + 15, FIELD_Y + 15
    rails = "".join(Curve(path).repeat(link, spacing) for path in (f"M{12 - x},{y} L{x - 12},{y}",
                                                                   f"M{x},{12 - y} L{x},{y - 12}"))
    return radial(rails + mirrored(place(corner, x, y)), 2)


def mounted(pattern: str, chain: str, band: str, rule: str) -> str:
    return (stock(CREAM) + fill(inset(22, 14), band) + line(inset(26.5, 11), 1.2, rule)
            + place(clipped(pattern, FIELD) + line(FIELD, 2.6, rule) + chain, CENTRE_X, CENTRE_Y))
