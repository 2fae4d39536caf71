# "programs" and "desktop" are what a plain install gives, and what the .rpm holds. The .deb swaps the first for
# "debian", and the .tar.gz adds "portable".
include(GNUInstallDirs)
set(here "${CMAKE_CURRENT_LIST_DIR}")

# So that the installed programs still find a Qt that is outside the system's folders.
set_target_properties(holecard holecard-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS holecard holecard-cli RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}" COMPONENT programs)

# Debian wants every licence in this one file.
set(licences "${PROJECT_SOURCE_DIR}/LICENSE" "${holecard_typeface_licence}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${licences})
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" ours)
file(READ "${holecard_typeface_licence}" theirs)
file(CONFIGURE OUTPUT copyright CONTENT "@ours@\n\n@theirs@" @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/holecard"
        COMPONENT desktop)

function(holecard_install_filled_in name destination)
    configure_file("${here}/${name}.in" "${name}" @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${destination}" ${ARGN})
endfunction()

# Debian wants the best compression, and no time stamp.
function(holecard_install_gzipped name destination)
    configure_file("${here}/${name}.in" "${name}" @ONLY)
    execute_process(COMMAND gzip -9 --no-name --force "${CMAKE_CURRENT_BINARY_DIR}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}" ${ARGN})
endfunction()

install(FILES "${here}/${holecard_id}.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT desktop)
holecard_install_filled_in(${holecard_id}.metainfo.xml "${CMAKE_INSTALL_DATADIR}/metainfo" COMPONENT desktop)
holecard_install_gzipped(holecard.6 "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT desktop)
holecard_install_gzipped(holecard-cli.6 "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT desktop)
set(theme "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
set(icon_sizes 16 24 32 48 64 128 256)
foreach(size IN LISTS icon_sizes)
    install(FILES "${holecard_icons}/holecard-${size}.png" DESTINATION "${theme}/${size}x${size}/apps"
            RENAME ${holecard_id}.png COMPONENT desktop)
endforeach()
install(FILES "${holecard_icons}/holecard.svg" DESTINATION "${theme}/scalable/apps" RENAME ${holecard_id}.svg
        COMPONENT desktop)

# Debian's policy has games in /usr/games.
install(TARGETS holecard holecard-cli RUNTIME DESTINATION games COMPONENT debian EXCLUDE_FROM_ALL)
string(TIMESTAMP changelog_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
holecard_install_gzipped(changelog share/doc/holecard COMPONENT debian EXCLUDE_FROM_ALL)

set(portable COMPONENT portable EXCLUDE_FROM_ALL)
holecard_install_notices(share/doc/holecard ${portable})
holecard_install_qt_translations(translations ${portable})
holecard_install_filled_in(README.txt . ${portable})
install(PROGRAMS "${here}/add-to-menu.sh" DESTINATION . ${portable})
find_library(HOLECARD_SDL_LIBRARY libSDL2-2.0.so.0)
install(CODE "set(qt_plugins [[${qt_plugins}]])\nset(sdl [[${HOLECARD_SDL_LIBRARY}]])" ${portable})
install(SCRIPT "${here}/bundle-qt.cmake" ${portable})

set(CPACK_GENERATOR DEB RPM TGZ)
set(CPACK_PROJECT_CONFIG_FILE "${here}/components.cmake")
set(CPACK_PACKAGE_FILE_NAME "holecard-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_HOLECARD_BUILD "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "blackjack table for the desktop")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Holecard deals blackjack for one to seven players, under casino rules or house
rules of your own. Its coach works from the exact odds of the cards left. It
saves each action, keeps a history with replays and statistics, and can also be
played in a terminal. It uses play money only, and no network.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${HOLECARD_MAINTAINER}")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see plugins.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libsdl2-2.0-0, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")

# Libraries are asked for by their own names, which every distribution shares. Plugins are Fedora's, then openSUSE's.
set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_LICENSE "MIT AND OFL-1.1")
set(CPACK_RPM_PACKAGE_GROUP Amusements/Games)
set(CPACK_RPM_PACKAGE_URL "${HOLECARD_HOMEPAGE}")
set(CPACK_RPM_PACKAGE_DESCRIPTION "${CPACK_DEBIAN_PACKAGE_DESCRIPTION}")
set(CPACK_RPM_PACKAGE_REQUIRES "(qt6-qtbase-gui or qt6-sql-sqlite)")
set(CPACK_RPM_PACKAGE_RELOCATABLE OFF)
set(CPACK_RPM_SPEC_MORE_DEFINE [[
%define _build_id_links none
%define _buildhost localhost
Recommends: libSDL2-2.0.so.0()(64bit)
Recommends: (qt6-qttranslations or qt6-translations)
Recommends: (qt6-qtwayland or qt6-wayland)]])
# These folders are the system's.
set(system_folders applications metainfo man man/man6 icons icons/hicolor)
foreach(size IN ITEMS scalable ${icon_sizes})
    string(REGEX REPLACE "^([0-9]+)$" "\\1x\\1" size ${size})
    list(APPEND system_folders icons/hicolor/${size} icons/hicolor/${size}/apps)
endforeach()
list(TRANSFORM system_folders PREPEND /usr/share/ OUTPUT_VARIABLE CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION)
