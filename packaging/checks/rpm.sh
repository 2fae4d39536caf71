#!/usr/bin/env bash
# Installs the .rpm into an empty folder, plays it with this machine's libraries, and erases it. It needs
# "./run package" first. Whether another distribution meets its requirements cannot be seen here.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/build.sh
source packaging/checks/screen.sh
source packaging/checks/play.sh

[ "$(id -u)" -eq 0 ] || fail "rpm takes root to install into a folder: run this with sudo"
package=$(package_file build '-*.rpm')
install_missing "${screen_packages[@]}" rpm
system=$scratch/system
in_system() { rpm --root "$system" --dbpath /var/lib/rpm "$@"; }

rpm --checksig --nosignature "$package" >/dev/null || fail "a digest is wrong"
requirements=$(rpm --query --package --requires "$package")
[[ $requirements == *libQt6Widgets.so.6* ]] || fail "it does not ask for Qt"
[[ $requirements != *PRIVATE_API* ]] || fail "it would need the very Qt that it was built with"
! rpm --query --package --dump "$package" | grep -E '^[^ ]* [0-9]+ [0-9]+ 0+ 04' | grep -v '/holecard ' ||
    fail "it owns a folder of the system's"
pass "digests, requirements and folders"

in_system --install --force-debian --nodeps "$package" || fail "it does not install"
expect_sounds_and_languages "$system"/usr/bin/holecard{,-cli}

mkdir -m 700 "$scratch/run"
export XDG_RUNTIME_DIR=$scratch/run XDG_DATA_HOME=$scratch/data PATH=$system/usr/bin:$PATH
table() { holecard "$@"; }
icon() { "$(sed -n 's/^Exec=//p' "$system"/usr/share/applications/*.desktop)"; }
cli() { holecard-cli "$@"; }
open_screen
play_and_quit rpm
resume_and_finish rpm

in_system --erase --force-debian holecard || fail "it cannot be erased"
[ -z "$(find "$system/usr" -iname '*holecard*')" ] || fail "erasing it left files behind"
pass "erased"
