#!/usr/bin/env bash
# Plays the .tar.gz under a Wayland compositor that has no screen, at a scale of 1.5. It needs "./run package" first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/build.sh
source packaging/checks/screen.sh
source packaging/checks/play.sh

archive=$(package_file build '-linux-*.tar.gz')
install_missing "${screen_packages[@]}" sway
folder=$scratch/holecard
mkdir "$folder"
tar -xz --strip-components 1 -C "$folder" <"$archive"

mkdir -m 700 "$scratch/run"
export XDG_RUNTIME_DIR=$scratch/run XDG_DATA_HOME=$scratch/run/data SWAYSOCK=$scratch/run/sway.sock
# Sway will not run as root.
as_player=()
if [ "$(id -u)" -eq 0 ]; then
    chown nobody "$scratch/run"
    as_player=(setpriv --reuid nobody --regid nogroup --clear-groups env "HOME=$scratch/run")
fi

# Its one output is a window on the private display, which gives it a mouse and a keyboard. The game cannot reach that.
screen_size=1680x1100
open_screen
find_compositor() { window=$(xdotool getactivewindow 2>/dev/null); }
printf '%s\n' 'xwayland disable' 'default_border none' 'swaybg_command -' 'output * mode 1620x1020 scale 1.5' \
    >"$scratch/sway.conf"
WLR_BACKENDS=x11 WLR_RENDERER=pixman "${as_player[@]}" sway --config "$scratch/sway.conf" 2>"$scratch/sway.log" &
within 30 find_compositor || fail "the compositor did not start: $(tail "$scratch/sway.log")"
within 30 test -S "$scratch/run/wayland-1" || fail "the compositor takes no clients"
[[ $(swaymsg -t get_outputs) == *'"scale": 1.5'* ]] || fail "the scale is not 1.5"

on_wayland=("${as_player[@]}" env -u DISPLAY -u QT_QPA_PLATFORM WAYLAND_DISPLAY=wayland-1 XDG_SESSION_TYPE=wayland)
table() { "${on_wayland[@]}" "$folder/bin/holecard" "$@"; }
icon() { "${on_wayland[@]}" "$folder/bin/holecard"; }
cli() { "${as_player[@]}" "$folder/bin/holecard-cli" "$@"; }
# The desktop finds the icon by this id.
find_window() { [[ $(swaymsg -t get_tree) == *'"app_id": "org.holecard.Holecard"'* ]]; }
no_window() { ! find_window "$1"; }

play_and_quit wayland
resume_and_finish wayland
echo "The screenshots are in $screenshots"
