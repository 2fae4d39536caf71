# What "cmake --install" and CPack put where. Each system has a folder with its own rules.
set(holecard_id org.holecard.Holecard)
set(holecard_icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(holecard_copyright "Copyright (c) 2026 The Holecard authors")
set(holecard_typeface_licence "${CMAKE_CURRENT_SOURCE_DIR}/Typeface-licence.txt")
set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
if(IS_ABSOLUTE "${QT6_INSTALL_PLUGINS}")
    set(qt_plugins "${QT6_INSTALL_PLUGINS}")
endif()

# The formats require addresses, and the project has none. This domain is reserved, so it is nobody else's either.
set(holecard_domain holecard.example.org)
set(HOLECARD_HOMEPAGE "https://${holecard_domain}" CACHE STRING "The home page that the packages name")
set(HOLECARD_MAINTAINER "The Holecard authors <packages@${holecard_domain}>" CACHE STRING "The maintainer of the .deb")
set(HOLECARD_QT_LICENCES "" CACHE FILEPATH "The licences of the Qt that is bundled, as qt-licences.sh gathers them")

# The last commit's date where there is one, so that a commit always gives the same text.
execute_process(COMMAND git log -1 --format=%ct WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                OUTPUT_VARIABLE committed OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(committed AND NOT DEFINED ENV{SOURCE_DATE_EPOCH})
    set(ENV{SOURCE_DATE_EPOCH} "${committed}")
endif()
string(TIMESTAMP holecard_date "%Y-%m-%d" UTC)

# Our licence, the typefaces', and the notices that go with a bundled Qt. Further arguments go to install().
function(holecard_install_notices destination)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Qt-notice.txt.in" Qt-notice.txt @ONLY)
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${destination}" RENAME LICENSE.txt ${ARGN})
    install(FILES "${holecard_typeface_licence}" "${CMAKE_CURRENT_BINARY_DIR}/Qt-notice.txt"
            DESTINATION "${destination}" ${ARGN})
    if(HOLECARD_QT_LICENCES)
        install(FILES "${HOLECARD_QT_LICENCES}" DESTINATION "${destination}" RENAME Third-party-licences.txt ${ARGN})
    endif()
endfunction()

# Qt's own words, for its file chooser and its names of keys. Further arguments go to install().
function(holecard_install_qt_translations destination)
    find_path(HOLECARD_QT_TRANSLATIONS qtbase_ja.qm NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              PATHS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" "${QT6_INSTALL_TRANSLATIONS}"
                    "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")
    foreach(language IN LISTS holecard_languages)
        install(FILES "${HOLECARD_QT_TRANSLATIONS}/qtbase_${language}.qm" DESTINATION "${destination}" ${ARGN})
    endforeach()
endfunction()

set(CPACK_PACKAGE_NAME Holecard)
set(CPACK_PACKAGE_VENDOR Holecard)
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_PACKAGE_HOMEPAGE_URL "${HOLECARD_HOMEPAGE}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_MONOLITHIC_INSTALL ON)

if(WIN32)
    include(windows/windows.cmake)
elseif(APPLE)
    include(macos/macos.cmake)
else()
    include(linux/linux.cmake)
endif()
include(CPack)
