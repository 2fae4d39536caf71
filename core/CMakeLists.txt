holecard_module(cards
    SOURCES card.h card_source.h deck.h hand.cpp hand.h random_stream.cpp random_stream.h shoe.cpp shoe.h)
# For SHA-256 alone, so it is kept from the modules above.
target_link_libraries(holecard_cards PRIVATE Qt6::Core)

holecard_module(sides
    SOURCES bust.h mirror.h pairs.h poker.h side_bet.h side_bets.cpp side_bets.h suited.h twenty.h
    USES Holecard::cards)

holecard_module(game
    SOURCES action.h betting.cpp betting.h cut_card.h event.h legality.cpp legality.h money.h payoff.cpp payoff.h
            presets.cpp presets.h refusal.h replay.cpp replay.h round.cpp round.h round_record.cpp round_record.h
            rules.cpp rules.h settlement.cpp settlement.h side_betting.cpp side_betting.h table_view.h
    USES Holecard::sides)

holecard_module(odds
    SOURCES action_values.h analysis.cpp analysis.h chance.cpp chance.h choices.cpp choices.h dealer.cpp dealer.h
            dealer_loops.h dealer_loops_avx2.cpp dealer_sums.cpp dealer_sums.h fresh_shoe.cpp fresh_shoe.h
            hand_graph.cpp hand_graph.h hand_solver.cpp hand_solver.h paybacks.cpp paybacks.h side_odds.cpp side_odds.h
            splitting.cpp splitting.h swapping.cpp swapping.h unseen.h
    USES Holecard::game)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC on Windows does not align the stack for AVX, yet assumes that it has (its bug 54412).
    target_compile_options(holecard_odds PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

holecard_module(strategy
    SOURCES basic_player.cpp basic_player.h bet_ramp.cpp bet_ramp.h cell_hands.cpp cell_hands.h chart.cpp chart.h
            chart_cell.cpp chart_cell.h chart_rule.cpp chart_rule.h chart_votes.cpp chart_votes.h count_model.cpp
            count_model.h counting.cpp counting.h indices.cpp indices.h playbook.cpp playbook.h removal.cpp removal.h
            standard.h training.cpp training.h
    USES Holecard::odds)

holecard_module(sim
    SOURCES batch.cpp batch.h draw_table.h estimate.cpp estimate.h fast_random.h fast_round.cpp fast_round.h
            fast_shoe.cpp fast_shoe.h lone_round.cpp lone_round.h luck_meter.cpp luck_meter.h luck_tables.cpp
            luck_tables.h outlook.cpp outlook.h ramp_advice.cpp ramp_advice.h round_tables.cpp round_tables.h
            round_trace.h simulation.cpp simulation.h takings.h
    USES Holecard::strategy)
target_link_libraries(holecard_sim PRIVATE Qt6::Core)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC would unroll the loops over a row of worths, and then no longer see the vectors in them.
    set_source_files_properties(sim/luck_meter.cpp PROPERTIES COMPILE_OPTIONS --param=max-completely-peel-times=4)
endif()

holecard_module(table MOC
    SOURCES entropy.cpp entropy.h game.cpp game.h game_setup.cpp game_setup.h journal.h table.cpp table.h
            table_changes.cpp table_changes.h
    USES Holecard::game Qt6::Core)

holecard_module(coach
    SOURCES advice.cpp advice.h background_job.cpp background_job.h background_threads.cpp background_threads.h
            chart_cache.cpp chart_cache.h computer_players.cpp computer_players.h
    USES Holecard::strategy Holecard::table
    PRECOMPILED core)
target_link_libraries(holecard_coach PRIVATE Qt6::Concurrent)

holecard_module(formats
    SOURCES card_text.cpp card_text.h counting_text.cpp counting_text.h csv_text.cpp csv_text.h hand_text.cpp
            hand_text.h input_error.h money_text.cpp money_text.h number_text.cpp number_text.h odds_json.cpp
            odds_json.h ramp_text.cpp ramp_text.h rule_effects.cpp rule_effects.h rule_entries.cpp rule_entries.h
            rule_file.cpp rule_file.h rule_keys.cpp rule_keys.h rule_reading.cpp rule_reading.h shorthand.cpp
            shorthand.h side_bet_text.cpp side_bet_text.h table_json.cpp table_json.h tags_text.cpp tags_text.h
            term_neighbours.cpp term_neighbours.h text_file.cpp text_file.h training_json.cpp training_json.h
            typed_text.cpp typed_text.h
    USES Holecard::strategy Qt6::Core
    PRECOMPILED core)

holecard_module(store MOC
    SOURCES backlog.cpp backlog.h backup.cpp backup.h coach_settings.cpp coach_settings.h contents.cpp contents.h
            data_folder.cpp data_folder.h database.cpp database.h file_swap.cpp file_swap.h history.cpp history.h
            history_export.cpp history_export.h inspection.cpp inspection.h log_file.cpp log_file.h loss.h
            page_file.cpp page_file.h readable_rounds.cpp readable_rounds.h report_cards.cpp report_cards.h rescue.cpp
            rescue.h round_rows.cpp round_rows.h salvage.cpp salvage.h save_count.cpp save_count.h saved_game_rows.cpp
            saved_game_rows.h schema.cpp schema.h scratch.h setting_rows.cpp setting_rows.h stamp.cpp stamp.h
            stand_in_game.cpp stand_in_game.h stand_in_rows.cpp stand_in_rows.h store.cpp store.h store_error.h
            summaries.cpp summaries.h table_shape.cpp table_shape.h training_settings.cpp training_settings.h
            tree_page.cpp tree_page.h
    USES Holecard::formats Holecard::table Qt6::Sql
    PRECOMPILED core)

holecard_module(grading
    SOURCES grade.cpp grade.h grader.cpp grader.h
    USES Holecard::coach Holecard::store
    PRECOMPILED core)

holecard_module(drills
    SOURCES count_drills.cpp count_drills.h drill_progress.cpp drill_progress.h hand_drill.cpp hand_drill.h
            repetition.cpp repetition.h
    USES Holecard::coach Holecard::store
    PRECOMPILED core)

holecard_module(contests
    SOURCES contest.cpp contest.h contest_view.h daily_shoe.cpp daily_shoe.h habits.cpp habits.h tournament.cpp
            tournament.h tour.cpp tour.h
    USES Holecard::coach Holecard::store
    PRECOMPILED core)

holecard_module(practice
    SOURCES dealer_slips.cpp dealer_slips.h marking.cpp marking.h notebook.cpp notebook.h pitch.cpp pitch.h
            practice.cpp practice.h practice_game.cpp practice_game.h practice_log.cpp practice_log.h report.cpp
            report.h report_json.cpp report_json.h saved_reports.cpp saved_reports.h
    USES Holecard::coach Holecard::sim Holecard::store
    PRECOMPILED core)

holecard_module(tictactoe
    SOURCES board.cpp board.h opponents.cpp opponents.h)

if(CMAKE_BUILD_TYPE STREQUAL "Release")
    # Their speed was tuned file by file, and a compiler inlines less in a larger one.
    set_target_properties(holecard_odds holecard_sim PROPERTIES UNITY_BUILD OFF)
endif()

if(NOT MSVC)
    # Unoptimised these are up to a hundred times as slow, which would make a debug build's coach and tests crawl.
    set(hot odds strategy sim)
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        # The property tests spend most of the sanitizers' time in these.
        list(APPEND hot cards sides game table)
        # They watch the plain copy of these loops. Watching this one too would take a quarter of the tests' time.
        set_source_files_properties(odds/dealer_loops_avx2.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
        # A linker keeps the first copy of an inline function, which would otherwise be a test's unoptimised one.
        foreach(module IN LISTS hot)
            target_link_options(holecard_${module} INTERFACE $<TARGET_OBJECTS:holecard_${module}>)
        endforeach()
    endif()
    foreach(module IN LISTS hot)
        target_compile_options(holecard_${module} PRIVATE $<$<CONFIG:Debug>:-O2>)
    endforeach()
endif()
