"""Emblems that show a game's rule or its mood."""

import cmath
import math

from ..curves import Curve, brush, polyline, steps
from ..ornament import LEAF, palmette
from ..suits import SUIT_PATHS, pip
from ..svg import box, clipped, disc, fill, mirrored, oval, place, radial
from .engraving import CUT, PRINT, groove, hollow, playing_card, rays, solid, sparkle, stroke, waves


def six_cards() -> str:
    cards = "".join(place(place(playing_card(suit, 58), 0, -96), turn=60 * step) for step, suit in enumerate("shcdch"))
    return (cards + radial(sparkle(0, -126, 14), 6, 30) + radial(place(fill(LEAF, PRINT), 0, -10, 1.75), 6)
            + radial(disc(0, -36, 5, PRINT), 6, 30) + disc(0, 0, 6, PRINT))


def lone_spade() -> str:
    stem = "M14,134 C92,124 144,40 104,-58"
    leaves = "".join(place(fill(LEAF, PRINT), turn=turn) for turn in (56, 124))
    branch = stroke(stem) + Curve(stem).repeat(leaves, 25, 1.55)
    spade = place(fill(SUIT_PATHS["s"], PRINT), 0, -10, 2.1) + place(groove(SUIT_PATHS["s"], 2.8), 0, -12, 1.78)
    return (mirrored(branch + sparkle(66, -102, 15)) + spade + place(palmette(CUT), 0, 12, 2.5))


def four_suits() -> str:
    lobe = "M-46,-46 C-92,-92 -40,-128 0,-142 C40,-128 92,-92 46,-46"
    pips = "".join(place(pip(suit, 0, -82, 66, PRINT, -90 * step), turn=90 * step) for step, suit in enumerate("shcd"))
    return (radial(stroke(lobe, 6), 4) + pips + radial(stroke("M0,-34 V-64") + place(palmette(PRINT), 0, -108, 1.05),
                                                       4, 45) + sparkle(0, 0, 28))


def setting_ace() -> str:
    """The ace sinks like the sun."""
    corner = pip("s", -43, -61, 24, CUT)
    ace = playing_card("s", 124) + place(palmette(PRINT), 0, 8, 1.05) + radial(corner, 2)
    sky = clipped(place(rays(70, 200, 20), 0, 40), "M-160,-160 H160 V56 H-160Z")
    return sky + place(ace, 0, 6, turn=-8) + waves(72)


def endless_ribbon() -> str:
    def loop(start: float, end: float) -> str:
        angles = (math.tau * (start + (end - start) * t) for t in steps(90))
        return polyline(complex(1, 1.25 * math.sin(angle)) * 124 * math.cos(angle) / (1 + math.sin(angle) ** 2)
                        for angle in angles)
    whole, crossing = loop(0, 1), loop(0.19, 0.31)
    over = Curve(crossing)
    inlay = groove(whole) + stroke(crossing, 26) + groove(loop(0.16, 0.34))
    gaps = "".join(groove(polyline(over.beside(side * 17)[6:-6]), 6) for side in (-1, 1))
    return (stroke(whole, 28) + inlay + gaps + pip("s", -74, 0, 46, PRINT) + pip("h", 74, 1, 42, PRINT)
            + radial(place(palmette(PRINT), 0, -72, 2) + mirrored(sparkle(66, -100, 15)), 2))


def toast() -> str:
    bowl = "M-44,-50 H44 C44,-10 16,2 0,4 C-16,2 -44,-10 -44,-50Z"
    flutes = mirrored(groove("M0,-25 V-7 M14,-25 Q13,-14 10,-9 M28,-25 Q26,-18 21,-13"))
    wine = clipped(fill(box(-50, -36, 100, 50, 0), PRINT), bowl) + flutes
    stem = stroke("M0,4 V80", 8) + disc(0, 22, 8, PRINT) + fill("M-32,84 Q-4,80 0,62 Q4,80 32,84 V89 H-32Z", PRINT)
    bubbles = stroke(oval(84, -74, 9, 9)) + disc(114, -50, 6, PRINT) + disc(66, -108, 6, PRINT) + sparkle(122, 8, 14)
    burst = "".join(place(stroke("M0,-34 V-62", 6), 0, -54, turn=turn) for turn in (-62, -34, 34, 62))
    return (mirrored(place(hollow(bowl, 6) + wine + stem, 60, 14, turn=-14) + bubbles) + burst + sparkle(0, -108, 24)
            + pip("h", 0, 104, 44, PRINT))


def _carnation() -> str:
    """Seen from the side, with the foot of its petals at the origin."""
    def frill(radius: float, spread: float, teeth: int) -> str:
        edge = (cmath.rect(radius - 8 * (corner % 2), math.radians(spread * (corner / (2 * teeth - 2) - 0.5) - 90))
                for corner in range(2 * teeth - 1))
        return solid(polyline([10j, *edge]) + "Z")
    outer = "".join(place(frill(58, 38, 4), turn=turn) for turn in (-66, 66, -22, 22))
    calyx = solid("M-14,0 L-6,4 L0,-6 L6,4 L14,0 C13,17 8,25 0,28 C-8,25 -13,17 -14,0Z")
    return outer + frill(35, 130, 8) + calyx


