"""Hands and what they hold. The grip is at the origin and the shaft runs up the y axis."""

from ..curves import Curve, brush
from ..ornament import LEAF, blossom, fleur, jewel, palmette, pearl
from ..style import BLUE, DARK_GOLD, GOLD, GREEN, INK, NAVY, PALE_GOLD, PAPER, RED
from ..svg import box, clipped, disc, fill, line, mirrored, oval, place, radial, shape
from .faces import CREASE, SHADE, SKIN
from .headwear import cross
from .textiles import beads, pleats

_STEEL = "#e9eef4"
_DULL_STEEL = "#a9bad1"


def _hand(outline: str, fingers: str, shading: str) -> str:
    return fill(outline, SKIN) + clipped(fill(shading, SHADE), outline) + line(outline, 1.5) + brush(fingers, 1.3)


def fist() -> str:
    thumb = shape("M24,-11 C18,-23 8,-29 -3,-29 C-11,-28 -11,-21 -4,-18Z", SKIN, 1.5)
    outline = ("M46,18 C37,9 33,-3 26,-11 C22,-17 15,-20 7,-20 L-10,-18 C-18,-17 -18,-9 -12,-8.5 C-21,-8 -21,1 -13,1.5 "
               "C-20,2.5 -19,11 -11,11 C-16,13 -14,20 -7,20 C2,21 10,22 16,25 C20,27 23,32 27,39Z")
    return (thumb + _hand(outline, "M-13,-8.5 Q-2,-11 11,-9.5 M-14,1.5 Q-2,-1 11,1 M-12,11 Q-2,9 9,11.5",
                          "M-20,17 C4,14 22,16 36,30 L26,44 L-20,30Z")
            + brush("M17,-13 Q20,-10 19,-7 M17,-3 Q20,0 19,3 M15,7 Q18,10 16,13", 1, CREASE))


def lady_hand() -> str:
    outline = ("M43,22 C35,13 32,2 26,-7 C22,-14 14,-21 7,-22 C1,-22 -7,-19 -13,-15 C-17,-12 -15,-8 -10,-10 L-4,-12.5 "
               "L-15,-5 C-19,-2 -16,3 -11,0.5 L-7,-1.5 L-13,4 C-16,8 -12,11 -8,8.5 L-3,6 L-8,13 C-10,17 -6,19 -3,16.5 "
               "L4,12.5 C10,20 21,24 28,37Z")
    return (_hand(outline, "M-5,-12 Q3,-16 10,-13 M-8,-1 Q1,-7 9,-4.5 M-4,6.5 Q3,1.5 9,3.5",
                  "M2,10 C16,12 26,18 36,30 L26,44 L0,30Z")
            + line("M3,-4.6 L4.4,1.6", 3.4, DARK_GOLD) + disc(3.6, -1.6, 2.1, RED, 0.7))


def _staff(top: float, colour: str, width: float = 10) -> str:
    outline = box(-width / 2, top, width, 52 - top, 3)
    winding = "".join(f"M-8,{y} l16,-11 " for y in range(int(top), 70, 15))
    return (fill(outline, colour) + clipped(line(winding, 5.6) + line(winding, 3.8, GOLD), outline) + line(outline, 1.6)
            + disc(0, 54, 7, GOLD, 1.5))


def _knop(y: float, radius: float) -> str:
    return shape(oval(0, y, radius, radius * 0.55), GOLD, 1.4) + brush(f"M{-radius * 0.6},{y} Q0,{y - 3} 2,{y - 2}", 2,
                                                                       PALE_GOLD)


