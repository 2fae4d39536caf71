"""Small motifs centred on the origin, shared by the back, the aces and the courts."""

import cmath
import math

from .curves import Curve, brush, polar, polyline, steps
from .style import GOLD, INK, PAPER
from .svg import disc, faded, fill, line, mirrored, oval, place, radial, shape

LEAF = "M0,0 C-5,-5 -5,-13 0,-20 C5,-13 5,-5 0,0Z"
LOZENGE = "M0,-10 L7,0 L0,10 L-7,0Z"


def pearl(x: float, y: float, radius: float, colour: str = PAPER) -> str:
    return disc(x, y, radius, colour, 1.1)


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    """An oval stone in a gold setting."""
    stone = (shape(oval(0, 0, 10, 12), GOLD, 1.6) + shape(oval(0, 0, 6.4, 8.4), colour, 1.2)
             + faded(brush("M-3.6,1 Q-3.8,-4.5 0.5,-5.6", 2, PAPER), 0.85))
    return place(stone, x, y, radius / 10)


def fleur(colour: str, width: float = 0) -> str:
    """A fleur-de-lis about 24 units tall."""
    side = shape("M1,3 C2,-4 6,-8 9.5,-6.5 C13,-5 12,1 8,1 C9,-2 5,-3 4,3 L4,5 C5,7 7,7 8,7 C7,10 2,9 1,5Z",
                 colour, width)
    middle = shape("M0,-14 C5,-8 4,-3 1.5,3 L2,8 L0,12 L-2,8 L-1.5,3 C-4,-3 -5,-8 0,-14Z", colour, width)
    return mirrored(side) + middle + shape("M-5,2.4 H5 V5 H-5Z", colour, width)


def blossom(petals: int, colour: str, heart: str, width: float = 0) -> str:
    """A flower of radius 10."""
    petal = shape("M0,0 C-5.5,-4 -4,-9 0,-10.5 C4,-9 5.5,-4 0,0Z", colour, width)
    return radial(petal, petals) + disc(0, 0, 2.6, heart, width)


def ermine_spot() -> str:
    tail = fill("M0,-3 C1,2 3,4 4.5,7 L1.6,6 L0,9 L-1.6,6 L-4.5,7 C-3,4 -1,2 0,-3Z", INK)
    return tail + disc(0, -7, 1.3, INK) + mirrored(disc(2.4, -4.3, 1.3, INK))


def scroll(colour: str, heart: str) -> str:
    """A leafy volute of radius 20 that starts at (20, 0) and winds clockwise around a flower."""
    path = polyline(cmath.rect(20 - 14 * t ** 2.3, t * 1.22 * math.tau) for t in steps(80))
    leaf = place(frond(colour), turn=106)
    leaves = "".join(Curve(path).carry(leaf, t, 0.56 - t * 0.32) for t in (0.02, 0.11, 0.2, 0.29, 0.38, 0.47, 0.55))
    return line(path, 1, colour) + brush(path, 1.7, colour) + leaves + place(blossom(8, colour, heart), 0, 0, 0.66)


def frond(colour: str) -> str:
    """A curved drop about 20 units long that grows upwards from the origin."""
    return fill("M0,0 C0,-7 0,-15 4,-19 C8,-22 12,-17 9,-13.5 C5,-10 2,-6 0,0Z", colour)


def guilloche(inner: float, outer: float, lobes: int, threads: int, colour: str, width: float) -> str:
    """A ring of interlaced sine waves, as a rose engine cuts them."""
    def thread(phase: float) -> str:
        return polar(lambda angle: inner + (outer - inner) * (1 + math.cos(lobes * angle + phase)) / 2)
    return "".join(line(thread(math.tau * step / threads), width, colour) for step in range(threads))


def palmette(colour: str) -> str:
    """A fan of leaves about 30 units tall that springs upwards from the origin."""
    leaves = ("M1,-2 C3,-12 6,-23 12,-23 C17,-22 15,-16 11,-14 C7,-11 3,-7 1,-2Z",
              "M2,-1 C7,-8 13,-14 18,-12 C21,-10 19,-5 15,-6 C10,-6 6,-4 2,-1Z",
              "M2,1 C7,-2 14,-4 16,0 C17,3 13,5 11,3 C9,1 6,0 2,1Z")
    return (mirrored("".join(fill(leaf, colour) for leaf in leaves))
            + fill("M0,-3 C-5,-16 -6,-24 0,-32 C6,-24 5,-16 0,-3Z", colour) + disc(0, 2, 2.4, colour))
