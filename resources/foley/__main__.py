"""Renders the sounds into the folder beside this package."""

import argparse
import fnmatch
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from . import cards, chips, results
from .master import finish, write
from .room import in_room
from .track import Track


@dataclass(frozen=True)
class Sound:
    name: str
    play: Callable[[Random], Track]
    seconds: float
    # A click needs a higher peak than a note or a rustle to seem as loud.
    peak_dbfs: float


_SOUNDS = (
    Sound("card-1.wav", cards.deal, 0.25, -17.5),
    Sound("card-2.wav", cards.deal, 0.25, -17.5),
    Sound("card-3.wav", cards.deal, 0.25, -17.9),
    Sound("flip.wav", cards.flip, 0.25, -17.5),
    Sound("sweep.wav", cards.sweep, 0.3, -17.5),
    Sound("shuffle.wav", cards.shuffle, 1.5, -17.5),
    Sound("chip-1.wav", partial(chips.chip, hertz=3900, gap=0.022), 0.15, -12),
    Sound("chip-2.wav", partial(chips.chip, hertz=3550, gap=0.014), 0.15, -10),
    Sound("chip-3.wav", partial(chips.chip, hertz=4200, gap=0.03), 0.15, -11),
    Sound("chips.wav", chips.stack, 0.4, -11),
    Sound("win.wav", results.win, 0.7, -15),
    Sound("blackjack.wav", results.blackjack, 0.9, -15),
    Sound("push.wav", results.push, 0.3, -14),
    Sound("lose.wav", results.lose, 0.5, -14),
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m foley", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="which sounds, such as 'card-?.wav'")
    parser.add_argument("--output", type=Path, default=Path(__file__).resolve().parent.parent / "sounds")
    arguments = parser.parse_args()
    chosen = [sound for sound in _SOUNDS
              if any(fnmatch.fnmatchcase(sound.name, pattern) for pattern in arguments.patterns)]
    if not chosen:
        parser.error("no sound matches; names look like card-1.wav or win.wav")
    for sound in chosen:
        # Seeding by name makes the variations differ, and keeps each sound independent of the rest.
        track = finish(in_room(sound.play(Random(sound.name))), sound.seconds, sound.peak_dbfs)
        write(track, arguments.output / sound.name)
        rms_dbfs = 10 * math.log10(sum(value * value for value in track) / len(track))
        print(f"{sound.name:14} {sound.seconds:.2f} s  peak {sound.peak_dbfs:.1f} dBFS  RMS {rms_dbfs:.1f} dBFS")


if __name__ == "__main__":
    main()
