"""The aces: a filigree spade above the maker's ribbon, and one large inlaid pip for the other suits."""

from .curves import Curve, brush
from .glyphs import glyph
from .ornament import LEAF, blossom, palmette, scroll
from .style import CENTRE_X, CENTRE_Y, DARK_GOLD, GOLD, INK, PALE_GOLD, PAPER, RED, SUIT_COLOURS
from .suits import SUIT_PATHS, pip
from .svg import clipped, disc, fill, line, mirrored, place, radial, shape

_SPADE_SCALE = 3.8
_BLADE_EDGE = "M0,-156 C24,-122 64,-88 100,-51 C127,-23 144,4 144,38 C144,78 117,103 84,103 C52,103 30,86 20,58"


def _inlaid(suit: str) -> str:
    """The pip with a hairline inside its edge and another around it."""
    path, colour = SUIT_PATHS[suit], SUIT_COLOURS[suit]
    halo = line(path, 4.4, DARK_GOLD) + line(path, 3.5, PAPER)
    return halo + fill(path, colour) + clipped(line(path, 4.2, PALE_GOLD) + line(path, 3.4, colour), path)


def _filigree() -> str:
    volute = scroll(PALE_GOLD, INK)
    half = (Curve(_BLADE_EDGE).repeat(disc(0, 0, 1.9, PALE_GOLD), 8)
            + place(volute, 90, 46, 1.55, 205, True) + place(volute, 66, -34, 0.98, 100)
            + place(volute, 25, -78, 0.72, 10, True) + place(palmette(PALE_GOLD), 100, -8, 0.55, 60))
    boss = (disc(0, 0, 41, INK, 1.6, PALE_GOLD) + radial(disc(0, -36, 1.7, PALE_GOLD), 32)
            + disc(0, 0, 31, RED, 1.6, PALE_GOLD) + place(blossom(8, GOLD, RED, 0.3), scale=2.65, turn=22.5)
            + place(blossom(8, PAPER, RED, 0.4), scale=1.9))
    return (mirrored(half) + place(boss, 0, 4) + place(palmette(PALE_GOLD), 0, -104, 1.05)
            + place(palmette(PALE_GOLD), 0, 174, 1.05))


def _laurel() -> str:
    stem = "M30,196 C70,196 132,178 160,122"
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


def ace(suit: str) -> str:
    if suit != "s":
        wreath = radial(disc(0, -27, 1.6, PALE_GOLD), 24) + disc(0, 0, 22, "none", 1.2, PALE_GOLD)
        centre = place(wreath + pip(suit, 0, 0, 26, PALE_GOLD), 0, -6 * (suit != "d"))
        return place(place(_inlaid(suit), scale=2.3) + centre, CENTRE_X, CENTRE_Y)
    spade = place(_inlaid(suit), scale=_SPADE_SCALE) + _filigree()
    return place(mirrored(_laurel()) + spade + place(_crown(), 0, -206) + place(_ribbon(), 0, 228),
                 CENTRE_X, CENTRE_Y - 14, 0.94)