def sword(stone: str, curved_guard: bool) -> str:
    blade = "M-14,-38 L-12,-214 L0,-244 L12,-214 L14,-38Z"
    etching = Curve("M0,-60 L0,-130").repeat(place(blossom(4, GOLD, NAVY), scale=0.5), 13)
    quillon = ("M0,-45 C16,-45 26,-42 32,-56 L40,-52 C34,-32 18,-32 0,-32Z" if curved_guard
               else "M0,-43 L24,-42 L36,-47 V-29 L24,-34 L0,-33Z")
    tip = disc(37, -56, 6, GOLD, 1.5) if curved_guard else pearl(39, -38, 4.6)
    return (fill(blade, _STEEL) + fill("M0,-244 L12,-214 L14,-38 H0Z", _DULL_STEEL) + line("M0,-243 V-40", 0.9)
            + shape("M-7,-40 V-128 L0,-146 L7,-128 V-40Z", NAVY, 1) + etching + line(blade, 1.7)
            + shape(box(-6, -36, 12, 68, 2), RED) + mirrored(shape(quillon, GOLD, 1.5) + tip)
            + jewel(0, -40, 9, stone) + jewel(0, 35, 10, stone))


def axe() -> str:
    head = "M4,-200 C18,-198 28,-206 34,-226 C62,-204 62,-160 34,-138 C28,-158 18,-168 4,-166Z"
    bevel = line("M34,-226 C62,-204 62,-160 34,-138", 15, _STEEL) + line("M31,-217 C52,-198 52,-166 31,-147", 0.9)
    return (_staff(-214, RED) + fill(head, _DULL_STEEL) + clipped(bevel, head) + line(head, 1.7)
            + place(palmette(NAVY), 16, -182, 0.78, 90)
            + shape("M-6,-192 Q-18,-190 -30,-182 Q-18,-176 -6,-174Z", _STEEL)
            + shape(box(-8, -203, 16, 40, 3), GOLD) + jewel(0, -183, 6, RED) + place(fleur(GOLD, 1.2), 0, -224, 1.2))


def halberd() -> str:
    spike = "M0,-248 C4,-232 11,-218 9,-208 L4,-196 H-4 L-9,-208 C-11,-218 -4,-232 0,-248Z"
    blade = "M4,-186 C18,-184 32,-192 46,-208 C37,-186 37,-166 46,-144 C32,-160 18,-168 4,-164Z"
    hook = "M-4,-186 C-16,-190 -28,-182 -32,-162 C-24,-172 -14,-172 -4,-166Z"
    return (_staff(-198, NAVY) + "".join(shape(part, _STEEL) for part in (spike, blade, hook))
            + line("M0,-244 V-198", 1) + place(blossom(4, NAVY, GOLD), 23, -176, 0.75)
            + shape(box(-6.5, -194, 13, 38, 2), GOLD) + _knop(-196, 9)
            + pleats("M-6,-154 Q-13,-140 -13,-122", "M6,-154 Q13,-140 13,-122", (RED, GOLD), 5) + _knop(-155, 10))


def _spearhead(outline: str) -> str:
    return (fill(outline, _STEEL) + clipped(fill("M0,-250 H20 V-180 H0Z", _DULL_STEEL), outline) + line(outline, 1.7)
            + _knop(-189, 10))


def lance(colour: str) -> str:
    head = "M0,-248 C6,-230 16,-214 12,-202 L3,-190 H-3 L-12,-202 C-16,-214 -6,-230 0,-248Z"
    pennon = "M4,-180 C22,-188 36,-172 58,-178 L42,-156 L58,-134 C36,-128 22,-144 4,-136Z"
    stripe = line("M4,-158 C22,-166 36,-150 58,-156", 11, GOLD)
    return (fill(pennon, colour) + clipped(stripe, pennon) + line(pennon, 1.6) + _staff(-192, NAVY, 9)
            + _spearhead(head))


def arrow() -> str:
    head = "M0,-246 C4,-228 12,-212 20,-196 L4,-204 V-190 H-4 V-204 L-20,-196 C-12,-212 -4,-228 0,-246Z"
    vane = pleats("M3,-116 L17,-100", "M3,-52 L17,-36", (RED, PAPER), 7)
    return mirrored(vane) + _staff(-192, NAVY, 8) + _spearhead(head)


