"""A medallion for each preset, and one for a player's own rules."""

from collections.abc import Callable, Mapping

from ..svg import box, clipped, disc, oval, place, radial, stencilled
from . import devices, places
from .engraving import BOLD, PRINT, stroke

EMBLEM_SIZE = 384
EMBLEMS: Mapping[str, Callable[[], str]] = {
    "vegas-strip": places.boulevard, "six-deck": devices.six_cards, "atlantic-city": places.pier,
    "downtown": places.marquee, "single-deck": devices.lone_spade, "european": places.palace,
    "simple": devices.four_suits, "aces-low": devices.setting_ace, "endless": devices.endless_ribbon,
    "party": devices.toast, "spanish": devices.fan_and_carnation, "free-double": devices.winged_chips,
    "swap": devices.exchange, "double-exposure": devices.plate_camera, "london": places.bascule_bridge,
    "house": places.home,
}


def emblem(scene: Callable[[], str]) -> str:
    rim = stroke(oval(0, 0, 186, 186), BOLD) + radial(disc(0, -171, 5, PRINT), 60) + stroke(oval(0, 0, 157, 157))
    middle = EMBLEM_SIZE / 2
    medallion = place(clipped(scene(), oval(0, 0, 149, 149)) + rim, middle, middle)
    return stencilled(medallion, box(0, 0, EMBLEM_SIZE, EMBLEM_SIZE, 0), PRINT)
