"""The aces: a filigree spade above the maker's ribbon, and one large inlaid pip for the other suits."""

from .curves import Curve, brush
from .decks import Deck
from .glyphs import glyph
from .ornament import LEAF, frond, palmette, scroll
from .style import CENTRE_X, CENTRE_Y, DARK_GOLD, GOLD, INK, PALE_GOLD, PAPER, RED
from .suits import SUIT_PATHS
from .svg import clipped, disc, fill, line, mirrored, place, radial, shape

_SPADE_SCALE = 3.8
_ROSETTE_SPOTS = {"h": ((0, 0, 1.2),), "d": ((0, 0, 1.3),), "c": ((0, -76, 0.9), (-68, 24, 0.9), (68, 24, 0.9))}
_BLADE_EDGE = "M3,-152 C26,-121 64,-88 100,-51 C127,-23 144,4 144,38 C144,78 117,103 84,103 C52,103 30,86 20,58"


def _inlaid(suit: str, colour: str) -> str:
    """The pip with a hairline inside its edge and another around it."""
    path = SUIT_PATHS[suit]
    halo = line(path, 4.4, DARK_GOLD) + line(path, 3.5, PAPER)
    return halo + fill(path, colour) + clipped(line(path, 4.2, PALE_GOLD) + line(path, 3.4, colour), path)


def _filigree() -> str:
    volute = scroll(PALE_GOLD, INK)
    stems = brush("M0,54 C24,58 42,52 48,36 M50,30 C52,14 62,2 76,-9 M50,-32 C48,-44 46,-54 40,-62", 3.2, PALE_GOLD)
    fronds = "".join(place(frond(PALE_GOLD), x, y, size, turn, flip) for x, y, size, turn, flip in (
        (92, 2, 1.15, 50, False), (90, 0, 1.05, 30, True), (38, 50, 1.15, 165, False),
        (48, -58, 0.85, 10, True), (3, -42, 0.9, 30, False), (24, -40, 0.7, 60, False)))
    half = (Curve(_BLADE_EDGE).repeat(disc(0, 0, 1.9, PALE_GOLD), 8) + stems + fronds
            + place(volute, 90, 49, 2.15, 195) + place(volute, 71, -31, 1.15, -100, True)
            + place(volute, 24, -78, 1.02, 50))
    boss = (disc(0, 0, 41, INK, 1.6, PALE_GOLD) + radial(disc(0, -36, 1.7, PALE_GOLD), 32)
            + disc(0, 0, 31, RED, 1.6, PALE_GOLD) + radial(place(fill(LEAF, GOLD), 0, -15, 0.7), 8, 22.5)
            + radial(place(fill(LEAF, PAPER), 0, -4, 1.2), 8) + disc(0, 0, 5.5, GOLD, 1.4, RED))
    return (mirrored(half) + place(boss, 0, 4) + place(palmette(PALE_GOLD), 0, -106, 1.05)
            + place(palmette(PALE_GOLD), 0, 172, 1.05))


def _laurel() -> str:
    stem = "M84,188 C116,182 146,160 162,118"
    leaves = "".join(place(shape(LEAF, GOLD, 0.9), turn=turn) for turn in (55, 125))
    return line(stem, 1.6) + Curve(stem).repeat(leaves, 17, 1.05) + Curve(stem).carry(
        place(shape(LEAF, GOLD, 0.9), turn=90), 1)


def _ribbon() -> str:
    middle = Curve("M-118,0 Q0,36 118,0")
    tail = (shape("M104,0 L150,-14 L140,6 L160,18 L112,34Z", RED) + shape("M112,34 L122,17 L106,20Z", INK))
    body = mirrored(place(tail, -12, 0)) + shape(middle.outline(38), PAPER, 2) + line(middle.outline(31), 1, DARK_GOLD)
    size, tracking = 0.2, 34
    letters = [glyph(character, INK) for character in "HOLECARD"]
    at = (middle.length / size - sum(width + tracking for width, _ in letters) + tracking) / 2
    for width, drawing in letters:
        body += middle.carry(place(drawing, -width / 2, -50), (at + width / 2) * size / middle.length, size)
        at += width + tracking
    return body


def _crown() -> str:
    half = brush("M4,0 C20,-2 28,-14 42,-12 C52,-10 52,2 44,3 C39,3 38,-3 42,-4", 3.4, DARK_GOLD)
    return mirrored(half) + place(palmette(DARK_GOLD), 0, -4, 1.35)


def _rosette() -> str:
    return (radial(place(palmette(PALE_GOLD), 0, -19, 0.72), 4) + radial(disc(0, -36, 1.8, PALE_GOLD), 4, 45)
            + disc(0, 0, 11, "none", 1.3, PALE_GOLD) + radial(place(fill(LEAF, PAPER), scale=0.42), 8))


def ace(suit: str, deck: Deck) -> str:
    inlaid = _inlaid(suit, deck.colours[suit])
    if suit != "s":
        rosettes = "".join(place(_rosette(), *spot) for spot in _ROSETTE_SPOTS[suit])
        return place(place(inlaid, scale=2.7) + rosettes, CENTRE_X, CENTRE_Y, 0.7 if deck.large else 1)
    spade = place(inlaid, scale=_SPADE_SCALE) + _filigree()
    rise, scale = (20, 0.56) if deck.large else (12, 0.92)
    return place(mirrored(_laurel()) + spade + place(_crown(), 0, -206) + place(_ribbon(), 0, 222, 0.86),
                 CENTRE_X, CENTRE_Y - rise, scale)
