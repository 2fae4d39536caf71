#!/usr/bin/env bash
# Puts Qt into an installed bundle, and signs it. Usage: deploy.sh BUNDLE MACDEPLOYQT IDENTITY
set -euo pipefail
bundle=$1 macdeployqt=$2 identity=$3
contents=$bundle/Contents

"$macdeployqt" "$bundle" "-executable=$contents/MacOS/holecard-cli" -appstore-compliant

# It takes every SQL driver, and the others need libraries that no Mac has.
find "$contents/PlugIns/sqldrivers" -type f ! -name libqsqlite.dylib -delete

# It also exits with 0 after most failures.
for needed in Frameworks/QtCore.framework PlugIns/platforms/libqcocoa.dylib PlugIns/sqldrivers/libqsqlite.dylib; do
    if [ ! -e "$contents/$needed" ]; then
        echo "macdeployqt left $needed out of the bundle." >&2
        exit 1
    fi
done

# Notarising needs the hardened runtime, but that would refuse to load libraries that are signed ad hoc.
sign=(codesign --force --sign "$identity")
if [ "$identity" != - ]; then
    sign+=(--options runtime --timestamp)
fi
# From the inside out, since each signature seals what it holds.
find "$contents/PlugIns" "$contents/Frameworks" -type f -name '*.dylib' -exec "${sign[@]}" {} +
"${sign[@]}" "$contents"/Frameworks/*.framework "$contents/MacOS/holecard-cli"
"${sign[@]}" "$bundle"
codesign --verify --deep --strict "$bundle"
