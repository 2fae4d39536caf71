#!/usr/bin/env bash
# Cross-builds for Windows. Then, under Wine, it installs, plays, upgrades and uninstalls, and runs the tests.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/build.sh
source packaging/checks/screen.sh
source packaging/checks/play.sh

install_missing "${screen_packages[@]}" wine wine64 icoutils unzip googletest fonts-dejavu-core
./run build >/dev/null
./run package windows
installer=$(package_file build/windows '-windows-x64.exe')
zip=$(package_file build/windows '-windows-x64.zip')

# Wine would offer to download .NET and a browser, and add our shortcuts to the real menu.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true; close_screen' EXIT
folder="$WINEPREFIX/drive_c/Program Files/Holecard"
start_menu="$WINEPREFIX/drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/Holecard"
registered='HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\Holecard'

# Debian's launcher asks at every start for a 32-bit Wine, which nothing here needs.
wine() { /usr/lib/wine/wine64 "$@"; }
table() { wine "$folder/holecard.exe" "$@"; }
icon() { wine start /wait /unix "$start_menu/Holecard.lnk"; }
cli() { wine "$folder/holecard-cli.exe" "$@" </dev/null; }

# An uninstaller hands over to a copy of itself, so its own end says nothing.
run_to_its_end() {
    wine "$@"
    wineserver --wait
}

check_resources() {
    local program resources
    for program in holecard holecard-cli; do
        resources=$(wrestool --list "$folder/$program.exe")
        grep -q group_icon <<<"$resources" || fail "$program.exe has no icon"
        wrestool --extract --raw --type=16 "$folder/$program.exe" | tr -d '\0' |
            grep -qaF "ProductVersion$(package_version build/windows)" || fail "$program.exe has no version"
        resources=$(wrestool --extract --raw --type=24 "$folder/$program.exe")
        [[ $resources == *PerMonitorV2*'>UTF-8</activeCodePage>'* ]] || fail "$program.exe has no manifest"
    done
    [[ $(x86_64-w64-mingw32-objdump -p "$folder/holecard.exe") == *'(Windows GUI)'* ]] || fail "it opens a console"
    grep -q 'LESSER GENERAL PUBLIC' "$folder/licences/Third-party-licences.txt" || fail "Qt's licence is missing"
    grep -q 'SIL OPEN FONT LICENSE' "$folder/licences/Typeface-licence.txt" || fail "the typefaces' licence is missing"
    pass "icons, versions, manifests and licences, and no console"
}

check_same_shoe() {
    local game=(play --json --seed 'Игрок 山田' --set decks=2) rounds
    rounds=$(for _ in {1..200}; do printf 'deal\ndecline\nhit\nstand\n'; done)
    build/bin/holecard-cli "${game[@]}" <<<"$rounds" >"$scratch/linux.json"
    wine "$folder/holecard-cli.exe" "${game[@]}" <<<"$rounds" | tr -d '\r' >"$scratch/windows.json"
    cmp "$scratch/linux.json" "$scratch/windows.json" || fail "a seed deals other cards than on Linux"
    pass "$(wc -l <"$scratch/linux.json") lines of a seeded game are the same as on Linux"
}

check_installer() {
    run_to_its_end "$installer" /S
    [ -f "$folder/holecard.exe" ] || fail "nothing was installed"
    [ -f "$start_menu/Holecard.lnk" ] || fail "there is no Start menu entry"
    wine reg query "$registered" /v UninstallString >/dev/null || fail "no uninstaller is registered"
    check_resources
    expect_sounds_and_languages "$folder"/{holecard.exe,holecard-cli.exe,translations}
    check_same_shoe
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE='C:\heard.raw' play_and_quit windows
    expect_heard "$WINEPREFIX/drive_c/heard.raw"

    echo stale >"$folder/qt.conf"
    run_to_its_end "$installer" /S
    grep -q Plugins "$folder/qt.conf" || fail "installing again replaced nothing"
    pass "installed over it"
    resume_and_finish windows

    run_to_its_end "$folder/Uninstall.exe" /S
    [ ! -e "$folder" ] || fail "uninstalling left $(ls "$folder")"
    [ ! -e "$start_menu" ] || fail "uninstalling left the Start menu entry"
    ! wine reg query "$registered" >/dev/null 2>&1 || fail "uninstalling left its registration"
    pass "uninstalled"
}

# As a 32-bit installer of an earlier release leaves things, in a folder of the player's choice.
check_other_registry_view() {
    local earlier="$WINEPREFIX/drive_c/Games/Cards"
    wine reg add 'HKLM\Software\Holecard\Holecard' /reg:32 /f /ve /d 'C:\Games\Cards' >/dev/null
    wine reg add "$registered" /reg:32 /f /v DisplayName /d Holecard >/dev/null
    run_to_its_end "$installer" /S
    [ -f "$earlier/holecard.exe" ] || fail "the folder of a 32-bit installer was not found"
    ! wine reg query "$registered" /reg:32 >/dev/null 2>&1 || fail "Holecard is registered twice"
    wine reg query "$registered" /reg:64 >/dev/null || fail "Holecard is not registered"
    run_to_its_end "$earlier/Uninstall.exe" /S
    pass "installed over what a 32-bit installer left"
}

check_zip() {
    unzip -q "$zip" -d "$WINEPREFIX/drive_c/Мои игры"
    folder=$(echo "$WINEPREFIX/drive_c/Мои игры"/*)
    expect_whole_game
    open_table table
    screenshot windows-zip
    quit_table
    pass "the .zip opens the game that the uninstaller kept"
}

check_screen_reader() {
    local spoken=$WINEPREFIX/drive_c/spoken.txt
    local -x WINEDLLOVERRIDES="$WINEDLLOVERRIDES;uiautomationcore=n"
    x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Wextra -Werror -shared -static packaging/checks/windows-listener.cpp \
        -o "$WINEPREFIX/drive_c/windows/system32/uiautomationcore.dll"
    open_table table --data-dir 'C:\spoken' "${practice[@]}"
    wine rundll32 uiautomationcore.dll,Listen
    click "${deal_button[@]}"
    click "${hit_button[@]}"
    click "${stand_button[@]}"
    quit_table
    grep -qF "$player: six of spades. Total 20." "$spoken" || fail "a screen reader is not told of a card"
    grep -qF "$player: Win +5." "$spoken" || fail "a screen reader is not told of the result"
    pass "a screen reader is told of the cards and the result"
}

check_tests() {
    build_for_windows ON
    # Beside Qt itself, the compiler's libraries are in the folder where the packages took them from.
    WINEPATH="$(cross_qt_prefix)/bin;$PWD/build/windows/packaging"
    export WINEPATH
    wine build/windows/tests/holecard-tests.exe --gtest_brief=1 </dev/null || fail "the core's tests"
    # Wine's own font folder is empty.
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$WINEPREFIX/drive_c/windows/Fonts"
    wine build/windows/tests/holecard-window-tests.exe --gtest_brief=1 </dev/null || fail "the window's tests"
    pass "the tests"
}

open_screen
unset QT_QPA_PLATFORM
run_to_its_end wineboot --init 2>/dev/null
run_to_its_end winecfg -v win10
check_installer
check_other_registry_view
check_zip
check_screen_reader
check_tests
echo "The screenshots are in $screenshots"
