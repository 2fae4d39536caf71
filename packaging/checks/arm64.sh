#!/usr/bin/env bash
# Cross-builds the core and the terminal program for ARM64. Under qemu, they must then give what this machine's build
# gives, and pass their tests.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/build.sh
source packaging/checks/screen.sh

prepare g++-aarch64-linux-gnu mmdebstrap
# Under Debian 12's own qemu, Qt cannot start a process.
PATH=$(debian_files qemu-user bookworm-backports)/usr/bin:$PATH
system=$(cache_folder)/arm64-$(host_qt_version)
cli=$PWD/build/arm64/bin/holecard-cli

# Debian's packages are only unpacked, so the machine's own stay as they are.
unpack_libraries() {
    local packages=qt6-base-dev,libqt6sql6-sqlite,libgl-dev,libsdl2-dev,libgmock-dev,librapidcheck-dev,libstdc++-12-dev
    rm -rf "$system.new"
    mkdir -p "$system.new"
    mmdebstrap --quiet --variant=extract --architectures=arm64 --include="$packages" bookworm "$system.new"
    find "$system.new" -type l -lname '/*' -printf '%l\0%p\0' | while read -rd '' target && read -rd '' link; do
        ln -sfnr "$system.new$target" "$link"
    done
    mv "$system.new" "$system"
}

build_for_arm() {
    rm -f "$cli"
    cmake --preset arm64 --log-level=WARNING -DCMAKE_SYSROOT="$system" -DQT_HOST_PATH=/usr \
        -DQT_HOST_PATH_CMAKE_DIR="$(host_cmake_folder)" -DHOLECARD_LRELEASE=/usr/lib/qt6/bin/lrelease
    cmake --build --preset arm64 --parallel "$(cores)"
    # The tests start the program by this path, and the kernel may not know how to.
    mv "$cli" "$cli.arm64"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec qemu-aarch64 "$0.arm64" "$@"\n' >"$cli"
    chmod +x "$cli"
}

# Compilers may fuse a multiplication and an addition, so fractions are compared to nine places.
expect_same() {
    local program
    for program in build/bin/holecard-cli "$cli"; do
        XDG_DATA_HOME=$(mktemp -d -p "$scratch") "$program" "$@" --json <"$scratch/moves" |
            perl -pe 's/-?\d+(\.\d+)?e-\d+|-?\d+\.\d+/sprintf "%.9f", $&/ge; s/-(0\.0+)\b/$1/g' >"$scratch/now" ||
            fail "$program $*"
        [ "$program" = "$cli" ] || mv "$scratch/now" "$scratch/here"
    done
    [ -s "$scratch/here" ] || fail "nothing came of: $*"
    cmp "$scratch/here" "$scratch/now" || fail "ARM64 differs in: $*"
    pass "the same $(wc -c <"$scratch/here") bytes from: $*"
}

[ -d "$system" ] || unpack_libraries
export QEMU_LD_PREFIX=$system
build_for_arm
./run build >/dev/null

for _ in {1..200}; do printf 'deal\ndecline\nkeep\nhit\nstand\nstand\n'; done >"$scratch/moves"
expect_same play --seed 'Игрок 山田' --set decks=2
expect_same play --daily 2026-03-09
expect_same odds --hand 8,8 --up T
for table in vegas-strip european spanish free-double swap double-exposure; do
    expect_same edge --rules "$table"
    expect_same chart --rules "$table"
done

# Qt looks for its SQLite driver where the package would have been installed.
export QT_PLUGIN_PATH=$system/usr/lib/aarch64-linux-gnu/qt6/plugins
ctest --preset arm64 --parallel "$(cores)" || fail "the tests"
pass "the tests"
