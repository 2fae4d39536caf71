# Only the parsers are watched for coverage, since it slows down all that links them.
foreach(module IN ITEMS formats store)
    target_compile_options(holecard_${module} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
endforeach()

add_library(holecard_fuzzing OBJECT fuzzing.cpp fuzzing.h)
target_include_directories(holecard_fuzzing PUBLIC "${PROJECT_SOURCE_DIR}/app")
target_link_libraries(holecard_fuzzing PUBLIC Holecard::progress holecard_test_paths)

# As a test, each makes so many runs from a fixed seed.
function(holecard_fuzzer name runs)
    add_executable(fuzz-${name} ${name}_fuzz.cpp ${ARGN})
    set_target_properties(fuzz-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(fuzz-${name} PRIVATE holecard_fuzzing)
    target_compile_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    file(GLOB seeds "${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name}/*")
    list(JOIN seeds "," seeds)
    add_test(NAME Fuzz.${name} COMMAND fuzz-${name} -seed=21 -runs=${runs} -max_len=512 "-seed_inputs=${seeds}")
endfunction()

holecard_fuzzer(cards 30000)
holecard_fuzzer(commands 3000 "${PROJECT_SOURCE_DIR}/app/cli/play_input.cpp")
holecard_fuzzer(rule_file 10000)
holecard_fuzzer(saved_game 200)
holecard_fuzzer(saved_json 3000)
holecard_fuzzer(shorthand 3000)
