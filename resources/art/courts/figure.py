"""Joins a half figure to its upside-down twin and frames them."""

from dataclasses import dataclass

from ..curves import flatten, polyline
from ..ornament import blossom
from ..style import CARD_HEIGHT, CARD_WIDTH, CENTRE_X, CENTRE_Y, DARK_GOLD, GOLD, NAVY, PAPER
from ..suits import pip
from ..svg import clipped, disc, double_headed, fill, line, place, radial
from .robes import Wardrobe
from .textiles import Trim

# Seams run through the centre of the card and are the same either way up.
SWEEP = "M-240,-44 C-150,-64 -90,-24 0,0 C90,24 150,64 240,44"
SLANT = "M-240,-72 L240,72"
WAVE = "M-240,-84 C-170,0 -90,16 0,0 C90,-16 170,0 240,84"

_BACKDROP = "#fbf3dd"
_HEAD_SCALE = 1.14
_HEAD_Y = 147
_MARGIN = 28
_NOTCH = complex(124, 234)


@dataclass(frozen=True)
class Figure:
    """The head is drawn looking left, and the arm on the right of the card."""
    wardrobe: Wardrobe
    robe: str
    behind_head: str
    neck: str
    head: str
    arm: str
    seam: str
    sash: Trim
    looks_right: bool = False
    behind_all: str = ""
    over_neck: str = ""


def _frame() -> str:
    """A panel with two corners cut away for the indices."""
    x, y, near = _NOTCH.real, _NOTCH.imag, _MARGIN
    right = CARD_WIDTH - near
    half = flatten(f"M{near},{y + 14} Q{near},{y} {near + 14},{y} L{x - 24},{y} Q{x},{y} {x},{y - 24} L{x},{near + 14} "
                   f"Q{x},{near} {x + 14},{near} L{right - 14},{near} Q{right},{near} {right},{near + 14}")
    return polyline(half + [complex(CARD_WIDTH, CARD_HEIGHT) - point for point in half]) + "Z"


def _half(figure: Figure, suit: str) -> str:
    def at_head(body: str) -> str:
        return place(body, -4, _HEAD_Y, _HEAD_SCALE)
    person = (figure.behind_all + at_head(figure.behind_head) + at_head(figure.neck) + figure.robe + figure.over_neck
              + at_head(figure.head))
    above_seam = polyline([point + CENTRE_Y * 1j for point in flatten(figure.seam)] + [240, -240]) + "Z"
    body = place(person, 6, flip=figure.looks_right) + place(figure.arm, 140, 286)
    return pip(suit, 160, 70, 48) + place(clipped(body, above_seam), CENTRE_X)


def _clasp(colour: str, suit: str) -> str:
    return (place(blossom(12, GOLD, GOLD, 0.45), scale=3.2, turn=15) + disc(0, 0, 21, colour, 1.6)
            + radial(pip(suit, 0, -10.5, 14, PAPER), 4) + disc(0, 0, 2.2, GOLD))


def framed(figure: Figure, suit: str) -> str:
    frame = _frame()
    girdle = figure.sash.band(figure.seam, 30) + _clasp(figure.wardrobe.stone, suit)
    picture = double_headed(_half(figure, suit)) + place(girdle, CENTRE_X, CENTRE_Y)
    return (fill(frame, _BACKDROP) + clipped(line(frame, 11.5, DARK_GOLD) + line(frame, 9.5, _BACKDROP) + picture, frame)
            + line(frame, 2.4, NAVY))
