"""Faces that look to the left. The origin is between the eyes, the hairline at y = -30 and the chin at y = 68."""

from ..curves import brush, tapering
from ..style import INK
from ..svg import clipped, disc, faded, fill, glow, line, mirrored, oval, place, shape, transformed

SKIN = "#fdebd3"
SHADE = "#f1cba6"
CREASE = "#a8694a"
_BLUSH = "#ec8878"
_LIPS = "#c9303a"
_MALE_LIPS = "#d0705f"

BLUE_EYES = "#4673a8"
BROWN_EYES = "#73461f"
GREEN_EYES = "#467a58"


def _eye(iris: str, gaze: float, lady: bool) -> str:
    """The inner corner is on the left."""
    lid = "M-11,1.8 C-7,-5.6 5,-6.6 12,0.6"
    opening = lid + " C6,5 -4,5.2 -11,1.8Z"
    ball = (disc(gaze, -0.9, 4.9, iris, 0.8) + disc(gaze, -0.9, 2.4, INK) + faded(line(lid, 4.4), 0.18)
            + disc(gaze - 1.6, -1.9, 1, "#ffffff"))
    lashes = brush("M7,-2.8 Q12,0.6 15.5,-1.6", 2.2, profile=tapering) if lady else ""
    return (fill("M-12,1 C-9,-10 7,-11 13,0Z", SHADE) + fill(opening, "#ffffff") + clipped(ball, opening)
            + brush(lid, 2.5) + brush("M-10,2.2 C-4,5.2 6,5 12,0.6", 0.9, "#5a3426")
            + brush("M-10,-3 C-5,-9.4 6,-9.6 12.5,-3.4", 0.9, CREASE) + lashes)


def _brow(lady: bool) -> str:
    if lady:
        return brush("M-12,-11.5 C-5,-16.5 7,-18 16,-10.5", 2.1, "#3c2620")
    return brush("M-13,-9.5 C-5,-14.5 8,-17 17,-9", 3.7, "#3c2620")


def _mouth(lady: bool) -> str:
    parting = "M-13,-1 C-9,1 -5,-0.6 0,0.8 C5,-0.6 9,1 13,-1"
    lips = "M-12,-0.5 C-8,-1.5 -5,-5 -2.6,-4.2 L0,-3.2 L2.6,-4.2 C5,-5 8,-1.5 12,-0.5 C7,8.4 -7,8.4 -12,-0.5Z"
    body = (fill(lips, _LIPS if lady else _MALE_LIPS) + faded(brush("M-4,3.2 Q0,4.2 4,3.2", 1.5, SKIN), 0.55)
            + brush(parting, 1.5, "#4a161a") + brush("M-5,11 Q0,9.4 5,11", 2.4, SHADE))
    return transformed(body, "scale(0.88 1)" if lady else "scale(1 0.8)")


def _cheek(x: float, y: float, lady: bool) -> str:
    return glow(oval(x, y, 17, 15), (0, _BLUSH, 0.5 if lady else 0.3), (1, _BLUSH, 0))


def _head(outline: str, modelling: str) -> str:
    brim_shadow = fill("M-50,-60 H50 V-19 Q0,-30 -50,-21Z", SHADE)
    return fill(outline, SKIN) + clipped(brim_shadow + modelling, outline) + line(outline, 1.6)


def neck(lady: bool) -> str:
    """Open at the bottom, where it runs into the chest or under a collar."""
    near, far = (25, -13) if lady else (32, -19)
    left, right = f"{far},50 C{far + 2},70 {far + 1},80 {far - 14},88", f"{near + 18},86 C{near},78 {near - 2},64 {near},30"
    skin = f"M{left} L6,100 L{right}Z"
    return (fill(skin, SKIN) + clipped(fill("M-30,30 H45 V44 C30,66 10,80 -30,77Z", SHADE), skin)
            + line(f"M{left} M{right}", 1.5))


def three_quarter(iris: str, lady: bool = False, aged: bool = False, gaze: float = -1.5) -> str:
    if lady:
        outline = ("M-30,-46 C-37,-30 -39,-16 -37,-7 C-36,-2 -36.5,3 -37.5,9 C-39,22 -35,36 -29,48 C-25,56 -22,64 -14,66 "
                   "C-4,68 10,61 21,52 C32,43 39,30 41,12 L40,-46Z")
        nose = "M-16,-8 C-12.5,0 -15,10 -20,22 C-21.5,26 -18,28.4 -13,29"
        nostril = "M-13,29 C-11,27 -8,26.6 -6,27.8"
        wing = "M-5,28 C-1.6,27 -1.6,23 -4.5,21.5"
    else:
        outline = ("M-32,-46 C-38,-30 -40,-16 -39,-8 C-37,-3 -37.5,2 -39,9 C-40,20 -36,32 -34,42 C-32,52 -29,64 -21,68 "
                   "C-12,72 0,70 10,65 C26,58 40,46 42,20 L42,-46Z")
        nose = "M-17,-8 C-13,-2 -17,8 -23,23 C-25,28 -20,30.6 -14,31.4"
        nostril = "M-14,31.4 C-11,28.6 -7,28 -4.5,29.6"
        wing = "M-3.5,29.6 C1.4,28.6 1,22.6 -3.4,21"
    modelling = (fill("M30,-40 C30,-10 33,10 28,28 C22,46 8,60 -8,72 L50,72 L50,-40Z", SHADE)
                 + _cheek(15, 23, lady) + _cheek(-36, 22, lady)
                 + fill("M0,-10 C-9,-8 -10,4 -9,14 C-8,20 -6,24 -9,28 L-3,28 C0,22 -4,16 -4,8 C-4,2 -2,-2 3,-6Z", SHADE)
                 + brush("M-18,31 Q-12,35 -5,31", 2.6, SHADE))
    far_eye = transformed(_eye(iris, -gaze, lady) + _brow(lady), "translate(-26 0) scale(-0.74 0.94)")
    wrinkles = brush("M3,8 Q12,11 21,6 M-33,7 Q-28,10 -22,7.5 M2,24 Q8,29 10,36 M-22,-20 Q-8,-23 10,-20.5", 0.9, CREASE)
    return (_head(outline, modelling + far_eye) + place(_eye(iris, gaze, lady) + _brow(lady), 11, 0)
            + brush(nose, 1.7) + brush(nostril, 1.8) + brush(wing, 1.1)
            + place(_mouth(lady), -11, 42 if lady else 45, 0.98) + wrinkles * aged)


