holecard_module(common MOC GLUE
    SOURCES action_words.cpp action_words.h bet_draft.cpp bet_draft.h chart_layout.cpp chart_layout.h
            chart_rule_words.cpp chart_rule_words.h chart_words.cpp chart_words.h choice_words.cpp choice_words.h
            coach.cpp coach.h coach_words.cpp coach_words.h command_line.cpp command_line.h computer_seats.cpp
            computer_seats.h contest_words.cpp contest_words.h counting_words.cpp counting_words.h ending_words.cpp
            ending_words.h extra_seats.cpp extra_seats.h figure_words.cpp figure_words.h game_context.cpp game_context.h
            game_options.cpp game_options.h how_to_play.cpp how_to_play.h language.cpp language.h new_game.cpp
            new_game.h odds_words.cpp odds_words.h outlook_words.cpp outlook_words.h pending_bets.h people.cpp people.h
            practice_words.cpp practice_words.h punctuation.cpp punctuation.h refusal_words.cpp refusal_words.h
            round_words.cpp round_words.h rule_fields.cpp rule_fields.h side_bet_words.cpp side_bet_words.h
            simulation_runner.cpp simulation_runner.h spoken_words.cpp spoken_words.h store_words.cpp store_words.h
            system_words.cpp system_words.h table_words.cpp table_words.h tables_on_offer.cpp tables_on_offer.h
    USES Holecard::coach Holecard::contests Holecard::formats Holecard::practice Holecard::sim Holecard::store
         Holecard::table holecard_translations
    PRECOMPILED core)
target_compile_definitions(holecard_common PRIVATE HOLECARD_VERSION="${PROJECT_VERSION}")

holecard_module(course GLUE
    SOURCES casino_lessons.cpp counting_lessons.cpp course.cpp course_progress.cpp course_progress.h course_words.h
            game_lessons.cpp lesson.h lesson_run.cpp lesson_run.h other_game_lessons.cpp strategy_lessons.cpp
    USES Holecard::common Holecard::drills
    PRECOMPILED core)

holecard_module(progress GLUE
    SOURCES achievements.cpp achievements.h badges.cpp badges.h next_step.cpp next_step.h track_record.cpp
            track_record.h
    USES Holecard::course
    PRECOMPILED core)

add_subdirectory(cli)
add_subdirectory(desktop)
