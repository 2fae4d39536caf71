#!/usr/bin/env bash
# On any system: the terminal plays a round, and the window opens that game and stays up. Usage: starts.sh WINDOW CLI
set -euo pipefail
window=$1 cli=$2
data=$(mktemp -d)
trap 'kill "${game:-}" 2>/dev/null || true; wait; rm -rf "$data"' EXIT

printf 'deal\nstand\n' | "$cli" play --data-dir "$data" --cards "T 9 T 8" >/dev/null
[[ $("$cli" history --json --data-dir "$data") == *'"outcome":"win"'* ]]

# It takes the lock once its platform plugin has loaded, and SQLite makes a log once the driver has.
"$window" --data-dir "$data" &
game=$!
for _ in {1..60}; do
    if [ -e "$data/holecard.lock" ] && [ -e "$data/holecard.sqlite-wal" ]; then
        sleep 5
        kill -0 "$game"
        echo "ok: $window and $cli start"
        exit 0
    fi
    sleep 1
done
echo "FAILED: $window did not open the saved game" >&2
exit 1