def frontal(iris: str, lady: bool = False, aged: bool = False) -> str:
    jaw = ("C39,34 27,52 13,62 C5,68 -5,68 -13,62 C-27,52 -39,34 -39,6" if lady
           else "C41,40 32,56 16,66 C6,71 -6,71 -16,66 C-32,56 -41,40 -39,6")
    modelling = (fill("M32,-40 C36,10 32,40 4,72 L50,72 L50,-40Z", SHADE) + mirrored(_cheek(23, 24, lady))
                 + fill("M9,-10 C2,-7 2,10 4,21 L3,28 L8,27 C9,20 6,12 6.5,4 C7,-1 9,-4 12,-6Z", SHADE)
                 + brush("M-6,31.5 Q0,35 6,31.5", 2.6, SHADE))
    eyes = "".join(place(_eye(iris, gaze, lady) + _brow(lady), 19 * side, 0, 0.95, flip=side < 0)
                   for side, gaze in ((1, -1.4), (-1, 1.2)))
    nose = (brush("M-7,-9 C-3,-2 -4,10 -6,20", 1.2) + brush("M-6.5,28 C-4,27 -3,30.4 0,30.4 C3,30.4 4,27 6.5,28", 1.7)
            + mirrored(brush("M6,21.5 C9.5,24 9.5,27.5 7,28.6", 1.1)))
    wrinkles = mirrored(brush("M11,8 Q19,11 27,6.5 M10,25 Q15,30 17,36", 0.9, CREASE))
    return (_head(f"M-37,-46 L37,-46 L39,6 {jaw}Z", modelling) + eyes + nose + place(_mouth(lady), 0, 43.5)
            + wrinkles * aged)


def profile(iris: str, lady: bool = False) -> str:
    nose = "C-37,10 -42,18 -45,23 C-47,27 -42,29.5 -38,30.5" if lady else "C-39,7 -46,18 -49,24 C-50,29 -43,30.5 -38,31"
    outline = (f"M-24,-46 C-32,-32 -36,-16 -36,-9 C-35.5,-4 -33.5,-2 -34.5,2 {nose} C-37,34 -38,37 -40,39 "
               "C-40,41 -38,42.4 -36.5,43 C-38,44 -39,45.5 -38,47.5 C-37,50 -34,50 -33.5,52.5 C-33.5,56 -36,60 -33.5,65 "
               "C-30,71 -20,69 -8,65 C8,60 22,50 26,30 L40,-46Z")
    lips = fill("M-42,37.5 C-36,38 -33,41.5 -27,43 C-31,47 -34,50 -41,49.5Z", _LIPS if lady else _MALE_LIPS)
    modelling = (fill("M6,-40 C4,0 14,24 6,44 C0,56 -10,63 -24,72 L50,72 L50,-40Z", SHADE) + _cheek(-11, 24, lady)
                 + fill("M-29,-9 C-22,-13 -12,-9 -9,0 L-26,2Z", SHADE) + lips)
    lid = "M-27,-2.6 C-22,-6 -14,-4 -9,1.4"
    opening = lid + " C-14,4.4 -20,5.4 -25,4 C-26.4,2 -26.6,0 -26,-3Z"
    ball = shape(oval(-22.6, 0, 3.5, 5), iris, 0.8) + fill(oval(-23.8, 0, 1.8, 2.7), INK) + disc(-22, -1.4, 0.8, "#fff")
    eye = (shape(opening, "#ffffff", 0.7, "#5a3426") + clipped(ball, opening) + brush("M-29,-2 C-22,-6 -14,-4 -8,1.6", 2.5)
           + brush("M-26,-6.6 C-20,-9.4 -13,-7 -8.5,-2.6", 0.9, CREASE))
    brow = brush("M-32,-11 C-24,-16 -12,-16 -3,-8", 2.1 if lady else 3.7, "#3c2620")
    return (_head(outline, modelling) + eye + brow + brush("M-41,27.6 Q-37,25.4 -33,27.4", 1.8)
            + brush("M-32,28 C-27,27 -27,21 -32,19.5", 1.1) + brush("M-37,43 C-33,42.4 -30,44 -26,42", 1.5, "#4a161a"))


def ear(x: float, y: float) -> str:
    return place(shape("M-4,-7 C-1,-15 10,-14 9,-3 C8.5,5 4,8 2,13 C0,16 -5,15 -5,10", SKIN, 1.4)
                 + brush("M-1,-5 C2,-10 6,-8 5.4,-2 C5,2 2,5 0,7 M-2,4 C2,2 2,-2 -1,-2", 1.2, CREASE), x, y)
