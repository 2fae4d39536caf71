"""The cuts of clothing. x is measured from the middle of the card and y from its top."""

from dataclasses import dataclass

from ..curves import Curve, brush, steps
from ..ornament import blossom, jewel, pearl
from ..style import GOLD, INK, PAPER
from ..svg import clipped, disc, fill, line, mirrored, oval, place, shape
from .faces import SHADE, SKIN
from .textiles import CHAIN_LINK, ERMINE, FUR, Cloth, Trim, cast_shadow, pleats


@dataclass(frozen=True)
class Wardrobe:
    outer: Cloth
    inner: Cloth
    trim: Trim
    accent: Trim
    stripes: tuple[str, ...]
    stone: str


_SHOULDER = "M36,216 C70,232 122,234 158,254 C196,276 214,320 222,360 L222,460"


def _base(wardrobe: Wardrobe) -> str:
    return mirrored(wardrobe.outer.panel(_SHOULDER + " L0,460 L0,230Z", -14))


def _pendant(y: float, stone: str) -> str:
    return place(place(blossom(8, GOLD, GOLD, 0.7), scale=1.6) + jewel(0, 0, 8.5, stone), 0, y)


def _chain(path: str, stone: str) -> str:
    link = CHAIN_LINK + shape("M-4,-6.5 H9 V6.5 H-4Z", GOLD, 1.3) + disc(2.5, 0, 3.6, stone, 0.9)
    return Curve(path).repeat(link, 21)


def _pearls(path: str, radius: float = 3.2) -> str:
    return Curve(path).repeat(pearl(0, 0, radius), radius * 2)


def _ruff(width: float, y: float) -> str:
    edge = Curve(f"M{-width},{y - 14} C{-width},{y + 22} {width},{y + 22} {width},{y - 14}")
    fold = shape("M-4.6,0 L-3,-24 H3 L4.6,0Z", PAPER, 1) + shape(oval(0, 1, 4.6, 6.4), PAPER, 1.2) + line("M0,-2 V4", 1)
    return "".join(edge.carry(fold, t) for t in sorted(steps(15)[1:-1], key=lambda t: -abs(t - 0.5)))


def _puff(wardrobe: Wardrobe) -> str:
    """A paned shoulder."""
    inner, outer = "M112,238 C100,262 102,296 116,326", "M122,236 C186,226 226,286 200,322"
    return (pleats(inner, outer, wardrobe.stripes, 7) + line(outer, 2)
            + wardrobe.accent.band("M110,326 Q160,336 206,318", 17))


def mantle(wardrobe: Wardrobe) -> str:
    """Open over a tunic, with broad fur lapels."""
    lapel = "M38,208 C70,214 104,226 128,242 C102,280 92,340 96,440 L48,440 C44,340 54,280 38,208Z"
    return (_base(wardrobe) + wardrobe.inner.panel("M-60,226 L60,226 L60,440 L-60,440Z")
            + wardrobe.accent.band("M-46,218 Q0,268 46,218", 22)
            + mirrored(wardrobe.trim.band("M138,246 C112,284 102,340 106,440", 24) + cast_shadow(lapel)
                       + ERMINE.panel(lapel, 6) + _chain("M76,222 C72,262 44,288 4,292", wardrobe.stone))
            + _pendant(296, wardrobe.stone))


def cape(wardrobe: Wardrobe) -> str:
    """A round fur cape over the shoulders."""
    hem = "M-150,248 C-110,322 110,322 150,248"
    return (_base(wardrobe) + pleats("M-50,280 L-84,440", "M50,280 L84,440", wardrobe.stripes, 11)
            + mirrored(wardrobe.accent.band("M60,280 L100,440", 24))
            + ERMINE.panel(hem + " C120,232 70,226 40,208 L-40,208 C-70,226 -120,232 -150,248Z")
            + wardrobe.trim.band(hem, 21) + mirrored(_chain("M84,226 C70,256 40,272 2,274", wardrobe.stone))
            + _pendant(278, wardrobe.stone))


def wrap(wardrobe: Wardrobe) -> str:
    """A cloak thrown across the chest."""
    over = "M-62,214 C-50,290 20,330 110,420"
    return (_base(wardrobe) + wardrobe.inner.panel("M-50,222 L50,222 L110,240 L110,440 L-50,440Z")
            + wardrobe.accent.band("M-48,216 Q0,272 48,216", 24) + _chain("M-40,262 Q20,304 70,240", wardrobe.stone)
            + wardrobe.trim.band("M108,236 C96,280 88,330 96,440", 26)
            + FUR.band("M66,214 C82,270 62,330 68,440", 36)
            + pleats("M-80,224 C-70,300 0,350 90,440", "M-132,242 C-120,320 -60,380 20,450", wardrobe.stripes, 7)
            + wardrobe.trim.band("M-134,241 C-122,320 -60,380 20,450", 20) + FUR.band(over, 38))


def square_gown(wardrobe: Wardrobe) -> str:
    """A square neckline above a pointed stomacher."""
    chest = "M-24,214 L-70,230 L-58,276 Q0,286 58,276 L70,230 L24,214Z"
    return (_base(wardrobe) + mirrored(_puff(wardrobe)) + wardrobe.inner.panel("M-72,270 L72,270 L30,440 L-30,440Z")
            + fill(chest, SKIN) + mirrored(brush("M12,243 Q28,238 46,240", 2, SHADE))
            + wardrobe.accent.band("M-64,277 Q0,290 64,277", 19)
            + mirrored(wardrobe.trim.band("M76,226 C68,290 56,350 30,440", 25)))


