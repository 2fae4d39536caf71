cmake_minimum_required(VERSION 3.24)
project(Holecard VERSION 0.2.0 DESCRIPTION "A blackjack table for the desktop" LANGUAGES CXX)

option(HOLECARD_TESTS "Build the tests, which need GoogleTest" OFF)
option(HOLECARD_BENCHMARKS "With the tests, build the benchmarks, which need Google Benchmark" OFF)
set(HOLECARD_TEST_SHARDS "" CACHE STRING "Run each program's tests in so many processes, and not each in its own")
option(HOLECARD_FUZZERS "With the tests, build the fuzzers, which need Clang and its sanitizers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The generator expression stops Visual Studio and Xcode from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

# Plain "cmake -B build" would otherwise give programs that are not optimised.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(WIN32 OR APPLE)
    # For SDL, which is built from its source there.
    enable_language(C)
endif()

# Joined, a module's files build in a third of the time. That has not been tried with Apple's or Microsoft's headers.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 18)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui PrintSupport Sql Widgets)

add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /Zc:preprocessor /bigobj /MP)
else()
    # Designated initialisers leave fields to their defaults on purpose, and Qt's sizes are signed.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers -Wno-sign-conversion)
    if(CMAKE_UNITY_BUILD)
        # Joined together, files see each other's private names.
        add_compile_options(-Wno-shadow)
    endif()
endif()
if(APPLE AND Qt6_VERSION VERSION_LESS 6.11.1)
    # Qt's headers call __yield without declaring it, which Xcode 26.4 makes an error (QTBUG-145239).
    add_compile_options(-Wno-error=implicit-function-declaration)
endif()

# CMake joins what moc writes with a target's other files only if it is listed among them.
function(holecard_join_mocs target)
    set(mocs "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp")
    set_source_files_properties("${mocs}" PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
    target_sources(${target} PRIVATE "${mocs}")
endfunction()

# A library whose headers are included as "<folder>/<header>". Only targets that link it can find them, since they are
# reached through a folder of forwarding headers of its own: an include across a wall fails to compile.
# GLUE marks one that spends its time inside Qt, so that optimising it fully would only lengthen the build.
function(holecard_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 module "MOC;GLUE" "PRECOMPILED" "SOURCES;USES")
    string(REPLACE "/" "_" name "${folder}")
    cmake_path(GET folder FILENAME here)
    foreach(used IN LISTS module_USES)
        if(NOT TARGET ${used})
            message(FATAL_ERROR "${folder} uses ${used}, which is not below it: modules must not form a circle.")
        endif()
    endforeach()
    set(headers ${module_SOURCES})
    list(FILTER headers INCLUDE REGEX "\\.h$")
    list(TRANSFORM module_SOURCES PREPEND "${here}/")
    add_library(holecard_${name} STATIC ${module_SOURCES})
    add_library(Holecard::${name} ALIAS holecard_${name})
    target_link_libraries(holecard_${name} PUBLIC ${module_USES})
    target_compile_features(holecard_${name} PUBLIC cxx_std_20)
    if(module_MOC)
        set_target_properties(holecard_${name} PROPERTIES AUTOMOC ON)
        if(CMAKE_UNITY_BUILD AND NOT CMAKE_CONFIGURATION_TYPES)
            holecard_join_mocs(holecard_${name})
        endif()
    endif()
    if(module_GLUE AND NOT MSVC)
        target_compile_options(holecard_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    if(module_PRECOMPILED)
        target_precompile_headers(holecard_${name} REUSE_FROM holecard_${module_PRECOMPILED}_headers)
    endif()

    file(REAL_PATH "${PROJECT_BINARY_DIR}" build)
    file(REAL_PATH "${here}" source)
    set(forwarders "${build}/include/${name}")
    target_include_directories(holecard_${name} PUBLIC "${forwarders}")
    foreach(header IN LISTS headers)
        # A relative path reads the same in every checkout, so that they can share a compiler's cache.
        file(RELATIVE_PATH path "${forwarders}/${folder}" "${source}/${header}")
        file(CONFIGURE OUTPUT "${forwarders}/${folder}/${header}" CONTENT "#include \"${path}\"\n")
    endforeach()
endfunction()

# Other people's headers, compiled once for all the targets that reuse them.
function(holecard_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 shared "" "" "HEADERS;USES")
    file(CONFIGURE OUTPUT "${name}_headers.cpp" CONTENT "")
    add_library(holecard_${name}_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp")
    target_link_libraries(holecard_${name}_headers PRIVATE ${shared_USES})
    target_precompile_headers(holecard_${name}_headers PRIVATE ${shared_HEADERS})
endfunction()

set(holecard_core_headers <QCoreApplication> <QFuture> <QJsonArray> <QJsonObject> <QLocale> <algorithm> <map> <ranges>)
set(holecard_window_headers ${holecard_core_headers} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel>
    <QLineEdit> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QSpinBox> <QTableWidget> <QtEvents>)
holecard_precompile(core HEADERS ${holecard_core_headers} USES Qt6::Core)
holecard_precompile(window HEADERS ${holecard_window_headers} USES Qt6::Widgets)

set(holecard_languages de es fr ja ko pt_BR ru zh_CN)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(app)
add_subdirectory(packaging)

if(HOLECARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
