"""The twelve court cards."""

from ..decks import Deck
from .cast import cast
from .figure import framed
from .stepped import stepped


def court(rank: str, suit: str, deck: Deck) -> str:
    figure = cast(rank + suit, deck.colours[suit])
    return stepped(figure, suit, deck) if deck.large else framed(figure, suit, deck)