def round_gown(wardrobe: Wardrobe) -> str:
    """A deep round yoke, under a cloak edged with fur."""
    neckline = "M-60,226 C-50,280 50,280 60,226"
    return (_base(wardrobe) + wardrobe.inner.panel("M-104,236 L104,236 L80,440 L-80,440Z")
            + pleats("M-60,226 L-104,240", "M60,226 L104,240", (PAPER,), 1)
            + wardrobe.accent.band("M0,290 L0,440", 26) + fill(neckline + " L24,214 L-24,214Z", SKIN)
            + wardrobe.trim.band("M-76,228 C-66,304 66,304 76,228", 22) + _lace(neckline)
            + mirrored(wardrobe.trim.band("M126,240 C108,290 96,350 100,440", 18)
                       + FUR.band("M100,232 C96,290 72,350 76,440", 33)))


def _lace(path: str) -> str:
    return Curve(path).repeat(disc(0, 1, 5.6, PAPER, 1.1) + disc(0, 0, 1.3, INK), 10)


def crossed_gown(wardrobe: Wardrobe) -> str:
    """Lapels that meet in a V over a pleated partlet."""
    return (_base(wardrobe) + fill("M-24,214 L-66,228 L0,300 L66,228 L24,214Z", SKIN)
            + pleats("M-56,262 L-20,350", "M56,262 L20,350", (PAPER,), 12) + _lace("M-52,262 L52,262")
            + wardrobe.accent.band("M-54,272 L54,272", 15)
            + mirrored(wardrobe.inner.panel("M62,224 L132,242 C116,310 60,360 0,400 L0,330 C30,300 52,270 62,224Z", 25)
                       + wardrobe.accent.band("M136,243 C120,312 62,364 0,404", 19)
                       + wardrobe.trim.band("M68,225 C58,274 34,308 -6,344", 22)))


def standing_collar() -> str:
    """A fan of lace behind a lady's head."""
    rim = "M40,132 C92,120 122,170 96,214 C90,224 82,232 74,240"
    return mirrored(_lace(rim) + pleats("M10,220 L40,134", "M10,220 L40,134", (PAPER,), 1)
                    + shape(rim + " L0,240Z", PAPER, 1.2)
                    + clipped("".join(line(f"M16,232 L{Curve(rim).at(t).real},{Curve(rim).at(t).imag}", 0.9, "#8795b3")
                                      for t in steps(17)), rim + " L0,240Z")
                    + line(rim, 4.6) + line(rim, 2.4, GOLD))


def necklace(stone: str) -> str:
    return (_pearls("M-22,216 Q2,234 27,214", 2.9) + _pearls("M-36,224 C-26,256 28,256 40,222")
            + jewel(2, 254, 7.5, stone))


def doublet(wardrobe: Wardrobe) -> str:
    """Buttoned to a ruff, with paned shoulders."""
    return (_base(wardrobe) + mirrored(_puff(wardrobe))
            + wardrobe.inner.panel("M-36,216 L-100,236 L-66,440 L66,440 L100,236 L36,216Z")
            + wardrobe.accent.band("M0,230 L0,440", 22)
            + mirrored(wardrobe.trim.band("M102,233 C88,290 78,350 72,440", 27)) + _ruff(52, 226))


def tabard(wardrobe: Wardrobe) -> str:
    """Parti-coloured, under a yoke of concentric bands."""
    yoke = "M-112,236 C-84,326 84,326 112,236"
    return (_base(wardrobe) + wardrobe.inner.panel("M0,240 L-112,238 L-100,440 L0,440Z")
            + pleats("M0,240 L0,440", "M112,238 L100,440", wardrobe.stripes, 9)
            + mirrored(wardrobe.accent.band("M126,239 C118,290 108,350 108,440", 22))
            + wardrobe.inner.panel(yoke + " L40,214 L-40,214Z") + wardrobe.trim.band("M-102,232 C-78,316 78,316 102,232", 24)
            + wardrobe.accent.band("M-50,216 C-36,262 36,262 50,216", 22) + _lace("M-40,212 C-28,246 28,246 40,212")
            + _pendant(298, wardrobe.stone))


def jerkin(wardrobe: Wardrobe) -> str:
    """A falling collar, and a baldric across the chest."""
    collar = "M2,238 C18,232 32,220 36,204 C52,214 68,226 80,232 C74,254 56,270 32,276 C18,266 8,252 2,238Z"
    return (_base(wardrobe) + wardrobe.inner.panel("M-36,216 L-116,238 L-96,440 L96,440 L116,238 L36,216Z")
            + mirrored(pleats("M112,238 C100,290 96,350 96,440", "M150,250 C140,290 136,350 138,440", wardrobe.stripes, 5))
            + wardrobe.accent.band("M0,236 L0,440", 18) + wardrobe.trim.band("M-104,234 C-70,300 0,350 110,400", 32)
            + mirrored(_lace("M80,234 C74,256 56,272 32,278 C18,268 8,254 2,240") + shape(collar, PAPER, 1.5)
                       + line("M12,241 Q22,259 34,267 Q58,259 69,235", 1.4, wardrobe.stone))
            + jewel(0, 240, 6.5, wardrobe.stone))


def sleeve(wardrobe: Wardrobe, cloth: Cloth) -> str:
    """A forearm in the coordinates of its hand."""
    outline = "M46,14 C76,26 110,70 116,150 L20,150 C14,110 10,70 20,42Z"
    return (cast_shadow(outline) + cloth.panel(outline, -25) + wardrobe.accent.band("M12,92 Q56,92 92,60", 18)
            + _lace("M17,38 Q34,32 46,12") + wardrobe.trim.band("M16,50 Q42,44 57,17", 20))
