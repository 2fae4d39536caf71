"""Patterned cloths that fill a panel, and trims that run along a path."""

from dataclasses import dataclass

from ..curves import Curve, brush, flatten, polyline, spiral, steps
from ..ornament import LEAF, LOZENGE, blossom, ermine_spot, fleur, palmette, pearl
from ..style import GOLD, PALE_GOLD, PAPER
from ..suits import pip
from ..svg import clipped, disc, faded, fill, line, mirrored, oval, place, radial, shape


def cast_shadow(outline: str) -> str:
    """Lifts one layer of clothing off the next."""
    return faded(line(outline, 7), 0.2)


@dataclass(frozen=True)
class Cloth:
    ground: str
    motif: str
    width: float
    height: float

    def panel(self, outline: str, turn: float = 0) -> str:
        """The motif in half-dropped rows, with the grain turned about the middle of the panel."""
        points = flatten(outline)
        xs, ys = [point.real for point in points], [point.imag for point in points]
        low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
        middle, reach = (low + high) / 2, abs(high - low) / 2
        columns, rows = int(reach / self.width) + 1, int(reach / self.height) + 1
        weave = "".join(place(self.motif, (column + row % 2 / 2) * self.width, row * self.height)
                        for row in range(-rows, rows + 1) for column in range(-columns - 1, columns + 1))
        return (fill(outline, self.ground) + clipped(place(weave, middle.real, middle.imag, turn=turn), outline)
                + line(outline, 2))


def damask(ground: str, thread: str) -> Cloth:
    ogee = mirrored(line("M0,-30 C0,-16 22,-16 22,0 C22,16 0,16 0,30", 1.5, thread))
    return Cloth(ground, ogee + place(palmette(thread), 0, 8, 0.78), 44, 30)


def lilies(ground: str, thread: str) -> Cloth:
    return Cloth(ground, place(fleur(thread), scale=0.95) + disc(17, 0, 1.6, PAPER), 34, 24)


def trellis(ground: str, thread: str, flower: str) -> Cloth:
    bars = line("M-15,0 L0,-19 L15,0", 1.7, thread) + disc(-15, 0, 2.4, thread)
    return Cloth(ground, bars + place(blossom(4, flower, ground), scale=0.72), 30, 19)


def roses(ground: str, petal: str, leaf: str) -> Cloth:
    sprig = radial(place(fill(LEAF, leaf), 0, -9, 0.42), 5, 36) + blossom(5, petal, ground)
    return Cloth(ground, sprig + disc(21, 0, 1.7, petal), 42, 28)


def scales(ground: str, thread: str) -> Cloth:
    arcs = line("M-12,0 C-12,16 12,16 12,0", 1.6, thread) + line("M-7,2 C-6,9.5 6,9.5 7,2", 0.8, thread)
    return Cloth(ground, arcs + disc(0, 2.6, 1.9, thread), 24, 12)


def harlequin(ground: str, lozenge: str, dot: str) -> Cloth:
    # Rows are half-dropped, so each motif carries two lozenges and the rows between stay in the ground colour.
    pair = "".join(shape(f"M{x},{y - 15} l11,15 l-11,15 l-11,-15Z", lozenge, 1) + disc(x, y, 2.4, dot)
                   for x, y in ((0, 0), (0, 30)))
    return Cloth(ground, pair, 22, 60)


def emblems(ground: str, thread: str, suit: str) -> Cloth:
    return Cloth(ground, line("M-16,0 L0,-20 L16,0", 1, thread) + pip(suit, 0, 0, 17, thread), 32, 20)


ERMINE = Cloth(PAPER, ermine_spot(), 28, 19)


def pleats(first: str, last: str, colours: tuple[str, ...], count: int) -> str:
    """Stripes that fan from one edge to the other."""
    a, b = Curve(first), Curve(last)
    seams = [[a.at(t) + (b.at(t) - a.at(t)) * blend for t in steps(30)] for blend in steps(count)]
    return "".join(shape(polyline(seams[step] + seams[step + 1][::-1]) + "Z", colours[step % len(colours)], 1.1)
                   for step in range(count))


@dataclass(frozen=True)
class Trim:
    """The motif is drawn for a band 20 units wide that runs along x."""
    ground: str
    motif: str
    spacing: float
    piping: str = GOLD

    def band(self, path: str, width: float) -> str:
        curve, scale = Curve(path), width / 27
        outline = curve.outline(width)
        return (shape(outline, self.piping, 1.6)
                + shape(curve.outline(20 * scale), self.ground, 0.8)
                + clipped(curve.repeat(self.motif, self.spacing * scale, scale), outline))


def jewelled(stone: str) -> Trim:
    gem = shape(oval(-5, 0, 8, 6.2), stone, 1.1) + faded(brush("M-10,-1 Q-8,-4 -3,-3.6", 1.8, PAPER), 0.8)
    return Trim(GOLD, gem + disc(9, 0, 3.4, PAPER, 0.9), 28, PALE_GOLD)


def vine(ground: str, thread: str) -> Trim:
    tendril = line(spiral(6.5, 1.4, 1.3), 1.4, thread) + brush("M6.5,0 C6,-5 10,-8 14,-7", 2.4, thread)
    return Trim(ground, place(tendril, -8) + place(tendril, 8, 0, turn=180, flip=True), 32)


def chevrons(ground: str, thread: str) -> Trim:
    return Trim(ground, shape("M-6,-10 L0,0 L-6,10 L0,10 L6,0 L0,-10Z", thread, 0.8), 12)


def lozenges(ground: str, thread: str) -> Trim:
    corners = disc(10, -5.5, 1.5, thread) + disc(10, 5.5, 1.5, thread)
    return Trim(ground, place(fill(LOZENGE, thread), turn=90) + disc(0, 0, 2.4, ground) + corners, 20)


def daisies(ground: str, petal: str) -> Trim:
    return Trim(ground, place(blossom(6, petal, ground), scale=0.75) + disc(10.5, 0, 1.5, petal), 21)


def beads(ground: str) -> Trim:
    return Trim(ground, pearl(0, 0, 6), 15)


def dentils(ground: str, tooth: str) -> Trim:
    return Trim(ground, fill("M-7,10 L0,-9 L7,10Z", tooth) + disc(7, -4.5, 1.7, tooth), 14)


FUR = Trim(PAPER, place(ermine_spot(), -6, -3.5, 0.62, -90) + place(ermine_spot(), 6, 3.5, 0.62, -90), 24)
