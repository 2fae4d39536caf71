#!/usr/bin/env bash
# Builds the Linux packages, lints the .deb and plays from its contents, without installing it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/build.sh
source packaging/checks/screen.sh
source packaging/checks/play.sh

install_missing "${screen_packages[@]}" lintian desktop-file-utils appstream
./run package
deb=$(package_file build '_*.deb')
files=$scratch/deb
dpkg-deb --extract "$deb" "$files"

(cd build/packages && sha256sum --check --quiet ./*.sha256) || fail "a checksum is wrong"
lintian --allow-root --fail-on error,warning "$deb" || fail "lintian"
desktop-file-validate "$files"/usr/share/applications/*.desktop || fail "desktop-file-validate"
appstreamcli validate-tree --no-net "$files" || fail "appstreamcli"
pass "checksums, lintian, desktop-file-validate and appstreamcli"

grep -q 'SIL OPEN FONT LICENSE' "$files/usr/share/doc/holecard/copyright" || fail "the typefaces' licence is missing"
expect_sounds_and_languages "$files"/usr/games/holecard{,-cli}

mkdir -m 700 "$scratch/run"
export XDG_RUNTIME_DIR=$scratch/run XDG_DATA_HOME=$scratch/data PATH=$files/usr/games:$PATH
table() { holecard "$@"; }
icon() { "$(sed -n 's/^Exec=//p' "$files"/usr/share/applications/*.desktop)"; }
cli() { holecard-cli "$@"; }

# This driver of SDL's writes to a file what a loudspeaker would get.
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/heard.raw

open_screen
play_and_quit deb-contents
resume_and_finish deb-contents
expect_heard "$SDL_DISKAUDIOFILE"
