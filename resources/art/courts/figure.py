"""Joins a half figure to its upside-down twin and frames them."""

import math
from dataclasses import dataclass

from ..curves import Curve, flatten, polar, polyline
from ..decks import Deck
from ..panel import notched, panel
from ..style import CENTRE_X, CENTRE_Y, GOLD, NAVY, PALE_GOLD, PAPER
from ..suits import pip
from ..svg import clipped, disc, double_headed, place, radial, shape
from .faces import neck
from .robes import Wardrobe, necklace
from .textiles import Trim, cast_shadow

# Seams run through the centre of the card and are the same either way up.
SWEEP = "M-240,-44 C-150,-64 -90,-24 0,0 C90,24 150,64 240,44"
SLANT = "M-240,-72 L240,72"
BOW = "M-240,-14 C-170,-62 -80,-26 0,0 C80,26 170,62 240,14"
WAVE = "M-240,-84 C-170,0 -90,16 0,0 C90,-16 170,0 240,84"

_NOTCH = complex(124, 234)


@dataclass(frozen=True)
class Figure:
    """Every part is drawn looking left, with the arm on the right of the card; the flags reflect them."""
    wardrobe: Wardrobe
    robe: str
    head: str
    arm: str
    seam: str
    sash: Trim
    behind_head: str = ""
    behind_all: str = ""
    lady: bool = False
    looks_right: bool = False
    arm_on_left: bool = False


def person(figure: Figure) -> str:
    def at_head(body: str) -> str:
        return place(body, -4, 141, 1.1) if figure.lady else place(body, -4, 146, 1.13)
    # Lower shoulders give a lady a longer neck.
    robe = place(figure.robe, 0, 6) + necklace(figure.wardrobe.stone) if figure.lady else figure.robe
    return figure.behind_all + at_head(figure.behind_head + neck(figure.lady)) + robe + at_head(figure.head)


def _half(figure: Figure, suit: str, colour: str) -> str:
    # The index takes room on the left, so an arm on that side pushes the figure further over.
    on_left = figure.arm_on_left
    body = (place(person(figure), -38 if on_left else 16, flip=figure.looks_right != on_left)
            + (place(figure.arm, 73, 288) if on_left else place(figure.arm, 142, 286)))
    above_seam = polyline([point + CENTRE_Y * 1j for point in flatten(figure.seam)] + [240, -240]) + "Z"
    emblem = pip(suit, 428, 78, 62, colour) if on_left else pip(suit, 162, 72, 52, colour)
    return emblem + place(clipped(body, above_seam), CENTRE_X, flip=on_left)


def clasp(colour: str, suit: str) -> str:
    return (shape(polar(lambda angle: 27 + 4.5 * abs(math.cos(6 * angle))), GOLD)
            + radial(disc(26, 0, 2.3, PAPER, 0.8), 12)
            + disc(0, 0, 21, colour, 1.4) + radial(pip(suit, 0, -10.5, 14, PAPER), 4) + disc(0, 0, 2.2, PALE_GOLD))


def framed(figure: Figure, suit: str, deck: Deck) -> str:
    # Only half of the sash is drawn, since a trim such as chevrons is not the same either way up.
    sash = cast_shadow(Curve(figure.seam).outline(30)) + figure.sash.band(figure.seam, 30)
    half_sash = place(clipped(sash, "M0,-200 H250 V200 H0Z"), CENTRE_X, CENTRE_Y, flip=figure.arm_on_left)
    picture = (double_headed(_half(figure, suit, deck.colours[suit])) + double_headed(half_sash)
               + place(clasp(deck.accent(suit, figure.wardrobe.stone), suit), CENTRE_X, CENTRE_Y))
    return panel(notched(_NOTCH), deck.accent(suit, NAVY), picture)