def _orb(colour: str) -> str:
    ball = oval(0, 0, 21, 21)
    return (place(cross(12), 0, -31) + fill(ball, colour)
            + clipped(beads(GOLD).band("M0,-22 L0,4", 10) + beads(GOLD).band("M-24,0 Q0,10 24,0", 10), ball)
            + line(ball, 1.7))


def orb_sceptre(colour: str) -> str:
    cup = mirrored(place(shape(LEAF, GOLD, 1.1), 2, -152, 1.4, 44))
    return (_staff(-160, colour, 11) + place(_orb(colour), 0, -190, 1.1) + cup + _knop(-154, 12) + _knop(-92, 10)
            + _knop(-38, 10))


def lily_sceptre() -> str:
    return (_staff(-168, PAPER, 8) + place(fleur(GOLD, 0.65), 0, -196, 2.5) + jewel(0, -187, 6, RED) + _knop(-164, 10)
            + _knop(-96, 8))


def _leaf(x: float, y: float, turn: float, size: float) -> str:
    veins = line("M0,-1 V-16 M0,-6 l2.2,-3 M0,-6 l-2.2,-3 M0,-10 l2,-3 M0,-10 l-2,-3", 0.45, PALE_GOLD)
    return place(shape(LEAF, GREEN, 1.3 / size) + veins, x, y, size, turn)


def _stem(path: str) -> str:
    return line(path, 5.4) + line(path, 2.8, GREEN)


def _flower(bloom: str) -> str:
    return (_stem("M2,36 C-4,0 4,-40 2,-70 C0,-90 0,-110 2,-142") + _leaf(2, -52, 48, 2.2) + _leaf(2, -72, -42, 1.9)
            + _leaf(1, -94, 44, 1.7) + place(bloom, 2, -158, 1.08))


def rose() -> str:
    petal = "M0,0 L-14,-16 C-22,-28 -8,-37 0,-30 C8,-37 22,-28 14,-16Z"
    veins = brush("M0,-20 L0,-27 M-6,-19 L-9,-26 M6,-19 L9,-26", 1, INK)
    return _flower(radial(_leaf(0, -14, 0, 1.3), 5, 36) + radial(shape(petal, RED, 1.5) + veins, 5)
                   + place(radial(shape(petal, PAPER, 2.2), 5, 36), scale=0.58) + disc(0, 0, 7.5, GOLD, 1.3)
                   + radial(disc(0, -4, 0.9, INK), 7))


def tulip() -> str:
    side = shape("M0,20 C24,20 26,-4 23,-16 C22,-24 26,-30 31,-33 C12,-34 0,-14 0,20Z", RED, 1.5)
    return _flower(shape("M0,-44 C20,-24 18,4 0,18 C-18,4 -20,-24 0,-44Z", GOLD, 1.5) + line("M0,-36 V0", 1)
                   + mirrored(side + brush("M6,12 C14,4 12,-14 21,-26 M13,13 Q20,4 19,-8", 2.2, PALE_GOLD)))


def cornflower() -> str:
    floret = (shape("M0,0 L-9,-28 L-5,-26 L-4,-34 L0,-29 L4,-34 L5,-26 L9,-28Z", BLUE, 1.3)
              + line("M0,-12 V-24", 1, PAPER))
    return _flower(radial(floret, 9) + place(blossom(9, PAPER, PAPER, 0.7), scale=1.7) + disc(0, 0, 7, GOLD, 1.3))


def laurel() -> str:
    stem = "M2,40 C-4,0 6,-60 4,-110 C3,-140 6,-160 10,-180"
    pair = _leaf(0, 0, 50, 2) + _leaf(8, 0, 132, 2) + disc(19, -6, 3.6, RED, 1)
    return (_stem(stem) + "".join(Curve(stem).carry(pair, t, 1.3 - t * 0.45) for t in (0.94, 0.8, 0.66, 0.52, 0.38))
            + _leaf(10, -178, 10, 2))
