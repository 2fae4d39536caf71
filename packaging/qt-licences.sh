# shellcheck shell=bash
# Gathers the licences that must travel with a bundled Qt. Sourced.

# Prints each file under its name.
print_licences() {
    local file
    for file in "$@"; do
        printf '\n======== %s ========\n\n' "$file"
        cat "$file"
    done
}

# Qt's own licence, then those of the code that it has taken in. $1 is the source of Qt Base.
print_qt_licences() (
    cd "$1" || return
    print_licences LICENSES/LGPL-3.0-only.txt LICENSES/GPL-3.0-only.txt
    find LICENSES src/3rdparty src/corelib src/gui src/plugins -type f \
        \( -ipath '*licen[cs]e*' -o -name 'COPYING*' -o -name qt_attribution.json \) \
        ! -name '*GPL*' ! -name '*Commercial*' ! -name 'GFDL*' | LC_ALL=C sort |
        while IFS= read -r file; do
            print_licences "$file"
        done
)
