"""Hair and beards, in the coordinates of the faces."""

import math
from dataclasses import dataclass

from ..curves import Curve, brush, polyline, spiral, steps
from ..svg import clipped, disc, fill, line, mirrored, place, shape


@dataclass(frozen=True)
class Shade:
    base: str
    dark: str
    light: str


SILVER = Shade("#e6e6e6", "#737e94", "#ffffff")
BLOND = Shade("#efc257", "#8f5f17", "#fdeab0")
AUBURN = Shade("#bd5c28", "#5c220e", "#eb9c58")
CHESTNUT = Shade("#85512b", "#301a0d", "#bd8650")
RAVEN = Shade("#2f3550", "#0d0d16", "#7485b3")


def _strands(first: str, last: str, locks: int, shade: Shade) -> str:
    """Lines that change gradually from one edge into the other: a parting, a highlight and a hair for each lock."""
    a, b = Curve(first), Curve(last)

    def strand(blend: float, start: float = 0, end: float = 1) -> str:
        return polyline(a.at(t) + (b.at(t) - a.at(t)) * blend for t in (start + (end - start) * s for s in steps(40)))
    body = ""
    for lock in range(locks):
        stagger = 0.1 * (lock % 2)
        body += (brush(strand((lock + 0.33) / locks, 0.08 + stagger, 0.75 + stagger), 2.2, shade.light)
                 + brush(strand((lock + 0.66) / locks), 0.8, shade.dark))
        if lock:
            body += brush(strand(lock / locks), 1.7, shade.dark)
    return body


def tresses(first: str, last: str, locks: int, shade: Shade, outline: str = "") -> str:
    """Combed hair between two edges that run the same way, trimmed to an outline if one is given."""
    outline = outline or polyline(Curve(first).beside(0) + Curve(last).beside(0)[::-1]) + "Z"
    return fill(outline, shade.base) + clipped(_strands(first, last, locks, shade), outline) + line(outline, 1.5)


def _lock(path: str, width: float, shade: Shade) -> str:
    curve = Curve(path)

    def teardrop(t: float) -> float:
        return math.sin(math.pi * (0.04 + 0.96 * t) ** 0.7)
    return (shape(curve.outline(width, teardrop), shade.base, 1.3)
            + brush(polyline(curve.beside(width * 0.16, teardrop)), 0.9, shade.dark)
            + brush(polyline(curve.beside(-width * 0.16, teardrop)), 1.2, shade.light))


def _curls(shade: Shade, *spots: tuple[float, float, float]) -> str:
    def curl(radius: float) -> str:
        return (disc(0, 0, radius, shade.base, 1.4) + line(spiral(radius * 0.78, radius * 0.3, 0.8), 1.6, shade.light)
                + brush(spiral(radius, 0.6, 1.9), 1.5, shade.dark))
    return "".join(place(curl(radius), x, y, turn=-40, flip=x < 0) for x, y, radius in spots)


def _wavy_fall(shade: Shade) -> str:
    return (tresses("M27,-34 C36,-16 29,2 34,20 C39,38 31,48 35,62", "M47,-36 C63,-20 55,-2 62,16 C70,34 62,46 72,58",
                    4, shade) + _curls(shade, (63, 60, 10.5), (44, 65, 10.5)))


def far_fall(shade: Shade) -> str:
    """What shows behind the far cheek."""
    return (tresses("M-24,-34 L-20,60", "M-39,-34 C-53,-18 -45,0 -51,18 C-56,34 -49,44 -54,54", 4, shade)
            + _curls(shade, (-28, 62, 9), (-45, 57, 10)))


def waves(shade: Shade, both_sides: bool = False) -> str:
    return mirrored(place(_wavy_fall(shade), 2, 0, 0.96)) if both_sides else _wavy_fall(shade)


def ringlets(shade: Shade) -> str:
    return (fill("M32,-32 L50,-32 L64,50 L38,56Z", shade.dark)
            + _curls(shade, (64, 52, 10), (46, 57, 10), (63, 34, 10), (44, 39, 10), (60, 16, 10), (43, 21, 9.5),
                     (57, -2, 10), (41, 3, 9.5), (53, -19, 10), (38, -14, 9), (29, -25, 8)))


def far_ringlets(shade: Shade) -> str:
    return _curls(shade, (-27, 62, 10), (-42, 50, 10), (-44, 33, 10), (-44, 16, 10), (-43, -1, 10), (-41, -18, 10))


def pageboy(shade: Shade) -> str:
    return (tresses("M22,-34 C33,-14 34,10 32,30 C31,42 28,50 24,54", "M46,-38 C64,-16 68,14 68,34 C68,54 58,64 44,62",
                    5, shade) + _curls(shade, (52, 54, 11), (33, 55, 10)))


def fringe(shade: Shade) -> str:
    return "".join(_lock(f"M{x + 6},-40 C{x + 6},-30 {x + 3},-23 {x - 5},-19", 12, shade) for x in range(-33, 28, 10))


def profile_waves(shade: Shade) -> str:
    return (tresses("M-8,-36 C6,-22 -1,-6 6,10 C13,26 5,42 11,58", "M44,-38 C62,-20 56,0 60,16 C65,34 58,44 68,56",
                    6, shade) + _curls(shade, (59, 59, 10.5), (40, 63, 10.5), (20, 62, 10.5)))


