# The window's floors, from the lowest up.
function(holecard_floor folder)
    holecard_module(desktop/${folder} MOC ${ARGN} PRECOMPILED window)
endfunction()

# A feature may use every floor up to the coach's, and no other feature.
function(holecard_feature folder)
    holecard_floor(${folder} GLUE USES Holecard::desktop_coach SOURCES ${ARGN})
    set(features ${features} Holecard::desktop_${folder} PARENT_SCOPE)
endfunction()

holecard_floor(look
    USES Holecard::common holecard_images holecard_typefaces Qt6::Widgets
    SOURCES
        appearance.cpp appearance.h
        art.cpp art.h
        field_painting.cpp field_painting.h
        focus_ring.cpp focus_ring.h
        menu_painting.cpp menu_painting.h
        originals.cpp originals.h
        scale.cpp scale.h
        stamps.cpp stamps.h
        surfaces.cpp surfaces.h
        table_style.cpp table_style.h
        theme.cpp theme.h
        typefaces.cpp typefaces.h)
target_link_libraries(holecard_desktop_look PRIVATE Qt6::Concurrent)

holecard_floor(sound
    USES holecard_sounds Qt6::Widgets
    SOURCES
        audio_device.cpp audio_device.h
        mixer.cpp mixer.h
        recordings.cpp recordings.h
        sound.h
        speaker.cpp speaker.h)
include(sound/sdl.cmake)

holecard_floor(widgets GLUE
    USES Holecard::desktop_look
    SOURCES
        announcer.cpp announcer.h
        bar_button.cpp bar_button.h
        cell_grid.cpp cell_grid.h
        choice_bar.cpp choice_bar.h
        drop_down.cpp drop_down.h
        empty_note.cpp empty_note.h
        feature.cpp feature.h
        figure.h
        file_choice.cpp file_choice.h
        keys.cpp keys.h
        line_list.cpp line_list.h
        line_plot.cpp line_plot.h
        notice_bar.cpp notice_bar.h
        page_view.cpp page_view.h
        pages.cpp pages.h
        panel.cpp panel.h
        parts.cpp parts.h
        pause.h
        person_list.cpp person_list.h
        picture.cpp picture.h
        pips.cpp pips.h
        remembering.cpp remembering.h
        screen.cpp screen.h
        sheet.cpp sheet.h
        spare_memory.cpp spare_memory.h
        stage.cpp stage.h
        tab_order.cpp tab_order.h
        text_sheet.cpp text_sheet.h
        tile.cpp tile.h
        tile_grid.cpp tile_grid.h
        typed_fields.cpp typed_fields.h)

holecard_floor(felt
    USES Holecard::desktop_sound Holecard::desktop_widgets
    SOURCES
        backdrop.cpp backdrop.h
        callout.cpp callout.h
        card_painter.cpp card_painter.h
        card_tiles.cpp card_tiles.h
        celebration.cpp celebration.h
        chips.cpp chips.h
        cloth.cpp cloth.h
        contender.cpp contender.h
        durations.h
        event_player.cpp event_player.h
        felt_reader.cpp felt_reader.h
        felt_view.cpp felt_view.h
        furniture.cpp furniture.h
        geometry.cpp geometry.h
        hand_fan.cpp hand_fan.h
        hand_layout.cpp hand_layout.h
        lettering.cpp lettering.h
        moment.h
        personas.cpp personas.h
        plaques.cpp plaques.h
        podium.cpp podium.h
        results.cpp results.h
        room.cpp room.h
        scene.h
        scene_blend.cpp scene_blend.h
        scene_bounds.cpp scene_bounds.h
        scene_builder.cpp scene_builder.h
        scene_painter.cpp scene_painter.h
        side_painting.cpp side_painting.h
        side_spots.cpp side_spots.h
        speed_setting.cpp speed_setting.h
        steps.cpp steps.h
        still_life.cpp still_life.h
        table_picture.cpp table_picture.h
        tray_painting.cpp tray_painting.h)
