#!/bin/sh
# Puts this copy of Holecard in your desktop's menu. With --remove, takes it out again.
set -eu

here=$(dirname "$(readlink -f "$0")")
id=org.holecard.Holecard
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/$id.desktop

case "$*" in
    --remove)
        rm -f "$entry"
        echo "Holecard is out of the menu. Your saved game is kept."
        ;;
    "")
        shared=$(grep -v -e '^Exec=' -e '^TryExec=' -e '^Icon=' "$here/share/applications/$id.desktop")
        folder=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
        # A command is unescaped twice: as a value, and then as a command.
        command=\"$(printf '%s' "$here/bin/holecard" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')\"
        # GLib looks for the program before it reads %% as %, so another has to start it.
        case $here in *%*) command="nice -n 0 $command" ;; esac
        mkdir -p "$(dirname "$entry")"
        # TryExec hides the entry once the folder has gone.
        printf '%s\n' "$shared" "Exec=$command" "TryExec=$folder/bin/holecard" \
            "Icon=$folder/share/icons/hicolor/256x256/apps/$id.png" >"$entry"
        echo "Holecard is in the menu. Run this again if you move its folder."
        ;;
    *)
        echo "Usage: add-to-menu.sh [--remove]" >&2
        exit 2
        ;;
esac
