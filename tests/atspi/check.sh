#!/usr/bin/env bash
# Plays a round through AT-SPI, on a display and a session bus of its own. Usage: check.sh [PROGRAM]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/system-packages.sh
source packaging/checks/screen.sh

install_missing "${screen_packages[@]}" at-spi2-core dbus python3-pyatspi
open_screen
mkdir -m 700 "$scratch/run"
export HOME=$scratch XDG_RUNTIME_DIR=$scratch/run LC_ALL=C.UTF-8 LANGUAGE=en QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1
dbus-run-session /usr/bin/python3 tests/atspi/play_a_round.py "${1:-build/bin/holecard}" "$scratch/game" ||
    fail "a round could not be played through AT-SPI"
pass "played a round through AT-SPI alone"
