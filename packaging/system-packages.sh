# shellcheck shell=bash
# The system packages that Holecard needs, and how to get them. Sourced.

# The fonts are compiled into the window's program, the cross-built one too.
# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev libsdl2-dev
    qt6-l10n-tools qt6-translations-l10n fonts-inter fonts-linuxlibertine)
# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev fonts-noto-cjk)

system_name() {
    case $(uname -s) in
        Darwin) echo macos ;;
        MINGW* | MSYS* | CYGWIN*) echo windows ;;
        *) echo linux ;;
    esac
}

cores() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# For what takes long to get, and is the same for every checkout.
cache_folder() {
    echo "${XDG_CACHE_HOME:-$HOME/.cache}/holecard"
}

name_packages() {
    cat <<'TEXT'
Holecard needs a C++20 compiler, CMake 3.24 or newer and Qt 6.4 or newer (Qt Base, and Linguist's lrelease).
On Linux it also needs the headers of SDL 2; elsewhere CMake downloads SDL.
CMake downloads its two typefaces, unless HOLECARD_TYPEFACES names a folder that has them.
Its tests also need GoogleTest and RapidCheck, which CMake downloads if the system has none.
  Fedora:   sudo dnf install gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-linguist SDL2-devel gtest-devel gmock-devel
  Arch:     sudo pacman -S gcc cmake ninja qt6-base qt6-tools sdl2 gtest rapidcheck
  Their packages also need patchelf and Qt's Wayland plugin.
  macOS:    Xcode's command-line tools and Homebrew; ./run gets the rest
  Windows:  Visual Studio 2022 with C++, Python and Git Bash; ./run gets the rest
TEXT
}

is_debian_like() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Debian 11 and Ubuntu 22.04 would install hundreds of megabytes, only for CMake to refuse them.
require_recent_qt() {
    local version
    version=$(LC_ALL=C apt-cache policy qt6-base-dev | awk '$1 == "Candidate:" && $2 ~ /^[0-9]/ { print $2 }')
    if ! dpkg --compare-versions "${version:-0}" ge 6.4; then
        echo "This system offers no Qt 6.4 or newer. Debian 12, Ubuntu 24.04 (with \"universe\") and later ones do." >&2
        name_packages >&2
        return 1
    fi
}

install_missing() {
    if ! is_debian_like; then
        if ! command -v cmake >/dev/null; then
            name_packages >&2
            return 1
        fi
        return 0
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if [ ${#missing[@]} -eq 0 ]; then
        return 0
    fi

    echo "Installing what is missing: ${missing[*]}"
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That takes root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        echo "That takes root, so sudo may ask for your password."
        as_root=(sudo)
    fi
    # One broken source must not stop an install that the others can serve.
    "${as_root[@]}" apt-get update --quiet || echo "Some package lists could not be updated; trying with those at hand." >&2
    require_recent_qt
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
}
