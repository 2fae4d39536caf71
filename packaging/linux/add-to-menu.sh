#!/bin/sh
# Puts this copy of Holecard in your desktop's menu. With --remove, takes it out again.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
id=org.holecard.Holecard
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/$id.desktop

case "$*" in
    --remove)
        rm -f "$entry"
        echo "Holecard is out of the menu. Your saved game is kept."
        ;;
    "")
        # A desktop entry is unescaped twice: as a value, and then as a command.
        program=$(printf '%s' "$here/bin/holecard" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
        icon=$(printf '%s' "$here/share/icons/hicolor/256x256/apps/$id.png" | sed 's/\\/\\\\/g')
        mkdir -p "$(dirname "$entry")"
        {
            grep -v -e '^Exec=' -e '^TryExec=' -e '^Icon=' "$here/share/applications/$id.desktop"
            printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
        } >"$entry"
        echo "Holecard is in the menu. Run this again if you move its folder."
        ;;
    *)
        echo "Usage: add-to-menu.sh [--remove]" >&2
        exit 2
        ;;
esac
