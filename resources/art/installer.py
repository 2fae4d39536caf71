"""The pictures that only the installers use, made from the icon."""

import struct
import subprocess
from pathlib import Path

from .icon import CANVAS, cards
from .style import GOLD
from .svg import box, faded, glow, line, oval, place

# Twice the size that NSIS asks for, which it shrinks on an ordinary screen.
PANEL_WIDTH = 328
PANEL_HEIGHT = 628
HEADER_WIDTH = 300
HEADER_HEIGHT = 114

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_KINDS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512,
               b"ic10": 1024}


def panel() -> str:
    """The side of the Windows installer's first and last pages."""
    felt = glow(oval(PANEL_WIDTH / 2, 250, 520, 520), (0, "#21945b", 1), (0.4, "#146b41", 1), (1, "#062c18", 1))
    frame = faded(line(box(14, 14, PANEL_WIDTH - 28, PANEL_HEIGHT - 28, 10), 2, GOLD), 0.7)
    return felt + frame + place(cards(fine=True), (PANEL_WIDTH - CANVAS * 1.2) / 2, 100, 1.2)


def header() -> str:
    """The top corner of its other pages."""
    felt = glow(oval(HEADER_WIDTH / 2, 40, 260, 260), (0, "#21945b", 1), (0.4, "#146b41", 1), (1, "#062c18", 1))
    return felt + place(cards(fine=True), (HEADER_WIDTH - CANVAS * 0.5) / 2, -7, 0.5)


def write_containers(icons: Path) -> None:
    """Packs the PNGs in a folder into the forms that Windows, NSIS and macOS take."""
    def png(size: int) -> Path:
        return icons / f"holecard-{size}.png"

    # Windows reads only the largest size as a PNG everywhere.
    bitmaps = [png(size) for size in _ICO_SIZES[:-1]]
    subprocess.run(["icotool", "--create", "--output", icons / "holecard.ico", "--raw", png(_ICO_SIZES[-1]), *bitmaps],
                   check=True)

    # png2icns would leave out the sizes for Retina screens.
    def entry(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", len(body) + 8) + body
    entries = b"".join(entry(kind, png(size).read_bytes()) for kind, size in _ICNS_KINDS.items())
    (icons / "holecard.icns").write_bytes(entry(b"icns", entries))


def turn_into_bitmap(png: Path) -> None:
    subprocess.run(["convert", f"PNG:{png}", "-alpha", "off", "-colors", "256", "-compress", "none", f"BMP3:{png}"],
                   check=True)
