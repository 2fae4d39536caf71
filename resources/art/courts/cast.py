"""Who the twelve are: each one's face, hair, headwear, clothes and attribute."""

from collections.abc import Callable

from ..ornament import pearl
from ..style import BLUE, DARK_RED, GOLD, INK, NAVY, PALE_GOLD, PAPER, RED
from ..svg import mirrored, place
from . import attributes, faces, hair, headwear, robes
from .faces import BLUE_EYES, BROWN_EYES, GREEN_EYES
from .figure import SLANT, SWEEP, WAVE, Figure
from .hair import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER
from .robes import Wardrobe
from .textiles import (Cloth, beads, chevrons, daisies, damask, dentils, emblems, harlequin, jewelled, lilies, lozenges,
                       roses, scales, trellis, vine)


def _arm(wardrobe: Wardrobe, cloth: Cloth, held: str, lady: bool = False) -> str:
    return place(held + (attributes.lady_hand() if lady else attributes.fist()), turn=3) + robes.sleeve(wardrobe, cloth)


def _king_of_spades() -> Figure:
    wardrobe = Wardrobe(damask(NAVY, GOLD), scales(RED, PALE_GOLD), vine(RED, PALE_GOLD), jewelled(NAVY), (), RED)
    head = (faces.three_quarter(BLUE_EYES, aged=True) + hair.forked_beard(SILVER) + hair.waves(SILVER)
            + headwear.suit_crown("s", NAVY, RED, jewelled(RED)))
    return Figure(wardrobe, robes.mantle(wardrobe), hair.far_fall(SILVER), faces.neck(False), head,
                  _arm(wardrobe, wardrobe.inner, attributes.sword(RED, False)), SWEEP, lozenges(RED, PAPER), True)


def _king_of_hearts() -> Figure:
    wardrobe = Wardrobe(damask(RED, PALE_GOLD), emblems(NAVY, GOLD, "h"), jewelled(RED), daisies(NAVY, PAPER),
                        (GOLD, RED, PAPER, RED), NAVY)
    head = (faces.three_quarter(BROWN_EYES, aged=True) + hair.curly_beard(BLOND) + hair.waves(BLOND)
            + headwear.lily_crown(RED, NAVY))
    return Figure(wardrobe, robes.cape(wardrobe), hair.far_fall(BLOND), faces.neck(False), head,
                  _arm(wardrobe, wardrobe.inner, attributes.sword(RED, True)), SLANT, vine(NAVY, PALE_GOLD))


def _king_of_diamonds() -> Figure:
    wardrobe = Wardrobe(trellis(RED, GOLD, PAPER), damask(GOLD, DARK_RED), lozenges(NAVY, GOLD), beads(RED),
                        (NAVY, GOLD), RED)
    head = (faces.profile(BROWN_EYES) + hair.profile_beard(AUBURN) + hair.profile_waves(AUBURN)
            + headwear.rayed_crown(NAVY, RED, lozenges(RED, PAPER)))
    return Figure(wardrobe, robes.wrap(wardrobe), "", faces.neck(False), head,
                  _arm(wardrobe, lilies(NAVY, GOLD), attributes.axe()), WAVE, jewelled(NAVY))


def _king_of_clubs() -> Figure:
    wardrobe = Wardrobe(lilies(RED, GOLD), emblems(NAVY, GOLD, "c"), dentils(NAVY, GOLD), jewelled(RED), (), NAVY)
    head = (faces.frontal(GREEN_EYES, aged=True) + hair.long_beard(CHESTNUT) + hair.waves(CHESTNUT, True)
            + place(headwear.imperial_crown(RED, NAVY), -4, 0, turn=-2))
    return Figure(wardrobe, robes.mantle(wardrobe), "", faces.neck(False), head,
                  _arm(wardrobe, wardrobe.inner, attributes.orb_sceptre(NAVY)), WAVE, daisies(NAVY, PALE_GOLD))


def _lady(wardrobe: Wardrobe, gown: str, behind: str, head: str, held: str, seam: str, looks_right: bool = False,
          collar: str = "") -> Figure:
    return Figure(wardrobe, gown, behind, faces.neck(True), head, _arm(wardrobe, wardrobe.inner, held, True), seam,
                  wardrobe.trim, looks_right, collar, robes.necklace(wardrobe.stone))


def _queen_of_spades() -> Figure:
    wardrobe = Wardrobe(lilies(NAVY, GOLD), trellis(RED, GOLD, PAPER), jewelled(NAVY), beads(INK), (NAVY, PAPER), RED)
    head = (faces.three_quarter(GREEN_EYES, lady=True, gaze=1) + hair.parted(RAVEN, -9) + headwear.earring(39, 33)
            + headwear.coronet(headwear.leaf_finial(), RED, jewelled(RED)))
    return _lady(wardrobe, robes.square_gown(wardrobe), "", head, attributes.lily_sceptre(), WAVE, True,
                 robes.standing_collar())


def _queen_of_hearts() -> Figure:
    wardrobe = Wardrobe(roses(RED, PAPER, GOLD), damask(GOLD, DARK_RED), daisies(NAVY, PAPER), jewelled(RED), (), RED)
    head = (faces.three_quarter(BLUE_EYES, lady=True) + hair.parted(BLOND, -9)
            + headwear.coronet(headwear.flower_finial(RED), RED, beads(RED)))
    return _lady(wardrobe, robes.round_gown(wardrobe), hair.long_fall(BLOND), head, attributes.rose(), SWEEP)


