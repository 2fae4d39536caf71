holecard_module(cards
    SOURCES card.h card_source.h hand.cpp hand.h random_stream.cpp random_stream.h shoe.cpp shoe.h)
# For SHA-256 alone, so it is kept from the modules above.
target_link_libraries(holecard_cards PRIVATE Qt6::Core)

holecard_module(game
    SOURCES action.h betting.cpp betting.h event.h legality.cpp legality.h money.h presets.cpp presets.h refusal.h
            round.cpp round.h rules.cpp rules.h settlement.cpp settlement.h table_view.h
    USES Holecard::cards)

holecard_module(table
    SOURCES game.cpp game.h game_setup.cpp game_setup.h table.cpp table.h
    USES Holecard::game Qt6::Core)
set_target_properties(holecard_table PROPERTIES AUTOMOC ON)

holecard_module(formats
    SOURCES card_text.cpp card_text.h input_error.h money_text.cpp money_text.h rule_file.cpp rule_file.h
            rule_keys.cpp rule_keys.h table_json.cpp table_json.h text_file.cpp text_file.h
    USES Holecard::game Qt6::Core)
