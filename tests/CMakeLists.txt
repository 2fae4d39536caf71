include(libraries.cmake)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)
# It would name the checkout in every command, for a macro that no test uses.
get_target_property(definitions Qt6::Test INTERFACE_COMPILE_DEFINITIONS)
list(FILTER definitions EXCLUDE REGEX "QT_TESTCASE_")
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")

# Optimising a test takes longer than it saves.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
holecard_precompile(tests HEADERS <gmock/gmock.h> ${holecard_core_headers} USES GTest::gmock Qt6::Core)
holecard_precompile(window_tests HEADERS <gmock/gmock.h> ${holecard_window_headers} <QTest>
                    USES GTest::gmock Qt6::Test Qt6::Widgets)
target_compile_options(holecard_tests_headers PRIVATE ${unoptimised})
target_compile_options(holecard_window_tests_headers PRIVATE ${unoptimised})

# The one file that knows where the checkout is, so that a compiler's cache can serve all the others.
add_library(holecard_test_paths STATIC support/paths.cpp support/paths.h)
target_include_directories(holecard_test_paths PUBLIC .)
target_link_libraries(holecard_test_paths PUBLIC Qt6::Core)
target_compile_definitions(holecard_test_paths PRIVATE HOLECARD_SOURCE="${PROJECT_SOURCE_DIR}"
    HOLECARD_CLI="$<TARGET_FILE:holecard-cli>" HOLECARD_WINDOW="$<TARGET_FILE:holecard>")

add_library(holecard_test_kit STATIC
    support/contests.cpp support/contests.h
    support/disk_trouble.cpp support/disk_trouble.h
    support/enumeration.cpp support/enumeration.h
    support/printers.cpp support/printers.h
    support/random_choices.cpp support/random_choices.h
    support/random_games.cpp support/random_games.h
    support/run_program.cpp support/run_program.h
    support/run_tests.cpp support/run_tests.h
    support/saved_table.cpp support/saved_table.h
    support/small_save.cpp support/small_save.h
    support/test_table.cpp support/test_table.h
    support/typing.h
    support/waiting.h
    support/worked_rounds.cpp support/worked_rounds.h)
target_link_libraries(holecard_test_kit PUBLIC Holecard::grading Holecard::progress Holecard::tictactoe
                      holecard_test_paths GTest::gmock GTest::gtest)
target_link_libraries(holecard_test_kit PRIVATE rapidcheck)

function(holecard_tests name headers)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE holecard_test_kit)
    target_precompile_headers(${name} REUSE_FROM holecard_${headers}_headers)
    target_compile_options(${name} PRIVATE ${unoptimised})
    # Most of a test file's time goes on the matchers that all of them use, so they are compiled joined.
    if(NOT DEFINED CMAKE_UNITY_BUILD OR CMAKE_UNITY_BUILD)
        set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${name} PRIVATE -Wno-shadow -Wshadow=local -Wno-subobject-linkage)
    elseif(NOT MSVC)
        target_compile_options(${name} PRIVATE -Wno-shadow)
    endif()
    if(NOT HOLECARD_TEST_SHARDS)
        gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
        return()
    endif()
    # Under the sanitizers, loading the fonts and working out the first chart take longer than most tests.
    foreach(shard RANGE 1 ${HOLECARD_TEST_SHARDS})
        math(EXPR index "${shard} - 1")
        add_test(NAME ${name}.${shard} COMMAND ${name})
        set_tests_properties(${name}.${shard} PROPERTIES COST 100
                             ENVIRONMENT "GTEST_TOTAL_SHARDS=${HOLECARD_TEST_SHARDS};GTEST_SHARD_INDEX=${index}")
    endforeach()
endfunction()

holecard_tests(holecard-tests tests
    app/cli/bad_usage_test.cpp
    app/cli/daily_test.cpp
    app/cli/history_command_test.cpp
    app/cli/killing_test.cpp
    app/cli/manual_test.cpp
    app/cli/odds_commands_test.cpp
    app/cli/other_games_test.cpp
    app/cli/other_scripts_test.cpp
    app/cli/play_json_test.cpp
    app/cli/play_text_test.cpp
    app/cli/rules_command_test.cpp
    app/cli/saving_test.cpp
    app/cli/simulate_command_test.cpp
    app/cli/typed_options_test.cpp
    app/common/language_test.cpp
    app/common/store_words_test.cpp
    app/common/table_words_test.cpp
    app/common/words_test.cpp
    app/course/course_test.cpp
    app/progress/progress_test.cpp
    core/cards/hand_test.cpp
    core/cards/shoe_test.cpp
    core/cards/shuffle_test.cpp
    core/coach/advice_test.cpp
    core/coach/background_test.cpp
    core/contests/daily_shoe_test.cpp
    core/contests/tournament_test.cpp
    core/drills/drills_test.cpp
    core/formats/counting_text_test.cpp
    core/formats/csv_text_test.cpp
    core/formats/hand_text_test.cpp
    core/formats/number_text_test.cpp
    core/formats/rule_file_test.cpp
    core/formats/shorthand_test.cpp
    core/formats/text_test.cpp
    core/game/betting_test.cpp
    core/game/blackjack_test.cpp
    core/game/charlie_test.cpp
    core/game/dealer_test.cpp
    core/game/doubling_test.cpp
    core/game/hole_card_test.cpp
    core/game/insurance_test.cpp
    core/game/match_test.cpp
    core/game/money_test.cpp
    core/game/presets_test.cpp
    core/game/round_test.cpp
    core/game/seats_test.cpp
    core/game/side_bets_test.cpp
    core/game/splitting_test.cpp
    core/game/surrender_test.cpp
    core/game/ties_test.cpp
    core/grading/grading_test.cpp
    core/grading/report_cards_test.cpp
    core/odds/analysis_test.cpp
    core/odds/chance_test.cpp
    core/odds/enumeration_test.cpp
    core/odds/other_games_test.cpp
    core/practice/practice_test.cpp
    core/sim/fast_round_test.cpp
    core/sim/luck_test.cpp
    core/sim/simulation_test.cpp
    core/store/backup_test.cpp
    core/store/damage_test.cpp
    core/store/disk_trouble_test.cpp
    core/store/format_test.cpp
    core/store/history_test.cpp
    core/store/power_cut_test.cpp
    core/store/resuming_test.cpp
    core/store/wide_damage_test.cpp
    core/strategy/chart_test.cpp
    core/strategy/counting_test.cpp
    core/strategy/removal_test.cpp
    core/table/penetration_test.cpp
    core/table/properties_test.cpp
    core/table/rule_change_test.cpp
    core/table/seating_test.cpp
    core/table/signals_test.cpp
    core/tictactoe/tictactoe_test.cpp
    support/core_main.cpp)
