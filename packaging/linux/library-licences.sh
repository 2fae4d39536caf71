#!/usr/bin/env bash
# Prints the licences of the system packages that own the files named, which may be patterns.
set -euo pipefail
# shellcheck source=packaging/qt-licences.sh
source "$(dirname "${BASH_SOURCE[0]}")/../qt-licences.sh"

if command -v dpkg-query >/dev/null; then
    # One copyright file for each source package, and then the common licences that those only point to.
    packages=$(dpkg-query --search "$@" | sed 's/: .*//; s/,.*//' | sort -u)
    # shellcheck disable=SC2016
    xargs dpkg-query --show --showformat='${source:Package} /usr/share/doc/${Package}/copyright\n' <<<"$packages" |
        sort -u -k1,1 | while read -r _ file; do print_licences "$file"; done
    print_licences /usr/share/common-licenses/{LGPL-3,GPL-3,LGPL-2.1,GPL-2,Apache-2.0}
elif [ -d /usr/share/licenses ]; then
    # Fedora, openSUSE and Arch, which name these folders in ways of their own.
    find /usr/share/licenses -type f \( -ipath '*qt6*base*' -o -ipath '*icu*' -o -ipath '*xcb*' -o -ipath '*xkb*' \
        -o -ipath '*pcre*' -o -ipath '*png*' -o -ipath '*glvnd*' -o -name '*GPL-3*' \) | sort |
        while IFS= read -r file; do print_licences "$file"; done
else
    echo "This system keeps its licences in no known place, so Qt cannot be bundled from it." >&2
    exit 1
fi
