# shellcheck shell=bash
# Gets the Qt Company's build of Qt Base on Windows and macOS, once, into the cache. It is the only one for macOS that
# holds both processors. Sourced after system-packages.sh and qt-licences.sh.

# Before it Qt links a framework that Xcode 26 lacks (QTBUG-137687), and after it Qt drops macOS 12.
official_qt_version=6.9.3

install_native_tools() {
    if [ "$(system_name)" = macos ]; then
        command -v cmake >/dev/null || brew install cmake
        return
    fi
    local winget=(winget install --exact --silent --accept-package-agreements --accept-source-agreements --id)
    export PATH="$PATH:/c/Program Files/CMake/bin:/c/Program Files (x86)/NSIS"
    command -v cmake >/dev/null || "${winget[@]}" Kitware.CMake
    command -v makensis >/dev/null || "${winget[@]}" NSIS.NSIS
}

# Exports CMAKE_PREFIX_PATH and HOLECARD_QT_LICENCES, and on Windows puts Qt's libraries on the PATH.
use_official_qt() {
    local cache host=mac architecture=clang_64 folder=macos python=python3 programs=bin
    cache=$(cache_folder)/official-qt
    if [ "$(system_name)" = windows ]; then
        host=windows architecture=win64_msvc2022_64 folder=msvc2022_64 python=python programs=Scripts
    fi
    local qt=$cache/$official_qt_version
    if [ ! -f "$qt/licences.txt" ]; then
        "$python" -m venv "$cache/aqt"
        "$cache/aqt/$programs/python" -m pip install --quiet 'aqtinstall==3.3.*'
        # From the cache, since it leaves a log where it runs.
        (
            cd "$cache" || return
            "aqt/$programs/aqt" install-qt "$host" desktop "$official_qt_version" "$architecture" \
                --archives qtbase qttools qttranslations
            "aqt/$programs/aqt" install-src "$host" "$official_qt_version" --archives qtbase
        )
        print_qt_licences "$qt/Src/qtbase" >"$qt/licences.new"
        mv "$qt/licences.new" "$qt/licences.txt"
        rm -rf "$qt/Src"
    fi
    export CMAKE_PREFIX_PATH=$qt/$folder HOLECARD_QT_LICENCES=$qt/licences.txt
    if [ "$host" = windows ]; then
        export PATH=$qt/$folder/bin:$PATH
        CMAKE_PREFIX_PATH=$(cygpath --mixed "$CMAKE_PREFIX_PATH")
        HOLECARD_QT_LICENCES=$(cygpath --mixed "$HOLECARD_QT_LICENCES")
    fi
}
