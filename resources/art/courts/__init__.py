"""The twelve court cards."""

from .cast import CAST
from .figure import framed


def court(rank: str, suit: str) -> str:
    return framed(CAST[rank + suit](), suit)
