holecard_module(cards
    SOURCES card.h card_source.h hand.cpp hand.h random_stream.cpp random_stream.h shoe.cpp shoe.h)
# For SHA-256 alone, so it is kept from the modules above.
target_link_libraries(holecard_cards PRIVATE Qt6::Core)

holecard_module(game
    SOURCES action.h betting.cpp betting.h event.h legality.cpp legality.h money.h presets.cpp presets.h refusal.h
            round.cpp round.h round_record.cpp round_record.h rules.cpp rules.h settlement.cpp settlement.h table_view.h
    USES Holecard::cards)

holecard_module(odds
    SOURCES chance.cpp chance.h
    USES Holecard::game)

holecard_module(table
    SOURCES game.cpp game.h game_setup.cpp game_setup.h journal.h table.cpp table.h table_changes.cpp
            table_changes.h
    USES Holecard::game Qt6::Core)
set_target_properties(holecard_table PROPERTIES AUTOMOC ON)

holecard_module(formats
    SOURCES card_text.cpp card_text.h input_error.h money_text.cpp money_text.h rule_file.cpp rule_file.h
            rule_keys.cpp rule_keys.h table_json.cpp table_json.h text_file.cpp text_file.h
    USES Holecard::game Qt6::Core)

holecard_module(store
    SOURCES data_folder.cpp data_folder.h database.cpp database.h history.cpp history.h history_export.cpp
            history_export.h round_rows.cpp round_rows.h saved_game_rows.cpp saved_game_rows.h schema.cpp schema.h
            store.cpp store.h store_error.h summaries.cpp summaries.h
    USES Holecard::formats Holecard::odds Holecard::table Qt6::Sql)
set_target_properties(holecard_store PROPERTIES AUTOMOC ON)

holecard_module(tictactoe
    SOURCES board.cpp board.h opponents.cpp opponents.h)