def fan_and_carnation() -> str:
    def across(motif: str, count: int) -> str:
        return "".join(place(motif, turn=18 * (step - (count - 1) / 2)) for step in range(count))
    pleat = fill("M-13.5,-80 L-21,-127 A21,17 0 0 1 21,-127 L13.5,-80Z", PRINT) + pip("d", 0, -116, 30, CUT)
    fan = across(pleat, 9) + across(groove("M0,-70 V-150"), 10) + across(stroke("M0,0 V-82", 7), 9)
    leaves = brush("M4,138 Q48,106 102,92 M4,140 Q36,128 66,126", 12, PRINT)
    return (place(fan, 0, 6) + disc(0, 6, 15, PRINT, 5, CUT) + mirrored(leaves + sparkle(102, 36, 17))
            + stroke("M0,100 V140", 7) + place(_carnation(), 0, 88))


def _chip(suit: str) -> str:
    inserts = radial(fill("M-8,-53 H8 L6.5,-40 H-6.5Z", CUT), 8, 22.5)
    return (groove(oval(0, 0, 54, 54), 15) + disc(0, 0, 54, PRINT) + inserts + stroke(oval(0, 0, 53, 53))
            + disc(0, 0, 34, CUT) + pip(suit, 0, -1, 44, PRINT))


def winged_chips() -> str:
    """Two chips arrive as a gift."""
    feathers = ("M30,30 C80,60 118,50 132,24 C100,30 70,20 30,0Z",
                "M30,16 C90,36 130,18 142,-16 C118,-4 80,0 30,-10Z",
                "M30,0 C96,12 132,-22 134,-56 C114,-34 80,-26 30,-24Z",
                "M30,-12 C88,-14 118,-54 110,-94 C98,-66 70,-52 30,-42Z")
    shoulder = "M30,-10 C14,-48 24,-70 46,-80 C62,-88 72,-100 74,-122 C96,-84 78,-52 52,-44 C56,-30 44,-10 30,-10Z"
    wing = "".join(solid(feather) for feather in (*feathers, shoulder))
    loop = solid("M6,0 C24,-24 62,-32 62,-6 C62,16 28,12 6,0Z") + brush("M18,-3 Q34,-12 50,-8", 9, CUT)
    tail = solid("M2,0 C22,8 38,18 52,32 L35,32 L31,45 C22,30 12,18 -2,8Z")
    bow = mirrored(tail + loop) + solid(box(-9, -11, 18, 22, 7))
    chips = place(_chip("h"), 35, -14, 0.94) + place(_chip("s"), -33, 17, 0.94)
    return mirrored(wing + sparkle(96, 78, 13)) + chips + place(bow, 0, 98, 0.96) + sparkle(0, -110, 26)


def exchange() -> str:
    """Two cards change places."""
    def arc(start: float, end: float) -> str:
        return polyline(cmath.rect(121, math.radians(start + (end - start) * t)) for t in steps(40))
    shaft = brush(arc(-176, -50), 28, PRINT, lambda t: 0.2 + 0.8 * math.sin(math.pi * t / 2))
    beads = Curve(arc(-138, -52)).repeat(disc(0, 0, 4.6, CUT), 17)
    head = place(fill("M-6,-26 Q24,-16 46,9 Q20,20 -10,27 L-3,0Z", PRINT), 0, -121)
    arrow = shaft + place(head, turn=39) + beads
    card = playing_card("s", 80) + pip("s", -27, -42, 17, CUT)
    other = playing_card("h", 80) + pip("h", 27, 42, 17, CUT, 180)
    return radial(arrow + sparkle(126, -12, 14), 2) + place(card, -40, -9, turn=-10) + place(other, 40, 9, turn=-10)


def plate_camera() -> str:
    """A bellows camera, with two cards face up for its plates."""
    cards = place(playing_card("s", 58), -38, -90, turn=-10) + place(playing_card("h", 58), 38, -90, turn=10)
    folds = "".join(fill(f"M{x},{-half} l6,-7 6,9 V{half - 2} l-6,9 -6,-7Z", PRINT)
                    for x, half in ((-58, 36), (-41, 32), (-24, 28), (-7, 24), (10, 20)))
    back = solid(box(-97, -44, 34, 88, 5)) + groove("M-80,-30 V30", 7)
    lens = solid(box(27, -34, 14, 82, 4)) + solid(box(46, -16, 22, 32, 2)) + solid(box(73, -23, 12, 46, 4))
    bed = solid(box(-102, 49, 176, 10, 4)) + disc(34, 52, 11, PRINT, 5, CUT)
    tripod = mirrored(stroke("M14,72 L50,150", 9)) + stroke("M0,72 V150", 9) + solid(box(-22, 64, 44, 12, 4))
    light = "".join(place(fill("M-1.5,-42 L-5,-110 H5 L1.5,-42Z", PRINT), 54, 0, turn=turn)
                    for turn in range(50, 131, 20))
    return (cards + place(light + folds + back + lens + tripod + bed, 0, 4) + sparkle(-124, 4, 15)
            + mirrored(sparkle(96, -84, 13) + place(palmette(PRINT), 54, 98, 1.15, 78)))
