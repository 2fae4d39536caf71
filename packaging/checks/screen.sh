# shellcheck shell=bash
# A private display with a mouse, for the checks to play on. Sourced at the top of the checkout.

# shellcheck disable=SC2034
screen_packages=(xvfb xdotool openbox imagemagick)
screen_size=1440x900
screenshots=$PWD/build/screenshots
scratch=$(mktemp -d)
chmod 755 "$scratch"

fail() {
    echo "FAILED: $*" >&2
    if [ -e "$scratch/Xvfb_screen0" ]; then
        screenshot failure
        echo "The screen is in $screenshots/failure.png" >&2
    fi
    exit 1
}

pass() {
    echo "ok: $*"
}

# Runs a command until it succeeds, for $1 seconds at most.
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        [ "$SECONDS" -lt "$deadline" ] || return 1
        sleep 0.2
    done
}

# Whatever is still on the display ends with it.
close_screen() {
    if [ -n "${display_server:-}" ]; then
        kill "$display_server"
        wait "$display_server" || true
    fi
    rm -rf --one-file-system "$scratch"
}
trap close_screen EXIT

open_screen() {
    Xvfb -displayfd 3 -screen 0 "${screen_size}x24" -fbdir "$scratch" -nolisten tcp -noreset \
        3>"$scratch/display" 2>/dev/null &
    display_server=$!
    within 30 test -s "$scratch/display" || fail "Xvfb did not start"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY QT_QPA_PLATFORM=xcb
    HOME=$scratch openbox >/dev/null 2>&1 &
    within 30 xdotool get_num_desktops >/dev/null 2>&1 || fail "the window manager did not start"
}

screenshot() {
    mkdir -p "$screenshots"
    convert "xwd:$scratch/Xvfb_screen0" "$screenshots/$1.png"
}

# A click during an animation only finishes it. The dealer's longest pause is under a second.
wait_until_still() {
    local last="" now same=0 deadline=$((SECONDS + 60))
    while [ "$same" -lt 10 ]; do
        [ "$SECONDS" -lt "$deadline" ] || fail "the screen never came to rest"
        sleep 0.2
        now=$(cksum <"$scratch/Xvfb_screen0")
        if [ "$now" = "$last" ]; then same=$((same + 1)); else same=0; fi
        last=$now
    done
}

press() {
    xdotool windowactivate --sync "$window" key "$1"
}

find_window() {
    window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | head -n 1) && [ -n "$window" ]
}

no_window() {
    ! xdotool search --onlyvisible --name "$1" >/dev/null 2>&1
}

# At a point given in thousandths of the window's width and height.
click() {
    local width height
    read -r width height < <(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: \(.*\)x/\1 /p')
    xdotool mousemove --window "$window" $((width * $1 / 1000)) $((height * $2 / 1000)) click 1
    wait_until_still
}
