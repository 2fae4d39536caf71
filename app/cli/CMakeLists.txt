qt_add_executable(holecard-cli
    betting_options.cpp betting_options.h
    chart_command.cpp
    commands.h
    counting_options.cpp counting_options.h
    edge_command.cpp
    hands_text.cpp hands_text.h
    history_command.cpp
    main.cpp
    number_options.cpp number_options.h
    odds_command.cpp
    play_command.cpp
    play_daily.cpp play_daily.h
    play_input.cpp play_input.h
    play_output.h
    practice_command.cpp
    progress_bar.cpp progress_bar.h
    rules_command.cpp
    script_output.cpp script_output.h
    simulate_command.cpp
    simulation_report.cpp simulation_report.h
    system_command.cpp
    table_text.cpp table_text.h
    terminal.cpp terminal.h
    terminal_output.cpp terminal_output.h)
target_include_directories(holecard-cli PRIVATE ..)
target_link_libraries(holecard-cli PRIVATE Holecard::common)
target_precompile_headers(holecard-cli REUSE_FROM holecard_core_headers)
