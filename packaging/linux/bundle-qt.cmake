# Runs at install time: puts Qt, and the libraries that a desktop may lack, beside the installed programs.
cmake_policy(VERSION 3.24)
set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(programs "${root}/bin/holecard" "${root}/bin/holecard-cli")
find_program(patchelf patchelf REQUIRED)

# Later releases of Qt leave "-generic" out of the name.
file(GLOB wayland RELATIVE "${qt_plugins}" "${qt_plugins}/platforms/libqwayland-generic.so"
     "${qt_plugins}/platforms/libqwayland.so")
if(NOT wayland OR NOT sdl)
    message(FATAL_ERROR "The .tar.gz carries Qt's Wayland plugin and SDL 2, and one of them is not installed.")
endif()

set(plugins)
foreach(plugin IN ITEMS platforms/libqxcb.so sqldrivers/libqsqlite.so printsupport/libcupsprintersupport.so
                        platforminputcontexts/libcomposeplatforminputcontextplugin.so
                        platforminputcontexts/libibusplatforminputcontextplugin.so
                        ${wayland} wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so)
    cmake_path(GET plugin PARENT_PATH kind)
    file(INSTALL "${qt_plugins}/${plugin}" DESTINATION "${root}/plugins/${kind}")
    list(APPEND plugins "${qt_plugins}/${plugin}")
endforeach()
file(WRITE "${root}/bin/qt.conf" "[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n")

# Every desktop has these, and they must match its own configuration, its drivers or each other.
set(left_to_the_system "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|z)\\.so"
    "^lib(X11|X11-xcb|xcb|Xau|Xdmcp|SM|ICE|bsd|md)\\.so"
    "^lib(fontconfig|freetype|harfbuzz|glib-2\\.0|dbus-1|cups)\\.so"
    "^lib(wayland-(client|cursor|egl)|asound|pulse|drm|gbm)\\.so")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} "${sdl}"
     PRE_EXCLUDE_REGEXES ${left_to_the_system} RESOLVED_DEPENDENCIES_VAR libraries)

set(owners)
file(MAKE_DIRECTORY "${root}/lib")
foreach(library IN LISTS libraries sdl)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" file)
    file(COPY_FILE "${file}" "${root}/lib/${name}")
    cmake_path(GET file FILENAME real_name)
    list(APPEND owners "*/${real_name}")
endforeach()

# The old kind of search path, which also holds for what the libraries and plugins load.
execute_process(COMMAND "${patchelf}" --force-rpath --set-rpath "$ORIGIN/../lib" ${programs} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/library-licences.sh" ${owners}
                OUTPUT_FILE "${root}/share/doc/holecard/Third-party-licences.txt" COMMAND_ERROR_IS_FATAL ANY)
