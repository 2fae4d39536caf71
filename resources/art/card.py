"""The card stock and the corner indices."""

from . import style
from .decks import Deck
from .glyphs import lettering
from .style import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS
from .suits import pip
from .svg import box, double_headed, place, shape


def inset(margin: float, radius: float) -> str:
    return box(margin, margin, CARD_WIDTH - 2 * margin, CARD_HEIGHT - 2 * margin, radius)


def stock(colour: str = style.PAPER) -> str:
    edge = 3
    return shape(inset(edge / 2, CORNER_RADIUS - edge / 2), colour, edge, style.CARD_EDGE)


def index(rank: str, suit: str, deck: Deck) -> str:
    size, colour = deck.index, deck.colours[suit]
    character = lettering(rank, colour, size.rank_height, size.rank_max_width)
    suit_y = size.top + size.rank_height + size.gap + size.suit_height / 2
    return (place(character, size.centre_x, size.top + size.rank_height / 2)
            + pip(suit, size.centre_x, suit_y, size.suit_height, colour))


def face(rank: str, suit: str, deck: Deck, picture: str) -> str:
    return stock() + picture + double_headed(index(rank, suit, deck))
