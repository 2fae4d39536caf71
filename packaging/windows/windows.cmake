# One flat folder, with Qt beside the programs. The installer and the .zip hold the same files.
set(here "${CMAKE_CURRENT_LIST_DIR}")
configure_file("${here}/holecard.manifest.in" holecard.manifest @ONLY)
set(manifest "${CMAKE_CURRENT_BINARY_DIR}/holecard.manifest")

function(holecard_describe_program program description)
    configure_file("${here}/program.rc.in" ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    # Microsoft's linker merges a manifest with its own, and would clash with one among the resources.
    if(MSVC)
        target_sources(${program} PRIVATE "${manifest}")
    else()
        file(APPEND "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc" "1 RT_MANIFEST \"${manifest}\"\n")
    endif()
endfunction()
holecard_describe_program(holecard "Holecard")
holecard_describe_program(holecard-cli "Holecard for the terminal")

# The macros of windows.h would reach the files that a unity build joins after these.
set_source_files_properties("${PROJECT_SOURCE_DIR}/app/cli/terminal.cpp" "${PROJECT_SOURCE_DIR}/app/desktop/shell/console.cpp"
                            TARGET_DIRECTORY holecard-cli holecard_desktop_shell PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

install(TARGETS holecard holecard-cli RUNTIME DESTINATION .)
install(FILES $<TARGET_RUNTIME_DLLS:holecard> DESTINATION .)
set(debug_suffix $<$<AND:$<BOOL:${MSVC}>,$<CONFIG:Debug>>:d>)
install(FILES "${qt_plugins}/platforms/qwindows${debug_suffix}.dll" DESTINATION plugins/platforms)
install(FILES "${qt_plugins}/sqldrivers/qsqlite${debug_suffix}.dll" DESTINATION plugins/sqldrivers)
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\nPlugins = plugins\nTranslations = translations\n")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" DESTINATION .)
holecard_install_notices(licences)
holecard_install_qt_translations(translations)

if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
else()
    foreach(name IN ITEMS libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name} OUTPUT_VARIABLE found
                        OUTPUT_STRIP_TRAILING_WHITESPACE)
        cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH beside_the_compiler)
        cmake_path(ABSOLUTE_PATH found BASE_DIRECTORY "${beside_the_compiler}")
        execute_process(COMMAND "${CMAKE_STRIP}" -o "${CMAKE_CURRENT_BINARY_DIR}/${name}" "${found}"
                        COMMAND_ERROR_IS_FATAL ANY)
        install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION .)
    endforeach()
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME "holecard-${PROJECT_VERSION}-windows-x64")
# Without the version, so that a new release goes over the old one.
set(CPACK_PACKAGE_INSTALL_DIRECTORY Holecard)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Holecard)
set(CPACK_PACKAGE_EXECUTABLES holecard Holecard)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_INSTALLED_ICON_NAME holecard.exe)
set(CPACK_NSIS_URL_INFO_ABOUT "${HOLECARD_HOMEPAGE}")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)

# NSIS on Windows finds some files only by backslashes.
cmake_path(NATIVE_PATH holecard_icons native_icons)
if(CMAKE_HOST_WIN32)
    string(APPEND native_icons "\\")
else()
    set(native_icons "${holecard_icons}/")
    # The usual 32-bit installer needs a 32-bit Wine to be tested. NSIS for Windows comes with no other.
    set(nsis_target "Target amd64-unicode")
endif()
configure_file("${here}/installer.nsh.in" installer.nsh @ONLY)
set(settings "${CMAKE_CURRENT_BINARY_DIR}/installer.nsh")
if(CMAKE_HOST_WIN32)
    cmake_path(NATIVE_PATH settings settings)
endif()
set(CPACK_NSIS_DEFINES "!include \"${settings}\"")
set(CPACK_NSIS_EXTRA_PREINSTALL_COMMANDS "!insertmacro WaitUntilClosed\n!insertmacro ForgetOtherView")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro WaitUntilClosed\n!insertmacro ForgetOtherView")
set(CPACK_NSIS_COMPONENT_SECTION_LIST "!insertmacro OnEachSection")