def profile_crop(shade: Shade) -> str:
    return (tresses("M-14,-36 C0,-26 0,-10 2,10 C10,14 18,30 22,40", "M44,-38 C58,-22 60,0 56,16 C54,26 52,32 56,40",
                    6, shade) + _curls(shade, (53, 26, 9), (50, 43, 10), (32, 44, 10), (36, 27, 9), (-15, -26, 8),
                                       (-28, -28, 7), (-3, -20, 8)))


def long_fall(shade: Shade) -> str:
    """Loose hair behind the shoulders."""
    edge = "M{0}40,-40 C{0}60,-22 {0}50,0 {0}58,20 C{0}66,38 {0}56,50 {0}66,66 C{0}74,80 {0}70,90 {0}74,100"
    return place(tresses(edge.format("-"), edge.format(""), 15, shade), 4)


def parted(shade: Shade, parting: float) -> str:
    """Two wings of hair swept from the parting over the temples."""
    far = 39 if parting else 35
    return (tresses(f"M{parting},-31 C{parting - 10},-20 -33,-22 {-far},6",
                    f"M{parting},-48 C-36,-54 -56,-24 {-far - 5},20", 3, shade)
            + tresses(f"M{parting},-31 C{parting + 12},-18 31,-24 34,4 C35,14 36,22 40,30",
                      f"M{parting},-48 C26,-56 54,-42 55,-8 C56,8 52,22 42,32", 4, shade))


def braid(path: str, shade: Shade) -> str:
    plait = _lock("M-9,-8 C-2,-9 6,-4 12,3", 11, shade) + _lock("M-15,8 C-8,9 0,4 6,-3", 11, shade)
    curve = Curve(path)
    count = round(curve.length / 12)
    return "".join(curve.carry(plait, t, 1.1 - 0.25 * t) for t in reversed(steps(count)))


def swept_back(shade: Shade) -> str:
    """A lady's hair in profile, drawn back to the nape."""
    return tresses("M-31,-30 C-12,-26 -2,-14 4,2 C8,16 20,34 40,36", "M-22,-48 C10,-64 54,-50 56,-10 C57,10 54,24 44,34",
                   7, shade)


def moustache(shade: Shade, x: float = -12, far: float = 0.8, upturned: bool = False) -> str:
    half = _lock("M0,0 C9,-1 13,9 22,7 C26,6 28,3 28,-1" if upturned else "M0,0 C10,-1 18,4 22,12 C24,16 26,18 30,18",
                 7 if upturned else 9.5, shade)
    return place(place(half, scale=far, flip=True) + half, x, 35.5)


def profile_moustache(shade: Shade) -> str:
    return _lock("M-39,34.5 C-30,33 -25,42 -17,42 C-12,42 -9,39 -8,35", 8, shade)


_CHEEK_LINE = "M36,8 C32,26 22,36 6,41 C2,57 -22,57 -26,43 C-33,39 -37,32 -39,22 "


def forked_beard(shade: Shade) -> str:
    outline = (_CHEEK_LINE + "C-44,44 -42,58 -38,72 C-35,84 -30,92 -34,106 C-22,104 -12,94 -9,84 C-5,96 4,104 16,106 "
               "C12,94 24,82 31,68 C40,52 42,30 36,8Z")
    return tresses("M-42,16 C-50,50 -32,74 -38,108", "M42,4 C52,56 14,80 20,108", 9, shade, outline) + moustache(shade)


def curly_beard(shade: Shade) -> str:
    outline = _CHEEK_LINE + "C-44,44 -40,66 -30,78 L-6,88 L22,74 C38,56 42,30 36,8Z"
    return (tresses("M-42,16 C-46,50 -40,70 -28,90", "M42,4 C46,46 36,70 8,92", 9, shade, outline)
            + _curls(shade, (29, 62, 8), (-35, 68, 7.5), (19, 75, 8.5), (-26, 80, 8.5), (5, 84, 9), (-11, 87, 9))
            + moustache(shade, upturned=True))


def long_beard(shade: Shade) -> str:
    """For a frontal face."""
    outline = ("M37,12 C34,28 26,37 15,41 C11,56 -11,56 -15,41 C-26,37 -34,28 -37,12 C-45,40 -40,56 -32,70 "
               "C-24,84 -22,98 0,114 C22,98 24,84 32,70 C40,56 45,40 37,12Z")
    edge = "M{0}41,8 C{0}50,50 {0}34,62 {0}28,80 C{0}24,96 {0}12,106 {0}1,116"
    return tresses(edge.format("-"), edge.format(""), 9, shade, outline) + moustache(shade, 0, 1)


def profile_beard(shade: Shade) -> str:
    outline = ("M6,6 C2,24 -8,36 -22,41 C-24,48 -29,52 -35,51 C-42,62 -40,78 -50,94 C-30,98 -8,86 6,72 "
               "C20,58 20,30 6,6Z")
    return (tresses("M-34,36 C-44,60 -38,78 -52,94", "M12,2 C34,56 6,88 -44,100", 7, shade, outline)
            + profile_moustache(shade))
