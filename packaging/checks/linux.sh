#!/usr/bin/env bash
# Installs the .deb and the .tar.gz, each in a clean minimal Debian, and plays there as a user who is not root.
# It needs root itself, and "./run package" first. Usage: linux.sh [DEBIAN_RELEASE [EARLIER_DEB]]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/build.sh
source packaging/checks/screen.sh
source packaging/checks/play.sh

[ "$(id -u)" -eq 0 ] || fail "a clean Debian takes root to make: run this with sudo"
deb=$(package_file build '_*.deb')
archive=$(package_file build '-linux-*.tar.gz')
install_missing "${screen_packages[@]}" debootstrap

# The mounts are private to each command, so none outlives it.
as_root() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" &&
        exec chroot "$0" "$@"' "$system" "$@"
}

as_player() {
    as_root setpriv --reuid player --regid player --clear-groups env -i --chdir /home/player HOME=/home/player \
        PATH=/usr/bin:/usr/games LANG=C.UTF-8 XDG_RUNTIME_DIR=/home/player/run DISPLAY="$DISPLAY" "$@"
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive LC_ALL=C apt-get --yes --no-install-recommends "$@" \
        >"$scratch/apt.log" 2>&1 || fail "apt-get $*: $(tail "$scratch/apt.log")"
}

fresh_system() {
    system=$scratch/$1
    cp -a "$scratch/minimal" "$system"
    mkdir -p "$system/tmp/.X11-unix"
    as_root useradd --create-home player
    as_player mkdir -m 700 run
}

# shellcheck disable=SC2317 # play.sh calls the three functions.
check_deb() {
    fresh_system deb
    cp "$deb" "$system/tmp/holecard.deb"
    apt_get install /tmp/holecard.deb
    table() { as_player holecard "$@"; }
    icon() { as_player "$(sed -n 's/^Exec=//p' "$system"/usr/share/applications/*Holecard.desktop)"; }
    cli() { as_player holecard-cli "$@"; }
    play_and_quit deb
    resume_and_finish deb

    apt_get purge holecard
    [ -z "$(find "$system/usr" -iname '*holecard*')" ] || fail "removing the package left files behind"
    apt_get install /tmp/holecard.deb
    expect_whole_game
    pass "deb: purged and installed again, with the game kept"
}

# The earlier release leaves a game in mid-round. Its terminal plays, since its buttons lay elsewhere.
# shellcheck disable=SC2317
check_upgrade() {
    fresh_system upgrade
    cp "$1" "$system/tmp/earlier.deb"
    cp "$deb" "$system/tmp/holecard.deb"
    table() { as_player holecard "$@"; }
    icon() { as_player holecard; }
    cli() { as_player holecard-cli "$@"; }
    apt_get install /tmp/earlier.deb
    local earlier
    earlier=$(cli --version)
    printf 'deal\nhit\nstand\ndeal\n' | cli play --data-dir .local/share/holecard "${practice[@]}" >/dev/null
    apt_get install /tmp/holecard.deb
    [ "$(cli --version)" != "$earlier" ] || fail "$earlier was not replaced"
    resume_and_finish upgrade
    pass "deb: installed over $earlier, with its game kept"
}

check_archive() {
    fresh_system archive
    # What the archive leaves to the system, and any desktop has.
    apt_get install libx11-xcb1 libsm6 libfontconfig1 libharfbuzz0b libdbus-1-3 libcups2
    [ -z "$(find "$system/usr" -name 'libQt*')" ] || fail "the system has a Qt of its own"
    folder="/home/player/Мои игры"
    as_player mkdir "$folder"
    as_player tar -xz --strip-components 1 -C "$folder" <"$archive"
    as_player "$folder/add-to-menu.sh"
    table() { as_player "$folder/bin/holecard" "$@"; }
    icon() { as_player sh -c "$(sed -n 's/^Exec=//p' "$system"/home/player/.local/share/applications/*.desktop)"; }
    cli() { as_player "$folder/bin/holecard-cli" "$@"; }
    expect_sounds_and_languages "$system$folder"/{bin/holecard,bin/holecard-cli,translations}
    play_and_quit tar
    resume_and_finish tar

    # That was in silence, for want of these.
    apt_get install libasound2 libpulse0 libgbm1 libwayland-client0 libwayland-cursor0 libwayland-egl1
    open_table as_player SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw "$folder/bin/holecard"
    click "${deal_button[@]}"
    quit_table
    expect_heard "$system/home/player/heard.raw"
}

open_screen
debootstrap --variant=minbase "${1:-bookworm}" "$scratch/minimal" >"$scratch/debootstrap.log" ||
    fail "debootstrap: $(tail "$scratch/debootstrap.log")"
check_deb
if [ -n "${2:-}" ]; then
    check_upgrade "$2"
fi
check_archive
echo "The screenshots are in $screenshots"
