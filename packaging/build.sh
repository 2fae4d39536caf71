# shellcheck shell=bash
# The steps behind ./run, which .ci/run and the checks share. Sourced; the functions run at the top of the checkout.

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=packaging/system-packages.sh
source "$packaging/system-packages.sh"
# shellcheck source=packaging/debian-archive.sh
source "$packaging/debian-archive.sh"
# shellcheck source=packaging/qt-licences.sh
source "$packaging/qt-licences.sh"
# shellcheck source=packaging/official-qt.sh
source "$packaging/official-qt.sh"
# shellcheck source=packaging/windows/cross-qt.sh
source "$packaging/windows/cross-qt.sh"

# Gets what a build needs. Arguments are further Debian packages.
prepare() {
    if [ "$(system_name)" = linux ]; then
        install_missing "${build_packages[@]}" "$@"
    else
        install_native_tools
        use_official_qt
    fi
}

# Configures and builds a preset. Further arguments go to the first step.
build() (
    # On Windows, Ninja would need Visual Studio's environment, or would take another compiler than Qt's.
    if [ "$(system_name)" != windows ] && command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    if ! cmake --preset "$@" --log-level=WARNING; then
        name_packages >&2
        exit 1
    fi
    cmake --build --preset "$1" --parallel "$(cores)"
)

# Packs the build in $1 into build/packages.
pack() {
    local packages=build/packages
    # Installed folders take their permissions from the umask.
    (umask 022 && cpack --config "$1/CPackConfig.cmake" -C Release -B "$packages" "${@:2}") || return
    rm -r "$packages/_CPack_Packages"
}

package_for_this_system() {
    case $(system_name) in
        linux)
            prepare dpkg-dev file patchelf qt6-wayland rpm
            build default
            if is_debian_like; then
                pack build
            else
                pack build -G TGZ
            fi
            ;;
        macos)
            prepare
            build macos -DHOLECARD_QT_LICENCES="$HOLECARD_QT_LICENCES" \
                -DHOLECARD_SIGNING_IDENTITY="${HOLECARD_SIGNING_IDENTITY:--}"
            # hdiutil now and then finds its own image busy.
            pack build/macos || pack build/macos || pack build/macos
            ;;
        windows)
            prepare
            build default -DHOLECARD_QT_LICENCES="$HOLECARD_QT_LICENCES"
            pack build
            ;;
    esac
}

cross_package_for_windows() {
    if ! is_debian_like; then
        echo "run: the Windows packages are built on Windows, or cross-built on Debian." >&2
        return 1
    fi
    prepare "${cross_packages[@]}"
    ensure_cross_qt
    build_for_windows OFF
    pack build/windows
}

# Of the build in $1.
package_version() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}

# The path of a package of the build in $1. $2 is the pattern that follows the version in its name.
package_file() {
    compgen -G "$PWD/build/packages/holecard?$(package_version "$1")$2" || {
        echo "There is no such package yet. \"./run package\" builds it." >&2
        return 1
    }
}
