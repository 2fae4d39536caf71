"""The pip layouts of the twos to the tens."""

from .decks import Deck
from .panel import cartouche
from .style import CENTRE_X, CENTRE_Y
from .suits import pip

# Rows run from -1 at the top to 1 at the bottom: first those of the two outer columns, then those of the middle one.
_LAYOUTS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "T": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def _laid_out(rank: str, suit: str, colour: str, height: float, offset: float, reach: float) -> str:
    outer, middle = _LAYOUTS[rank]
    return "".join(
        pip(suit, CENTRE_X + column * offset, CENTRE_Y + row * reach, height, colour, 180 * (row > 0))
        for column, rows in ((-1, outer), (0, middle), (1, outer)) for row in rows)


def pips(rank: str, suit: str, deck: Deck) -> str:
    colour = deck.colours[suit]
    if not deck.large:
        return _laid_out(rank, suit, colour, height=99, offset=80, reach=234)
    # The two and the three have a single column, which leaves room for larger pips.
    height = 59 if _LAYOUTS[rank][0] else 88
    return cartouche(suit, deck) + _laid_out(rank, suit, colour, height, offset=32, reach=220 - height / 2)
