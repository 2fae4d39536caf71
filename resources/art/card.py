"""The card stock, the corner indices and the pip layouts."""

from . import style
from .glyphs import lettering
from .style import CARD_HEIGHT, CARD_WIDTH, CENTRE_X, CENTRE_Y, CORNER_RADIUS
from .suits import pip
from .svg import box, double_headed, place, shape

_PIP_HEIGHT = 99
_COLUMN_OFFSET = 80
_ROW_REACH = 234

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


def inset(margin: float, radius: float) -> str:
    return box(margin, margin, CARD_WIDTH - 2 * margin, CARD_HEIGHT - 2 * margin, radius)


def stock(colour: str = style.PAPER) -> str:
    edge = 3
    return shape(inset(edge / 2, CORNER_RADIUS - edge / 2), colour, edge, style.CARD_EDGE)


def index(rank: str, suit: str) -> str:
    height = style.INDEX_RANK_HEIGHT
    character = lettering(rank, style.SUIT_COLOURS[suit], height, style.INDEX_RANK_MAX_WIDTH)
    suit_y = style.INDEX_TOP + height + style.INDEX_GAP + style.INDEX_SUIT_HEIGHT / 2
    return (place(character, style.INDEX_CENTRE_X, style.INDEX_TOP + height / 2)
            + pip(suit, style.INDEX_CENTRE_X, suit_y, style.INDEX_SUIT_HEIGHT))


def face(rank: str, suit: str, picture: str) -> str:
    return stock() + picture + double_headed(index(rank, suit))


def pips(rank: str, suit: str) -> str:
    outer, middle = _LAYOUTS[rank]
    return "".join(
        pip(suit, CENTRE_X + column * _COLUMN_OFFSET, CENTRE_Y + row * _ROW_REACH, _PIP_HEIGHT, turn=180 * (row > 0))
        for column, rows in ((-1, outer), (0, middle), (1, outer)) for row in rows)
