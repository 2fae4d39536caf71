"""Who the twelve are: each one's face, hair, headwear, clothes and attribute."""

from collections.abc import Callable
from functools import partial

from ..ornament import pearl
from ..style import BLUE, DARK_RED, GOLD, INK, NAVY, PALE_GOLD, PAPER, RED
from ..svg import mirrored, place
from . import attributes, faces, hair, headwear, robes
from .faces import BLUE_EYES, BROWN_EYES, GREEN_EYES
from .figure import BOW, SLANT, SWEEP, WAVE, Figure
from .hair import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER
from .robes import Wardrobe
from .textiles import (Cloth, beads, chevrons, daisies, damask, dentils, emblems, harlequin, jewelled, lilies, lozenges,
                       roses, scales, trellis, vine)


def _arm(wardrobe: Wardrobe, held: str, sleeve: Cloth | None = None, hand: Callable[[], str] = attributes.fist) -> str:
    return place(held + hand(), turn=1) + robes.sleeve(wardrobe, sleeve or wardrobe.inner)


def _lady_arm(wardrobe: Wardrobe, held: str) -> str:
    return _arm(wardrobe, held, hand=attributes.lady_hand)


def _king_of_spades() -> Figure:
    wardrobe = Wardrobe(damask(NAVY, GOLD), scales(RED, PALE_GOLD), vine(RED, PALE_GOLD), jewelled(NAVY), (), NAVY)
    head = (faces.three_quarter(BLUE_EYES, aged=True, brow="#5d6474") + hair.forked_beard(SILVER) + hair.waves(SILVER)
            + headwear.suit_crown("s", NAVY, RED, jewelled(RED)))
    return Figure(wardrobe, robes.mantle(wardrobe), head, _arm(wardrobe, attributes.sword(RED, False)), SWEEP,
                  lozenges(NAVY, PAPER), hair.far_fall(SILVER), looks_right=True, arm_on_left=True)


def _king_of_hearts() -> Figure:
    wardrobe = Wardrobe(damask(RED, PALE_GOLD), emblems(NAVY, GOLD, "h"), jewelled(RED), daisies(NAVY, PAPER),
                        (GOLD, RED, PAPER, RED), RED)
    head = (faces.three_quarter(BROWN_EYES, aged=True, brow=BLOND.dark) + hair.curly_beard(BLOND) + hair.waves(BLOND)
            + headwear.lily_crown(RED, NAVY))
    return Figure(wardrobe, robes.cape(wardrobe), head, _arm(wardrobe, attributes.sword(RED, True), scales(GOLD, RED)),
                  SLANT, vine(NAVY, PALE_GOLD), hair.far_fall(BLOND))


def _king_of_diamonds() -> Figure:
    wardrobe = Wardrobe(trellis(RED, GOLD, PAPER), damask(GOLD, DARK_RED), lozenges(NAVY, GOLD), beads(RED),
                        (RED, GOLD), RED)
    head = (faces.profile(BROWN_EYES) + hair.profile_beard(AUBURN) + hair.profile_waves(AUBURN)
            + headwear.rayed_crown(NAVY, RED, lozenges(RED, PAPER)))
    return Figure(wardrobe, robes.wrap(wardrobe), head, _arm(wardrobe, attributes.axe(), lilies(NAVY, GOLD)), WAVE,
                  daisies(NAVY, PAPER))


def _king_of_clubs() -> Figure:
    wardrobe = Wardrobe(lilies(RED, GOLD), emblems(NAVY, GOLD, "c"), dentils(NAVY, GOLD), jewelled(RED), (), NAVY)
    head = (faces.frontal(GREEN_EYES, aged=True) + hair.long_beard(CHESTNUT) + hair.waves(CHESTNUT, True)
            + place(headwear.imperial_crown(RED, NAVY), -4, 1.5, turn=-2))
    return Figure(wardrobe, robes.mantle(wardrobe), head, _arm(wardrobe, attributes.orb_sceptre(NAVY)), BOW,
                  jewelled(RED), arm_on_left=True)


def _queen_of_spades() -> Figure:
    wardrobe = Wardrobe(lilies(NAVY, GOLD), trellis(RED, GOLD, PAPER), jewelled(NAVY), beads(INK), (NAVY, PAPER), NAVY)
    head = (faces.three_quarter_lady(GREEN_EYES, 1) + headwear.earring(38, 31) + hair.parted(RAVEN)
            + hair.pinned_curls(RAVEN) + headwear.coronet(headwear.leaf_finial(), RED, jewelled(RED)))
    return Figure(wardrobe, robes.square_gown(wardrobe), head, _lady_arm(wardrobe, attributes.lily_sceptre()), WAVE,
                  vine(NAVY, PAPER), behind_all=robes.standing_collar(), lady=True, looks_right=True)


def _queen_of_hearts() -> Figure:
    wardrobe = Wardrobe(roses(RED, PAPER, GOLD), damask(GOLD, DARK_RED), daisies(NAVY, PAPER), jewelled(RED), (), RED)
    head = (faces.three_quarter_lady(BLUE_EYES, -0.5, BLOND.dark) + hair.loose_locks(BLOND)
            + headwear.coronet(headwear.flower_finial(RED), RED, beads(RED)))
    return Figure(wardrobe, robes.round_gown(wardrobe), head, _lady_arm(wardrobe, attributes.rose()), SWEEP,
                  wardrobe.trim, hair.nape(BLOND), lady=True)


