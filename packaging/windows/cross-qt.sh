# shellcheck shell=bash
# Cross-builds Qt Base for Windows from Debian's source, once, into the cache. Sourced after debian-archive.sh.

# shellcheck disable=SC2034
cross_packages=(g++-mingw-w64-x86-64-posix nsis qt6-base-dev-tools qt6-base-private-dev dpkg-dev make tcl)

# The host's moc and rcc do the work, so the source must be of the host's version.
host_qt_version() {
    dpkg-query --show --showformat='${source:Version}' qt6-base-dev
}

cross_qt_prefix() {
    local version
    version=$(host_qt_version)
    echo "$(cache_folder)/windows-qt-${version%%[+-]*}"
}

# Debian strips the copy that comes with Qt.
build_sqlite() (
    cd sqlite3-*/ || return
    ./configure --disable-tcl >/dev/null
    make --silent sqlite3.c
    x86_64-w64-mingw32-gcc-posix -O2 -DSQLITE_ENABLE_COLUMN_METADATA -c sqlite3.c
    x86_64-w64-mingw32-ar rcs "$1/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$1/include"
)

# -O1 halves the time, and Qt still optimises its own painting code fully.
build_qt_base() {
    local feature without=()
    for feature in opengl vulkan tabletevent androiddeployqt pkg_config system_zlib zstd dbus network sql_odbc xml; do
        without+=("-DFEATURE_$feature=OFF")
    done
    cmake -S qt6-base-*/ -B qt-build -G Ninja --log-level=WARNING --toolchain "$2" "${without[@]}" \
        -DCMAKE_FIND_ROOT_PATH="$1" -DCMAKE_PREFIX_PATH=/ -DCMAKE_INSTALL_PREFIX="$1" -DCMAKE_BUILD_TYPE=Release \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$(host_cmake_folder)" \
        -DINPUT_opengl=no -DFEATURE_system_sqlite=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
    cmake --build qt-build --parallel "$(cores)"
    cmake --install qt-build --strip >install.log 2>&1
}

host_cmake_folder() {
    echo "/usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH)/cmake"
}

# The licences are written last, and so mark a finished build. One that was cut off goes on where it stopped.
ensure_cross_qt() (
    prefix=$(cross_qt_prefix)
    if [ -f "$prefix/licences.txt" ]; then
        return
    fi
    echo "Building Qt for Windows into $prefix. That takes about 30 minutes of one core, the first time only."
    toolchain=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/mingw.cmake
    mkdir -p "$prefix"/{include,lib} "$prefix.work"
    cd "$prefix.work" || return
    if [ ! -f "$prefix/include/sqlite3.h" ]; then
        private_apt deb-src "" source "qt6-base=$(host_qt_version)" sqlite3
        build_sqlite "$prefix"
    fi
    build_qt_base "$prefix" "$toolchain"
    {
        print_qt_licences qt6-base-*/
        print_licences /usr/share/doc/{gcc-mingw-w64-base,mingw-w64-common}/copyright
    } >licences.txt
    mv licences.txt "$prefix"
    cd ..
    rm -r "$prefix.work"
)

# $1 is ON to build the tests too, with Debian's sources of GoogleTest and RapidCheck.
build_for_windows() {
    local prefix sdl rapidcheck=
    prefix=$(cross_qt_prefix)
    sdl=$(debian_source libsdl2)
    if [ "$1" = ON ]; then
        rapidcheck=$(debian_source rapidcheck trixie)
    fi
    cmake --preset windows --log-level=WARNING -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$(host_cmake_folder)" \
        -DHOLECARD_QT_LICENCES="$prefix/licences.txt" -DHOLECARD_TESTS="$1" \
        -DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=/usr/src/googletest \
        -DFETCHCONTENT_SOURCE_DIR_RAPIDCHECK="$rapidcheck" -DFETCHCONTENT_SOURCE_DIR_SDL="$sdl" --no-warn-unused-cli
    cmake --build --preset windows --parallel "$(cores)"
}