target_link_libraries(holecard_desktop_felt PRIVATE Qt6::Concurrent)
if(NOT MSVC AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # Every test of the window lays the felt out and weaves its cloth.
    target_compile_options(holecard_desktop_felt PRIVATE $<$<CONFIG:Debug>:-O1>)
    set_target_properties(holecard_desktop_felt PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

holecard_floor(controls GLUE
    USES Holecard::desktop_felt
    SOURCES
        action_bar.cpp action_bar.h
        bet_field.cpp bet_field.h
        bet_panel.cpp bet_panel.h
        explanation.h
        input_guard.cpp input_guard.h
        status_strip.cpp status_strip.h)

holecard_floor(coach GLUE
    USES Holecard::desktop_controls
    SOURCES
        chart_grid.cpp chart_grid.h
        chart_painting.cpp chart_painting.h
        chart_panel.cpp chart_panel.h
        chart_screen.cpp chart_screen.h
        chart_view.cpp chart_view.h
        coach_feature.cpp coach_feature.h
        coach_note.cpp coach_note.h
        count_plaque.cpp count_plaque.h
        count_question.cpp count_question.h
        edge_label.cpp edge_label.h
        felt_screen.cpp felt_screen.h
        miss_list.cpp miss_list.h
        odds_panel.cpp odds_panel.h
        paper_screen.cpp paper_screen.h
        pocket_card_screen.cpp pocket_card_screen.h
        score_sheet.cpp score_sheet.h)
target_link_libraries(holecard_desktop_coach PRIVATE Qt6::PrintSupport)

holecard_feature(backup
    backup_feature.cpp backup_feature.h
    backup_sheet.cpp backup_sheet.h
    busy_cursor.h
    restore_sheet.cpp restore_sheet.h)

holecard_feature(contests
    button_puck.cpp button_puck.h
    calendar.cpp calendar.h
    contest_scores.cpp contest_scores.h
    contest_screen.cpp contest_screen.h
    contests_feature.cpp contests_feature.h
    daily_screen.cpp daily_screen.h
    standings_panel.cpp standings_panel.h
    tour_screen.cpp tour_screen.h)
target_link_libraries(holecard_desktop_contests PUBLIC Holecard::progress)

holecard_feature(help
    help_feature.cpp help_feature.h
    help_pages.cpp help_pages.h
    help_screen.cpp help_screen.h
    how_to_play_page.cpp how_to_play_page.h)

holecard_feature(history
    fairness_page.cpp fairness_page.h
    history_choices.h
    history_feature.cpp history_feature.h
    history_screen.cpp history_screen.h
    luck_page.cpp luck_page.h
    mistakes_page.cpp mistakes_page.h
    replay_screen.cpp replay_screen.h
    report_page.cpp report_page.h
    retry_screen.cpp retry_screen.h
    round_list.cpp round_list.h
    rounds_page.cpp rounds_page.h
    session_summary.cpp session_summary.h
    scoped_page.cpp scoped_page.h
    shoes_page.cpp shoes_page.h
    statistics_page.cpp statistics_page.h)

holecard_feature(lab
    count_bars.cpp count_bars.h
    counter_card_screen.cpp counter_card_screen.h
    counting_sheet.cpp counting_sheet.h
    index_sheet.cpp index_sheet.h
    lab_feature.cpp lab_feature.h
    ramp_picture.cpp ramp_picture.h
    ramp_sheet.cpp ramp_sheet.h
    saved_runs.cpp saved_runs.h
    simulator_form.cpp simulator_form.h
    simulator_results.cpp simulator_results.h
    simulator_screen.cpp simulator_screen.h
    training_sheet.cpp training_sheet.h)

holecard_feature(learn
    basic_card_screen.cpp basic_card_screen.h
    course_screen.cpp course_screen.h
    learn_feature.cpp learn_feature.h
    lesson_screen.cpp lesson_screen.h
    spotlight.cpp spotlight.h)
target_link_libraries(holecard_desktop_learn PUBLIC Holecard::course)

holecard_feature(lobby
    lobby_feature.cpp lobby_feature.h
    lobby_screen.cpp lobby_screen.h)

holecard_feature(play
    dock.cpp dock.h
    match_sheet.cpp match_sheet.h
    match_story.cpp match_story.h
    play_feature.cpp play_feature.h
    side_bets_sheet.cpp side_bets_sheet.h
    table_screen.cpp table_screen.h
    table_trainer.cpp table_trainer.h)

holecard_feature(practice
    error_misses.cpp error_misses.h
    manner.h
    practice_feature.cpp practice_feature.h
    practice_panel.cpp practice_panel.h
    practice_screen.cpp practice_screen.h
    practice_sheet.cpp practice_sheet.h
    report_screen.cpp report_screen.h
    skill_bars.cpp skill_bars.h)

holecard_feature(profile
    badge_case.cpp badge_case.h
    mastery_bars.cpp mastery_bars.h
    profile_feature.cpp profile_feature.h
    profile_screen.cpp profile_screen.h)
target_link_libraries(holecard_desktop_profile PUBLIC Holecard::progress)

holecard_feature(settings
    preferences.cpp preferences.h
    settings_feature.cpp settings_feature.h
    settings_screen.cpp settings_screen.h)

holecard_feature(setup
    friends_sheet.cpp friends_sheet.h
    leave_match_sheet.cpp leave_match_sheet.h
    new_game_sheet.cpp new_game_sheet.h
    players_sheet.cpp players_sheet.h
    rule_editor.cpp rule_editor.h
    rule_form.cpp rule_form.h
    seating_editor.cpp seating_editor.h
    setup_feature.cpp setup_feature.h
    side_bet_editor.cpp side_bet_editor.h
    table_menu.cpp table_menu.h)

holecard_feature(tictactoe
    board_view.cpp board_view.h
    tictactoe_feature.cpp tictactoe_feature.h
    tictactoe_screen.cpp tictactoe_screen.h)
target_link_libraries(holecard_desktop_tictactoe PUBLIC Holecard::tictactoe)

holecard_feature(train
    countdown_screen.cpp countdown_screen.h
    drill_pictures.cpp drill_pictures.h
    drill_screen.cpp drill_screen.h
    hand_drill_screen.cpp hand_drill_screen.h
    progress_screen.cpp progress_screen.h
    train_feature.cpp train_feature.h
    train_screen.cpp train_screen.h
    tray_screen.cpp tray_screen.h)
target_link_libraries(holecard_desktop_train PUBLIC Holecard::drills)

# A library, so that the tests drive the same window that people get.
holecard_floor(shell GLUE
    USES ${features} Holecard::grading
    SOURCES
        console.cpp console.h
        display.cpp display.h
        doors.cpp doors.h
        features.h
        main_window.cpp main_window.h
        menus.cpp menus.h)

qt_add_executable(holecard WIN32 shell/main.cpp)
target_link_libraries(holecard PRIVATE Holecard::desktop_shell)
