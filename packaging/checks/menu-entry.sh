#!/usr/bin/env bash
# Has GLib start the menu entry that add-to-menu.sh writes, from folders with awkward names.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/system-packages.sh
source packaging/checks/screen.sh

install_missing libglib2.0-bin desktop-file-utils
export XDG_DATA_HOME=$scratch/data
entry=$XDG_DATA_HOME/applications/org.holecard.Holecard.desktop

# As the .tar.gz is laid out, with a program that only leaves a mark.
lay_out() {
    mkdir -p "$folder"/{bin,share/applications}
    cp packaging/linux/add-to-menu.sh "$folder"
    cp packaging/linux/*.desktop "$folder/share/applications"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\ntouch "$0.started"\n' >"$folder/bin/holecard"
    chmod +x "$folder/bin/holecard"
}

for name in 'Мои игры' '100% fun' $'a=b $c `d` "e" \'f\' \\g'; do
    folder=$scratch/$name
    lay_out
    ln -sf "$folder/add-to-menu.sh" "$scratch/link"
    "$scratch/link" >/dev/null || fail "$name: add-to-menu.sh"
    desktop-file-validate "$entry" || fail "$name: desktop-file-validate"
    gio launch "$entry" || fail "$name: GLib refuses the entry"
    within 30 test -e "$folder/bin/holecard.started" || fail "$name: nothing was started"
done

rm -r "$folder/share"
! "$folder/add-to-menu.sh" 2>/dev/null || fail "a folder that is not whole was put in the menu"
[ -s "$entry" ] || fail "a run that failed emptied the entry"
"$folder/add-to-menu.sh" --remove >/dev/null
[ ! -e "$entry" ] || fail "--remove left the entry"
pass "the menu entry starts the game from any folder"