def _queen_of_diamonds() -> Figure:
    wardrobe = Wardrobe(lilies(NAVY, GOLD), damask(RED, PALE_GOLD), lozenges(NAVY, PAPER), jewelled(RED), (), RED)
    head = (faces.profile(GREEN_EYES, lady=True) + hair.swept_back(AUBURN) + faces.ear(14, 11)
            + headwear.earring(13, 25) + headwear.caul(NAVY) + headwear.coronet(pearl(0, -3, 4.6), RED, beads(NAVY), 7))
    return Figure(wardrobe, robes.crossed_gown(wardrobe), head, _lady_arm(wardrobe, attributes.tulip()), BOW,
                  lozenges(RED, PAPER), headwear.trailing_veil("#d5e0f0"), lady=True, arm_on_left=True)


def _queen_of_clubs(ink: str) -> Figure:
    wardrobe = Wardrobe(roses(NAVY, GOLD, BLUE), emblems(GOLD, ink, "c"), vine(RED, PALE_GOLD), beads(NAVY),
                        (RED, GOLD), NAVY)
    head = (mirrored(hair.braid("M46,24 C46,50 42,76 50,112", CHESTNUT)) + faces.frontal(BROWN_EYES, lady=True)
            + hair.parted(CHESTNUT, True)
            + place(headwear.coronet(headwear.trefoil_finial(), NAVY, jewelled(NAVY)), -4.5, 0, turn=-3))
    veil = headwear.veil(scales(RED, DARK_RED), beads(NAVY))
    return Figure(wardrobe, robes.square_gown(wardrobe), head, _lady_arm(wardrobe, attributes.cornflower()), SLANT,
                  daisies(NAVY, PALE_GOLD), veil, lady=True)


def _jack_of_spades() -> Figure:
    wardrobe = Wardrobe(scales(NAVY, BLUE), emblems(RED, PALE_GOLD, "s"), chevrons(NAVY, PAPER), jewelled(RED),
                        (GOLD, NAVY), NAVY)
    head = (faces.profile(BLUE_EYES) + hair.profile_moustache(BLOND) + hair.profile_waves(BLOND)
            + headwear.turreted_cap(trellis(RED, GOLD, PAPER), NAVY, beads(GOLD)))
    return Figure(wardrobe, robes.tabard(wardrobe), head, _arm(wardrobe, attributes.lance(NAVY), lilies(GOLD, NAVY)),
                  SLANT, vine(RED, PALE_GOLD), looks_right=True)


def _jack_of_hearts() -> Figure:
    wardrobe = Wardrobe(trellis(NAVY, GOLD, PAPER), emblems(GOLD, RED, "h"), vine(NAVY, PALE_GOLD), beads(RED),
                        (RED, PAPER), RED)
    head = (faces.profile(BROWN_EYES) + hair.profile_crop(CHESTNUT) + faces.ear(14, 13)
            + headwear.hunting_cap(scales(RED, DARK_RED), NAVY, PAPER))
    return Figure(wardrobe, robes.jerkin(wardrobe), head, _arm(wardrobe, attributes.laurel(), damask(RED, GOLD)), SWEEP,
                  chevrons(RED, PAPER), arm_on_left=True)


def _jack_of_diamonds() -> Figure:
    wardrobe = Wardrobe(lilies(NAVY, GOLD), harlequin(GOLD, RED, PAPER), dentils(NAVY, PAPER), beads(NAVY),
                        (RED, GOLD), RED)
    head = (faces.three_quarter(BLUE_EYES, gaze=1, brow=BLOND.dark) + hair.fringe(BLOND) + hair.pageboy(BLOND)
            + headwear.beret(RED, GOLD, lozenges(NAVY, GOLD), RED))
    return Figure(wardrobe, robes.doublet(wardrobe), head, _arm(wardrobe, attributes.halberd(), scales(NAVY, GOLD)),
                  SWEEP, lozenges(NAVY, PAPER), hair.far_fall(BLOND))


def _jack_of_clubs(ink: str) -> Figure:
    wardrobe = Wardrobe(scales(RED, GOLD), damask(NAVY, PALE_GOLD), chevrons(RED, PALE_GOLD), jewelled(RED),
                        (NAVY, PAPER), NAVY)
    head = (faces.three_quarter(BROWN_EYES) + place(hair.moustache(AUBURN, upturned=True), -1, 1, 0.88)
            + hair.ringlets(AUBURN) + headwear.chaperon(trellis(NAVY, GOLD, PAPER), (RED, GOLD), NAVY))
    return Figure(wardrobe, robes.jerkin(wardrobe), head, _arm(wardrobe, attributes.arrow(), emblems(GOLD, ink, "c")),
                  BOW, daisies(RED, PAPER), hair.far_ringlets(AUBURN), looks_right=True, arm_on_left=True)


def cast(card: str, ink: str) -> Figure:
    """The figure on a card such as "Qc". Two of them wear cloth printed with pips in the suit's ink."""
    figures: dict[str, Callable[[], Figure]] = {
        "Ks": _king_of_spades, "Kh": _king_of_hearts, "Kd": _king_of_diamonds, "Kc": _king_of_clubs,
        "Qs": _queen_of_spades, "Qh": _queen_of_hearts, "Qd": _queen_of_diamonds, "Qc": partial(_queen_of_clubs, ink),
        "Js": _jack_of_spades, "Jh": _jack_of_hearts, "Jd": _jack_of_diamonds, "Jc": partial(_jack_of_clubs, ink),
    }
    return figures[card]()
