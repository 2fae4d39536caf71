"""The crimson back: an engine-turned field with a compass medallion."""

import math

from ..curves import Curve, polar, polyline, steps
from ..ornament import LEAF, blossom, frond, guilloche, palmette
from ..style import CREAM, DARK_GOLD, DARK_RED, GOLD, PALE_GOLD
from ..suits import pip
from ..svg import disc, faded, fill, glow, line, mirrored, place, radial, shape
from .mount import FIELD, FIELD_X, FIELD_Y, border, mounted

CRIMSON = "#a3182a"
_DEEP = "#650c19"


def _lattice() -> str:
    """Ogee cells, each a nest of fine waves around a small flower."""
    cell_width, cell_height = 48.5, 73.5
    body = ""
    for column in range(-4, 5):
        for swing, width, colour in ((0.5, 1.5, PALE_GOLD), (0.4, 0.6, CREAM), (0.31, 0.6, "#e0868a")):
            wave = polyline(complex(cell_width * (column + swing * math.cos(math.tau * (t - 0.5) * 8)),
                                    cell_height * (t - 0.5) * 8) for t in steps(240))
            body += mirrored(line(wave, width, colour))
        for row in range(-8, 9):
            body += place(blossom(4, CREAM, CRIMSON), column * cell_width, row * cell_height / 2, 0.72)
            body += disc((column + 0.5) * cell_width, (row + 0.5) * cell_height / 2, 2.4, PALE_GOLD)
    return body


def _border() -> str:
    link = (line("M-10,0 C-5,-10 5,-10 10,0 C5,10 -5,10 -10,0Z", 1.2, PALE_GOLD)
            + line("M-10,-7.5 C-3,-7 3,7 10,7.5 M-10,7.5 C-3,7 3,-7 10,-7.5", 0.8, CREAM) + disc(0, 0, 2, CREAM))
    return border(link, 20, disc(0, 0, 12, _DEEP, 1.2, PALE_GOLD) + blossom(8, CREAM, CRIMSON))


def star() -> str:
    """The compass star of radius 66 at the centre of the back."""
    ray = shape("M0,0 L-11,-24 L0,-66Z", GOLD, 0.9, _DEEP) + shape("M0,0 L11,-24 L0,-66Z", CRIMSON, 0.9, _DEEP)
    return (radial(place(ray, scale=0.74), 8, 22.5) + radial(ray, 4, 45) + radial(ray, 4)
            + disc(0, 0, 13, _DEEP, 1.6, GOLD) + radial(place(fill(LEAF, CREAM), scale=0.52), 8))


def _medallion() -> str:
    rim = polar(lambda angle: 130 + 7 * abs(math.cos(12 * angle)))
    return (shape(rim, _DEEP, 9, _DEEP) + line(rim, 2.4, PALE_GOLD) + guilloche(92, 127, 12, 6, PALE_GOLD, 1)
            + disc(0, 0, 88, DARK_RED, 2, PALE_GOLD) + radial(disc(0, -81, 2.4, CREAM), 56)
            + disc(0, 0, 73, CREAM, 2.5, GOLD) + disc(0, 0, 68, "none", 0.9, CRIMSON)
            + guilloche(30, 66, 8, 4, DARK_GOLD, 0.7)
            + star())


def _finial() -> str:
    plate = "M0,-256 C12,-230 46,-228 50,-200 C84,-200 100,-160 80,-100 L-80,-100 C-100,-160 -84,-200 -50,-200 " \
            "C-46,-228 -12,-230 0,-256Z"
    stem = Curve("M20,-146 C44,-142 62,-152 58,-176")
    pair = place(frond(PALE_GOLD), turn=100) + place(frond(PALE_GOLD), turn=76, flip=True)
    spray = (line(polyline(stem.beside(0)), 1.3, PALE_GOLD) + stem.repeat(pair, 14, 0.72)
             + stem.carry(place(fill(LEAF, PALE_GOLD), turn=90), 1, 0.8))
    return (shape(plate, _DEEP, 9, _DEEP) + line(plate, 2.2, PALE_GOLD) + mirrored(spray)
            + pip("s", 0, -188, 76, CREAM) + place(palmette(CRIMSON), 0, -180, 0.95))


def _spandrel() -> str:
    fan = (disc(0, 0, 74, _DEEP) + disc(0, 0, 70, "none", 2, PALE_GOLD) + radial(disc(0, -63, 1.8, CREAM), 52)
           + place(place(palmette(CREAM), 0, -23, 0.88), turn=-45) + disc(0, 0, 56, "none", 1, PALE_GOLD))
    return place(fan, FIELD_X, FIELD_Y)


def back() -> str:
    pattern = (glow(FIELD, (0.3, "#b51e30", 1), (1, "#8f1424", 1)) + faded(_lattice(), 0.85)
               + radial(mirrored(_spandrel()) + _finial(), 2) + _medallion())
    return mounted(pattern, _border(), DARK_RED, PALE_GOLD)
