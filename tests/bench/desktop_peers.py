"""Measures Holecard's window beside KPat's and Aisleriot's, on a display of its own. Run it under dbus-run-session."""

import argparse
import mmap
import os
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

SCREEN = (2000, 1200)
WINDOW = (1280, 800)


@dataclass(frozen=True)
class Program:
    name: str
    command: list[str]
    # Pressed in turn to play for a while.
    keys: list[str]


@contextmanager
def running(command: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


class Screen:
    """Reads the pixels that Xvfb keeps in a file."""

    def __init__(self, file: Path) -> None:
        with file.open("rb") as opened:
            self._bytes = mmap.mmap(opened.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self._bytes[:100])
        start, bytes_in_a_line = header[0] + 12 * header[19], header[12]
        self._places = [start + y * bytes_in_a_line + 4 * x
                        for y in range(5, SCREEN[1], 40) for x in range(5, SCREEN[0], 40)]

    def sample(self) -> list[bytes]:
        return [self._bytes[place:place + 3] for place in self._places]


def seconds_to_a_painted_table(program: Program, screen: Screen) -> float:
    """Until half of the window looks as it will at rest. So cards that are still on their way cost nothing."""
    time.sleep(0.5)
    blank = screen.sample()
    samples = []
    start = time.perf_counter()
    with running(program.command):
        while time.perf_counter() - start < 4:
            time.sleep(0.004)
            samples.append((time.perf_counter() - start, screen.sample()))
    final = samples[-1][1]
    window = [index for index, pixel in enumerate(final) if pixel != blank[index]]
    if not window:
        raise SystemExit(f"{program.name} opened no window.")
    return next(seconds for seconds, pixels in samples
                if 2 * sum(pixels[index] == final[index] for index in window) >= len(window))


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def status_of(folder: Path, key: str) -> int:
    lines = (folder / "status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if key in line.split(":")[0])


def play(program: Program) -> tuple[float, int]:
    """Gives the resident megabytes after some play, and how often the main thread then woke in ten seconds."""
    with running(program.command) as process:
        time.sleep(3)
        xdotool("getactivewindow", "windowsize", *WINDOW)
        for key in program.keys * (40 // len(program.keys)):
            xdotool("key", key)
            time.sleep(0.4)
        time.sleep(5)
        folder = Path("/proc", str(process.pid))
        before = status_of(folder, "ctxt_switches")
        time.sleep(10)
        return status_of(folder, "VmRSS") * 1024 / 1e6, status_of(folder, "ctxt_switches") - before


def compare(programs: list[Program], screen: Screen, launches: int) -> None:
    # Playing comes first, which also warms the caches of all three.
    played = {program.name: play(program) for program in programs}
    rounds = [{program.name: seconds_to_a_painted_table(program, screen) for program in programs}
              for _ in range(launches)]
    launch = {name: statistics.median(times[name] for times in rounds) for name in played}
    print(f"{'':10} {'launch':>8} {'ours/it':>8} {'memory':>9} {'ours/it':>8} {'wakings at rest':>16}")
    for name, (memory, wakings) in played.items():
        print(f"{name:10} {1000 * launch[name]:5.0f} ms {launch['Holecard'] / launch[name]:8.2f} {memory:6.1f} MB "
              f"{played['Holecard'][0] / memory:8.2f} {wakings:16}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the bench preset's build")
    parser.add_argument("kpat", help="the path of KPat")
    parser.add_argument("aisleriot", help="the path of Aisleriot's sol")
    parser.add_argument("--launches", type=int, default=7)
    parser.add_argument("--peers-only", action="store_true", help="leave out the frames and the 10,000 rounds")
    options = parser.parse_args()
    programs = [Program("Holecard", [str(options.build / "bin/holecard")], ["space", "n", "h", "s"]),
                Program("KPat", [options.kpat, "--gametype", "klondike"], ["space"]),
                Program("Aisleriot", [options.aisleriot], ["ctrl+d"])]

    with tempfile.TemporaryDirectory() as home:
        reader, writer = os.pipe()
        with subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24",
                               "-fbdir", home, "-nolisten", "tcp", "-noreset"], pass_fds=[writer]) as display:
            try:
                os.environ.update(DISPLAY=":" + os.read(reader, 16).decode().strip(), HOME=home,
                                  XDG_RUNTIME_DIR=home, QT_QPA_PLATFORM="xcb")
                with running(["openbox"]):
                    time.sleep(1)
                    compare(programs, Screen(Path(home, "Xvfb_screen0")), options.launches)
                    if not options.peers_only:
                        subprocess.run([options.build / "tests/holecard-window-bench"], check=True)
            finally:
                display.terminate()


if __name__ == "__main__":
    main()
