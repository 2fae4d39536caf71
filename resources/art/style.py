"""The colours and measurements that the whole deck shares."""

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

CARD_WIDTH = 500
CARD_HEIGHT = 700
CORNER_RADIUS = 30
CENTRE_X = CARD_WIDTH / 2
CENTRE_Y = CARD_HEIGHT / 2

# Hands overlap, so the index has to stay inside x < 110 and y < 220.
INDEX_CENTRE_X = 62
INDEX_TOP = 28
INDEX_RANK_HEIGHT = 96
INDEX_RANK_MAX_WIDTH = 88
INDEX_SUIT_HEIGHT = 76
INDEX_GAP = 14