add_dependencies(holecard-tests holecard-cli)

holecard_tests(holecard-window-tests window_tests
    app/desktop/animation_test.cpp
    app/desktop/art_test.cpp
    app/desktop/backup_test.cpp
    app/desktop/betting_test.cpp
    app/desktop/coach_test.cpp
    app/desktop/contests_test.cpp
    app/desktop/every_screen_test.cpp
    app/desktop/felt_test.cpp
    app/desktop/history_test.cpp
    app/desktop/layout_test.cpp
    app/desktop/learn_test.cpp
    app/desktop/match_end_test.cpp
    app/desktop/menus_test.cpp
    app/desktop/monkey_test.cpp
    app/desktop/one_window_test.cpp
    app/desktop/other_games_test.cpp
    app/desktop/playing_test.cpp
    app/desktop/practice_test.cpp
    app/desktop/profile_test.cpp
    app/desktop/repainting_test.cpp
    app/desktop/rule_editor_test.cpp
    app/desktop/saving_test.cpp
    app/desktop/screen_reader_test.cpp
    app/desktop/seats_test.cpp
    app/desktop/settings_test.cpp
    app/desktop/sound_test.cpp
    app/desktop/start_up_test.cpp
    app/desktop/tictactoe_test.cpp
    app/desktop/train_test.cpp
    app/desktop/typing_test.cpp
    app/desktop/typefaces_test.cpp
    support/contest_playing.cpp support/contest_playing.h
    support/every_screen.cpp support/every_screen.h
    support/monkey.cpp support/monkey.h
    support/painted_text.cpp support/painted_text.h
    support/test_clock.cpp support/test_clock.h
    support/test_window.cpp support/test_window.h
    support/window_main.cpp)
target_link_libraries(holecard-window-tests PRIVATE Holecard::desktop_shell Qt6::Test)
add_dependencies(holecard-window-tests holecard holecard-cli)

if(HOLECARD_FUZZERS)
    add_subdirectory(fuzz)
endif()

if(HOLECARD_BENCHMARKS)
    find_package(benchmark REQUIRED)
    function(holecard_benchmark name)
        add_executable(${name} ${ARGN})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_include_directories(${name} PRIVATE .)
        target_link_libraries(${name} PRIVATE benchmark::benchmark)
    endfunction()

    holecard_benchmark(holecard-bench bench/history_bench.cpp bench/long_history.cpp bench/long_history.h)
    target_link_libraries(holecard-bench PRIVATE Holecard::desktop_shell holecard_test_kit)

    holecard_benchmark(holecard-window-bench bench/window_bench.cpp)
    target_link_libraries(holecard-window-bench PRIVATE Holecard::desktop_shell)
    add_dependencies(holecard-window-bench holecard)

    holecard_benchmark(holecard-simulation-bench bench/simulation_bench.cpp)
    target_link_libraries(holecard-simulation-bench PRIVATE holecard_test_kit)

    holecard_benchmark(holecard-tour-odds bench/tour_odds.cpp)
    target_link_libraries(holecard-tour-odds PRIVATE holecard_test_kit)

    holecard_benchmark(holecard-odds-bench bench/odds_bench.cpp bench/odds_peer.cpp bench/odds_peer.h)
    target_link_libraries(holecard-odds-bench PRIVATE Holecard::strategy Qt6::Core)
    set(HOLECARD_PEER "" CACHE PATH "The folder with the peer's blackjack.h and its compiled blackjack.o")
    if(HOLECARD_PEER)
        target_compile_definitions(holecard-odds-bench PRIVATE HOLECARD_PEER)
        target_include_directories(holecard-odds-bench SYSTEM PRIVATE "${HOLECARD_PEER}")
        target_link_libraries(holecard-odds-bench PRIVATE "${HOLECARD_PEER}/blackjack.o")
    endif()
endif()
