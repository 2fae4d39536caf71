"""The colours and measurements that every deck shares."""

PAPER = "#fffdf6"
CREAM = "#f8efd6"
CARD_EDGE = "#9d9a92"
INK = "#17151c"
RED = "#c4202c"
DARK_RED = "#86121f"
NAVY = "#1d3566"
BLUE = "#4a78b5"
GOLD = "#eab83f"
PALE_GOLD = "#f8dd8c"
DARK_GOLD = "#b07f22"
GREEN = "#2c7358"

SUIT_COLOURS = {"s": INK, "h": RED, "d": RED, "c": INK}
# About as light as a contrast of 5.7:1 on the paper allows, since darker ones pass for black on a small card.
FOUR_SUIT_COLOURS = {**SUIT_COLOURS, "d": "#0f5bd4", "c": "#047434"}

CARD_WIDTH = 500
CARD_HEIGHT = 700
CORNER_RADIUS = 30
CENTRE_X = CARD_WIDTH / 2
CENTRE_Y = CARD_HEIGHT / 2