def _queen_of_diamonds() -> Figure:
    wardrobe = Wardrobe(damask(RED, GOLD), scales(NAVY, PALE_GOLD), lozenges(RED, PAPER), jewelled(NAVY), (), NAVY)
    head = (faces.profile(GREEN_EYES, lady=True) + hair.swept_back(AUBURN) + faces.ear(12, 12)
            + headwear.earring(11, 26) + headwear.caul(NAVY) + headwear.coronet(pearl(0, -3, 4.6), RED, beads(NAVY), 7))
    return _lady(wardrobe, robes.crossed_gown(wardrobe), headwear.trailing_veil("#d5e0f0"), head, attributes.tulip(),
                 SLANT, True)


def _queen_of_clubs() -> Figure:
    wardrobe = Wardrobe(roses(NAVY, GOLD, BLUE), emblems(GOLD, INK, "c"), vine(RED, PALE_GOLD), beads(NAVY),
                        (RED, GOLD), NAVY)
    head = (mirrored(hair.braid("M43,24 C46,50 42,76 50,112", CHESTNUT)) + faces.frontal(BROWN_EYES, lady=True)
            + hair.parted(CHESTNUT, 0)
            + place(headwear.coronet(headwear.trefoil_finial(), NAVY, jewelled(NAVY)), -3, 0, turn=-4))
    return _lady(wardrobe, robes.square_gown(wardrobe), place(headwear.veil(scales(RED, DARK_RED), beads(GOLD)), -3),
                 head, attributes.cornflower(), SLANT)


def _jack_of_spades() -> Figure:
    wardrobe = Wardrobe(scales(NAVY, BLUE), emblems(RED, PALE_GOLD, "s"), chevrons(NAVY, PAPER), beads(INK),
                        (GOLD, NAVY), RED)
    head = (faces.profile(BLUE_EYES) + hair.profile_moustache(BLOND) + hair.profile_waves(BLOND)
            + headwear.turreted_cap(trellis(RED, GOLD, PAPER), NAVY, beads(GOLD)))
    return Figure(wardrobe, robes.tabard(wardrobe), "", faces.neck(False), head,
                  _arm(wardrobe, harlequin(GOLD, NAVY, PAPER), attributes.lance(RED)), SLANT, vine(RED, PALE_GOLD), True)


def _jack_of_hearts() -> Figure:
    wardrobe = Wardrobe(trellis(NAVY, GOLD, PAPER), emblems(GOLD, RED, "h"), vine(NAVY, PALE_GOLD), beads(RED),
                        (RED, PAPER), RED)
    head = (faces.profile(BROWN_EYES) + hair.profile_crop(CHESTNUT) + faces.ear(12, 12)
            + headwear.hunting_cap(scales(RED, DARK_RED), daisies(NAVY, PAPER), PAPER))
    return Figure(wardrobe, robes.jerkin(wardrobe), "", faces.neck(False), head,
                  _arm(wardrobe, damask(RED, GOLD), attributes.laurel()), SWEEP, chevrons(RED, PAPER))


def _jack_of_diamonds() -> Figure:
    wardrobe = Wardrobe(lilies(NAVY, GOLD), harlequin(GOLD, RED, PAPER), dentils(NAVY, PAPER), beads(NAVY),
                        (RED, GOLD), RED)
    head = (faces.three_quarter(BLUE_EYES, gaze=1) + hair.fringe(BLOND) + hair.pageboy(BLOND)
            + headwear.beret(RED, GOLD, lozenges(NAVY, GOLD), RED))
    return Figure(wardrobe, robes.doublet(wardrobe), hair.far_fall(BLOND), faces.neck(False), head,
                  _arm(wardrobe, scales(RED, PALE_GOLD), attributes.halberd()), SWEEP, lozenges(NAVY, PAPER))


def _jack_of_clubs() -> Figure:
    wardrobe = Wardrobe(scales(RED, GOLD), damask(NAVY, PALE_GOLD), chevrons(RED, PALE_GOLD), jewelled(RED),
                        (NAVY, PAPER), NAVY)
    head = (faces.three_quarter(BROWN_EYES) + hair.moustache(AUBURN, upturned=True) + hair.ringlets(AUBURN)
            + headwear.chaperon(trellis(NAVY, GOLD, PAPER), (RED, GOLD), NAVY))
    return Figure(wardrobe, robes.jerkin(wardrobe), hair.far_ringlets(AUBURN), faces.neck(False), head,
                  _arm(wardrobe, emblems(GOLD, INK, "c"), attributes.lance(NAVY)), WAVE, dentils(NAVY, GOLD), True)


CAST: dict[str, Callable[[], Figure]] = {
    "Ks": _king_of_spades, "Kh": _king_of_hearts, "Kd": _king_of_diamonds, "Kc": _king_of_clubs,
    "Qs": _queen_of_spades, "Qh": _queen_of_hearts, "Qd": _queen_of_diamonds, "Qc": _queen_of_clubs,
    "Js": _jack_of_spades, "Jh": _jack_of_hearts, "Jd": _jack_of_diamonds, "Jc": _jack_of_clubs,
}
