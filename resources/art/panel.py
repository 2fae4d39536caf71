"""The tinted panels that keep a picture apart from the indices."""

from .curves import brush, flatten, polyline
from .decks import Deck
from .ornament import palmette
from .style import CARD_HEIGHT, CARD_WIDTH, CENTRE_X, CENTRE_Y, DARK_GOLD, NAVY
from .svg import clipped, fill, line, mirrored, place, radial

_BACKDROP = "#fbf3dd"
_MARGIN = 28


def panel(outline: str, edge: str, picture: str = "") -> str:
    hairline = line(outline, 11.5, DARK_GOLD) + line(outline, 9.5, _BACKDROP)
    return fill(outline, _BACKDROP) + clipped(hairline + picture, outline) + line(outline, 2.4, edge)


def notched(notch: complex) -> str:
    """An outline that fills the card, with two corners cut away for the indices."""
    x, y, near = notch.real, notch.imag, _MARGIN
    right = CARD_WIDTH - near
    half = flatten(f"M{near},{y + 14} Q{near},{y} {near + 14},{y} L{x - 24},{y} Q{x},{y} {x},{y - 24} L{x},{near + 14} "
                   f"Q{x},{near} {x + 14},{near} L{right - 14},{near} Q{right},{near} {right},{near + 14}")
    return polyline(half + [complex(CARD_WIDTH, CARD_HEIGHT) - point for point in half]) + "Z"


def cartouche(suit: str, deck: Deck) -> str:
    """The narrow panel that fits between two large indices."""
    quarter = flatten("M0,-270 C10,-248 50,-258 56,-236 Q74,-236 74,-218 L74,0")
    half = quarter + [point.conjugate() for point in reversed(quarter)]
    outline = polyline(half + [-point for point in half]) + "Z"
    curl = brush("M4,0 C20,-2 28,-8 42,-4 C52,0 50,11 42,10 C37,9 37,3 42,3", 3.2, DARK_GOLD)
    finial = place(mirrored(curl) + place(palmette(DARK_GOLD), 0, -2, 1.15), 0, -278)
    return place(panel(outline, deck.accent(suit, NAVY)) + radial(finial, 2), CENTRE_X, CENTRE_Y)
