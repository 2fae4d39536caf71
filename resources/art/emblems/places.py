"""Emblems that show a place. Only the bridge follows a real building."""

import cmath
import math

from ..curves import Curve, brush, polyline, steps
from ..ornament import fleur, palmette
from ..suits import pip
from ..svg import box, clipped, disc, fill, mirrored, oval, place, radial
from .engraving import BOLD, CUT, PRINT, groove, hollow, rays, solid, sparkle, stroke, waves


def _ground(y: float, motif: str) -> str:
    """A rule to stand on, with a motif between two fans of leaves below it."""
    middle = (y + 146) / 2
    return (fill(box(-160, y, 320, 99, 0), CUT) + stroke(f"M-160,{y} H160", BOLD) + place(motif, 0, middle)
            + mirrored(place(palmette(PRINT), 34, middle - 5, 1.25, 84)))


def _arch(x: float, top: float, width: float, bottom: float) -> str:
    half = width / 2
    return f"M{x - half},{bottom} V{top + half} A{half},{half} 0 0 1 {x + half},{top + half} V{bottom}Z"


def _palm() -> str:
    fronds = ("M0,0 Q-20,-14 -36,10 M0,0 Q-14,-32 -36,-22 M0,0 Q-2,-26 -10,-40 M0,0 Q10,-32 30,-28 "
              "M0,0 Q22,-16 36,4 M0,0 Q18,4 22,28 M0,0 Q-16,6 -18,30")
    trunk = "M0,0 Q6,44 -6,84"
    return brush(fronds, 22, CUT) + groove(trunk, 18) + brush(fronds, 11, PRINT) + stroke(trunk, 8)


def boulevard() -> str:
    tower = "M-31,90 V-36 H-23 V-66 H-14 V-92 H-6 L0,-136 L6,-92 H14 V-66 H23 V-36 H31 V90Z"
    wing = (hollow("M36,90 V-14 L66,4 V90Z", 6) + stroke("M40,18 H64 M40,36 H64 M40,54 H64 M40,72 H64"))
    sky = clipped(place(rays(70, 200, 18), 0, 20), "M-160,-160 H-12 L0,-60 L12,-160 H160 V-84 L0,20 L-160,-84Z")
    return (sky + mirrored(wing + place(_palm(), 106, 6, 0.98)) + solid(tower)
            + groove("M0,-78 V48 M-15,-26 V76 M15,-26 V76") + fill(_arch(0, 60, 14, 90), CUT)
            + _ground(88, pip("d", 0, 0, 38, PRINT)))


def pier() -> str:
    cars = radial(disc(0, -86, 12, PRINT, 4, CUT), 12, 15)
    wheel = stroke(oval(0, 0, 86, 86), 6) + stroke(oval(0, 0, 58, 58)) + radial(stroke("M0,0 V-86"), 12, 15) + cars
    hub = disc(0, 0, 24, PRINT, 5, CUT) + pip("c", 0, -1, 28, CUT)
    legs = groove("M-42,100 L0,0 L42,100", 19) + stroke("M-42,100 L0,0 L42,100", 9)
    kiosk = (solid("M82,44 Q102,36 106,14 Q110,36 130,44Z") + stroke("M90,48 V68 M122,48 V68 M106,48 V68"))
    piles = "".join(stroke(f"M{x},74 V104", 7) for x in range(-108, 109, 36))
    return (place(wheel + legs + hub, 0, -34) + mirrored(kiosk + sparkle(122, -32, 13)) + piles
            + solid(box(-160, 68, 320, 10, 0)) + waves(98))


def marquee() -> str:
    """A star edged with light bulbs."""
    def star(radius: float) -> str:
        return polyline(cmath.rect(radius * (0.52 if corner % 2 else 1), math.radians(36 * corner - 90))
                        for corner in range(10)) + "Z"
    bulbs = "".join(Curve(star(108)).carry(disc(0, 0, 6.2, CUT), t) for t in steps(40))
    burst = "".join(place(fill("M-1,-60 L-5,-160 H5 L1,-60Z", PRINT), turn=turn) for turn in range(12, 61, 12))
    return (radial(burst, 5) + groove(star(126), 24) + stroke(star(126), 8) + fill(star(126), PRINT) + bulbs
            + fill(star(82), CUT) + pip("h", 0, 2, 54, PRINT))


