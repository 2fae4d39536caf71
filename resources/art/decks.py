"""The styles in which the faces are drawn."""

from collections.abc import Mapping
from dataclasses import dataclass

from .style import FOUR_SUIT_COLOURS, SUIT_COLOURS


@dataclass(frozen=True)
class Index:
    centre_x: float
    top: float
    rank_height: float
    rank_max_width: float
    gap: float
    suit_height: float


# Hands overlap, so the index has to stay inside x < 110 and y < 220, and the large one inside x < 168 and y < 335.
_INDEX = Index(centre_x=62, top=28, rank_height=96, rank_max_width=88, gap=14, suit_height=76)
_LARGE_INDEX = Index(centre_x=90, top=26, rank_height=154, rank_max_width=141, gap=19, suit_height=118)


@dataclass(frozen=True)
class Deck:
    folder: str
    suits: str
    colours: Mapping[str, str]
    large: bool = False

    @property
    def index(self) -> Index:
        return _LARGE_INDEX if self.large else _INDEX

    def accent(self, suit: str, usual: str) -> str:
        """The colour of a frame or a clasp. A recoloured suit lends its own, so that the card is known at a glance."""
        return usual if self.colours[suit] == SUIT_COLOURS[suit] else self.colours[suit]


# Four colours leave spades and hearts as they are, so the program takes those from the two-colour decks.
DECKS = (
    Deck("cards", "shdc", SUIT_COLOURS),
    Deck("cards/four-colour", "dc", FOUR_SUIT_COLOURS),
    Deck("cards/large", "shdc", SUIT_COLOURS, large=True),
    Deck("cards/large-four-colour", "dc", FOUR_SUIT_COLOURS, large=True),
)
