"""The application icon: the hole card tucked under an ace of spades, on a felt tile."""

from .backs.crimson import CRIMSON, star
from .glyphs import lettering
from .ornament import palmette
from .style import CREAM, DARK_GOLD, GOLD, INK, PALE_GOLD, PAPER
from .suits import pip
from .svg import box, clipped, disc, faded, fill, glow, line, oval, place, radial, shape, sweep

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)
CANVAS = 256

_FELT = "#146b41"
_PIXEL_SPADE = "M10,5 L13,8.4 V10.4 L12.4,11 H10.8 V12 L12,13 H8 L9.2,12 V11 H7.6 L7,10.4 V8.4Z"
_CARD = box(-56, -78, 112, 156, 10)


def _shadow() -> str:
    # Stacked outlines stand in for a blur, which not every icon renderer has.
    return "".join(faded(place(shape(_CARD, INK, spread), 0, 2.5), 0.06) for spread in (1, 3, 5, 8, 11))


def _hole_card(fine: bool) -> str:
    panel = box(-48, -70, 96, 140, 5)
    gap = 14 if fine else 28
    lattice = "".join(f"M{x - 60},-80 l120,160 M{x + 60},-80 l-120,160 " for x in range(-112, 113, gap))
    body = fill(_CARD, CREAM) + fill(panel, CRIMSON)
    body += faded(clipped(line(lattice, 1 if fine else 2.6, PALE_GOLD), box(-43, -65, 86, 130, 2)), 0.8)
    if fine:
        body += (line(box(-43, -65, 86, 130, 2), 1.4, PALE_GOLD) + disc(0, 0, 33, CRIMSON, 1.4, PALE_GOLD)
                 + radial(disc(0, -29, 1.1, CREAM), 36) + disc(0, 0, 25, CREAM) + place(star(), scale=0.36))
    return body


def _ace(fine: bool) -> str:
    if not fine:
        return fill(_CARD, PAPER) + pip("s", 0, 0, 102)
    corner = place(lettering("A", INK, 22, 22), -39, -58)
    return (sweep(_CARD, (0.4, 1), (0, "#ffffff", 1), (1, "#f5eedc", 1)) + radial(corner, 2) + pip("s", 0, 0, 88)
            + place(palmette(GOLD), 0, 9, 1.1))


def _pixel_fitted(size: int) -> str:
    """Upright cards with edges on whole pixels, since tilted ones blur at these sizes."""
    def cell(left: int, top: int, right: int, bottom: int, grow: int, radius: float, colour: str) -> str:
        x0, y0, x1, y1 = (int(edge * size / 16) for edge in (left, top, right, bottom))
        return fill(box(x0 - grow, y0 - grow, x1 - x0 + 2 * grow, y1 - y0 + 2 * grow, radius), colour)
    unit = size / 16
    spade = fill(_PIXEL_SPADE, INK) if size == 16 else pip("s", 10 * unit, 9 * unit, 7.4 * unit)
    body = (cell(0, 0, 16, 16, 0, 3.2 * unit, GOLD) + cell(0, 0, 16, 16, -1, 3.2 * unit - 1, _FELT)
            + cell(2, 2, 10, 12, 0, unit, CREAM) + cell(2, 2, 10, 12, -1, 0.4 * unit, "#c01c30")
            + faded(cell(6, 4, 14, 14, 1, unit + 1, INK), 0.35) + cell(6, 4, 14, 14, 0, unit, PAPER) + spade)
    return place(body, scale=CANVAS / size)


def cards(fine: bool) -> str:
    return place(_shadow() + _hole_card(fine), 99, 121, 1, -14) + place(_shadow() + _ace(fine), 153, 135, 1, 9)


def icon(size: int) -> str:
    if size <= 32:
        return _pixel_fitted(size)
    fine = size > 64
    felt = box(15, 15, 226, 226, 45)
    tile = (sweep(box(8, 8, 240, 240, 52), (0.7, 1), (0, PALE_GOLD, 1), (0.4, GOLD, 1), (1, DARK_GOLD, 1))
            + clipped(glow(oval(128, 96, 210, 210), (0, "#21945b", 1), (0.5, _FELT, 1), (1, "#08381f", 1))
                      + faded(line(felt, 4, INK), 0.35), felt))
    return tile + cards(fine)