def palace() -> str:
    dome = (solid("M-46,-34 C-50,-76 -16,-90 -8,-98 V-112 H-3 L0,-138 L3,-112 H8 V-98 C16,-90 50,-76 46,-34Z")
            + groove("M0,-88 V-34") + mirrored(groove("M10,-86 Q28,-66 25,-34")))
    turret = (hollow(box(80, -14, 38, 100, 0), 6) + solid("M75,-20 Q86,-34 87,-56 H111 Q112,-34 123,-20Z")
              + disc(99, -36, 6, CUT) + stroke("M99,-56 V-84") + fill("M99,-87 L74,-77 L99,-67Z", PRINT)
              + fill(_arch(99, 0, 15, 30) + _arch(99, 42, 15, 74), PRINT))
    wing = solid(box(50, 10, 24, 76, 0)) + fill(_arch(62, 28, 11, 72), CUT)
    portico = (hollow("M-56,4 L0,-36 L56,4Z", 6) + disc(0, -11, 6.5, PRINT)
               + "".join(stroke(f"M{x},18 V72", 9) + stroke(f"M{x - 6},16 h12 M{x - 6},73 h12")
                         for x in (-36, -12, 12, 36)))
    return (mirrored(wing + turret + sparkle(54, -108, 13)) + dome + stroke("M-50,-26 H50", 6) + portico
            + _ground(84, place(fleur(PRINT), 0, 2, 1.8)))


def _crown() -> str:
    points = fill("M-24,0 L-31,-32 L-13,-18 L0,-42 L13,-18 L31,-32 L24,0Z", PRINT)
    return points + mirrored(disc(31, -35, 5.5, PRINT)) + disc(0, -46, 6.5, PRINT) + stroke("M-22,8 H22", 6)


def bascule_bridge() -> str:
    """Tower Bridge, with its roadway raised."""
    windows = "".join(fill(_arch(x, top, 8, top + 21), CUT) for x in (-7.5, 7.5) for top in (-44, -8))
    roof = fill("M-13,-54 L-5,-92 L0,-122 L5,-92 L13,-54Z", PRINT) + stroke("M-6,-92 H6")
    shaft = solid("M-22,56 V-52 H-25 L-19,-84 L-13,-54 H13 L19,-84 L25,-52 H22 V56Z")
    tower = (shaft + roof + windows + groove("M-26,-15.5 H26 M-26,20.5 H26") + fill(_arch(0, 31, 18, 58), CUT)
             + solid("M-26,61 H26 L30,110 H-30Z"))
    walkway = stroke("M-44,-48 H44 M-44,-22 H44", 6) + stroke("M-42,-22 l14,-26 14,26 14,-26 14,26 14,-26 14,26")
    approach = (stroke("M88,-38 Q108,20 156,36", 7) + stroke("M108,2 V54 M125,20 V54") + stroke("M90,54 H160", 9))
    bascule = fill("M42,46 L9,24 L5,30 Q28,50 32,76 H42Z", PRINT)
    return (place(_crown(), 0, -80) + walkway + mirrored(approach + bascule + place(tower, 66) + sparkle(118, -46, 13))
            + fill(box(-160, 86, 320, 99, 0), CUT) + waves(94))


def home() -> str:
    window = fill(box(36, 16, 28, 38, 0), PRINT) + groove("M50,12 V58 M32,35 H68")
    roof = "M-112,0 L0,-100 L112,0 L101,12 L0,-77 L-101,12Z"
    sky = clipped(place(rays(70, 170, 18), 0, -10), "M-160,-160 H160 V20 L0,-100 L-160,20Z")
    return (sky + solid("M52,-40 V-82 H47 V-92 H81 V-82 H76 V-20Z") + hollow("M-80,84 V-14 L0,-84 L80,-14 V84Z")
            + solid(roof) + mirrored(window + place(palmette(PRINT), 106, 76, 1.2, 8)) + pip("h", 0, -28, 42, PRINT)
            + fill(_arch(0, 14, 40, 84), PRINT) + disc(10, 54, 4, CUT) + _ground(84, pip("s", 0, 0, 40, PRINT)))
