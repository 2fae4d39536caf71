"""The courts of the large-index decks: each half figure steps aside from its index and rests on a level sash."""

from ..decks import Deck
from ..panel import notched, panel
from ..style import CARD_WIDTH, CENTRE_X, CENTRE_Y, NAVY
from ..suits import pip
from ..svg import box, clipped, double_headed, place
from .figure import Figure, clasp, person

_SASH_WIDTH = 34
_NOTCH = complex(176, CENTRE_Y - _SASH_WIDTH / 2)
# Shrinking the whole picture to fit between the indices would leave the faces too small to enjoy.
_SCALE = 0.92


def _half(figure: Figure, suit: str, colour: str) -> str:
    # The index leaves no room for an arm on the left, so every figure holds its attribute on the right.
    body = place(person(figure), 16, flip=figure.looks_right) + place(figure.arm, 132, 280)
    above_sash = box(_NOTCH.real, 0, CARD_WIDTH, CENTRE_Y, 0)
    return pip(suit, 211, 67, 44, colour) + clipped(place(body, 288, 16, _SCALE), above_sash)


def stepped(figure: Figure, suit: str, deck: Deck) -> str:
    half_sash = place(figure.sash.band("M0,0 L240,0", _SASH_WIDTH), CENTRE_X, CENTRE_Y)
    picture = (double_headed(_half(figure, suit, deck.colours[suit])) + double_headed(half_sash)
               + place(clasp(deck.accent(suit, figure.wardrobe.stone), suit), CENTRE_X, CENTRE_Y))
    return panel(notched(_NOTCH), deck.accent(suit, NAVY), picture)
