#include "formats/rule_entries.h"
#include "formats/rule_file.h"
#include "formats/rule_keys.h"
#include "formats/shorthand.h"
#include "game/presets.h"
#include "support/random_choices.h"
#include "support/random_games.h"
#include "support/typing.h"

#include <QLocale>

namespace holecard::test {
namespace {

/// From codes alone, so that it does not lean on what is tested.
Rules rulesWith(const QJsonObject& codes, Rules rules = {}) {
    for (const QString& key : codes.keys()) {
        restoreRule(rules, key, codes[key]);
    }
    return rules;
}

struct Spellings {
    QString key;
    QJsonValue code;
    QString list;
};

/// Rules in which the key has another value, so that setting it shows.
Rules withAnotherValue(const Spellings& spellings) {
    Rules rules;
    const RuleEntry& rule = *std::ranges::find(ruleEntries(), spellings.key, &RuleEntry::key);
    for (const NamedValue& named : rule.values) {
        if (named.code != spellings.code) {
            rule.access.set(rules, named.value);
        }
    }
    return rules;
}

TEST(Shorthand, ReadsEachTermAsPlayersWriteIt) {
    const std::vector<Spellings> terms{
        {"decks", 1, "1D | SD | 1 deck | One deck | single deck"},
        {"decks", 2, "2d | DD | double deck | Double-Deck | two decks"},
        {"decks", 8, "8D | 8 decks | 8-deck | eight deck shoe | Decks: 8 | ８Ｄ"},
        {"decks", "infinite", "INF | Infinite decks | ∞D"},
        {"penetration", 80, "80% | 80 % pen | pen 80 | PEN80 | penetration: 80% | 4.8/6 | 4,8/6 | pen 0.8"},
        {"penetration", 83, "5/6 | 5 of 6 | 83.3%"},
        {"penetration", 0, "CSM | continuous shuffler | shuffled after each round"},
        {"dealer_hits_soft_17", true, "H17 | h-17 | H 17 | dealer hits soft 17 | hit soft 17 | soft 17: hits"},
        {"dealer_hits_soft_17", false, "S17 | Dealer must stand on all 17s | stands on soft 17"},
        {"hole_card", "none", "ENHC | NHC | no hole card"},
        {"hole_card", "no-peek", "NOPEEK | no peek | dealer doesn’t peek"},
        {"hole_card", "peek", "peek | dealer peeks for BJ"},
        {"blackjack_pays", "6:5", "6:5 | 6 : 5 | 6/5 | 6-5 | 6 to 5 | six to five | BJ 6:5 | blackjack pays 6-to-5"},
        {"blackjack_pays", "3:2", "3:2 | 3/2 | 3to2 | BJ pays 3:2"},
        {"blackjack_pays", "1:1", "1:1 | blackjack pays even money"},
        {"double_on", "any", "DOA | DA2 | D2 | double any two cards | double on any first two cards"},
        {"double_on", "9-11", "D9 | DO9 | D9-11 | double 9–11 | double on 9, 10 or 11 | double hard 9 to 11 only"},
        {"double_on", "10-11", "D10 | D10/11 | double on 10 or 11"},
        {"double_on", "none", "ND | no doubling"},
        {"double_after_split", true, "DAS | +DAS | DDAS | DAS allowed | double after split | DAS: yes"},
        {"double_after_split", false, "NDAS | nDAS | no DAS | No-DAS | w/o DAS | DAS not allowed | DAS=no"},
        {"max_hands", 4, "SPL3 | SP4 | resplit to 4 | split up to four hands | split 3 times"},
        {"max_hands", 2, "SPL1 | SP1 | split once | no resplit | split to 2 hands"},
        {"max_hands", 1, "SPL0 | no splitting"},
        {"resplit_aces", true, "RSA | re-split aces"},
        {"resplit_aces", false, "NRSA | no RSA | no resplit aces"},
        {"hit_split_aces", true, "HSA | draw to split aces"},
        {"surrender", "late", "LS | LSR | surrender | late surrender | surrender: late"},
        {"surrender", "early", "ES | ESR | early surrender"},
        {"surrender", "none", "NS | no surrender | no LS | surrender not allowed"},
        {"insurance", true, "insurance | insurance pays 2 to 1"},
        {"charlie", 5, "5CC | five-card Charlie | charlie 5"},
        {"min_bet", 25, "MIN25 | $25 min | minimum bet $25"},
        {"max_bet", 10'000, "MAX10000 | $10,000 max | max 10k | $5-$10,000 | $5/$10k | 5-10,000 | bets 5 to 10000"},
        {"ties", "dealer", "ties=dealer | dealer wins ties"}};
    for (const Spellings& term : terms) {
        const Rules before = withAnotherValue(term);
        for (const QString& text : forms(term.list)) {
            SCOPED_TRACE(text.toStdString());
            EXPECT_NO_THROW(
                EXPECT_EQ(withTerms(before, text, ignoreWarning), rulesWith({{term.key, term.code}}, before)));
        }
    }
}

TEST(Shorthand, TermsMayBeJoinedInAnyWayAndOrder) {
    const Rules expected{.decks = 8,
                         .dealerHitsSoft17 = true,
                         .blackjackPays = BlackjackPays::SixToFive,
                         .resplitAces = true,
                         .surrender = Surrender::Late};
    for (const QString& text :
         forms("8D H17 DAS LS RSA 6:5 | 8d,h17,das,ls,rsa,6:5 | 8D/H17/DAS/LS/RSA/6:5 | 8D-H17-DAS-LS-RSA-6:5 | "
               "8D - H17 - LS - RSA - 6/5 | 6:5 blackjack; RSA; LS; H17; (8 decks) | 8D: H17, LS and RSA, 6 to 5. | "
               "6/8 H17 LS RSA 6:5 | Atlantic City, H17 RSA 6:5 | 8D\tH17\u00a0LS\nRSA 6：5 H17")) {
        SCOPED_TRACE(text.toStdString());
        EXPECT_NO_THROW(EXPECT_EQ(loadRules(text), expected));
    }
    EXPECT_EQ(shorthandOf(expected), "8D H17 DAS LS RSA 6:5");
}

TEST(Shorthand, APresetGoesByItsNameToo) {
    for (const auto& [key, list] : std::vector<std::pair<const char*, QString>>{
             {"vegas-strip", "Vegas Strip | vegas_strip | VegasStrip | Las Vegas Strip rules | strip"},
             {"downtown", "Vegas Downtown | Downtown Las Vegas"},
             {"european", "European Blackjack"},
             {"six-deck", "Six Deck | six deck H17 DAS"},
             {"single-deck", "Single Deck | single deck blackjack"}}) {
        for (const QString& text : forms(list)) {
            SCOPED_TRACE(text.toStdString());
            EXPECT_NO_THROW(EXPECT_EQ(loadRules(text), presetNamed(key)->rules));
        }
    }
}

TEST(Shorthand, ReadsBackExactlyWhatItWrites) {
    forManyChoices([] {
        const Rules rules = randomRules();
        EXPECT_EQ(parseShorthand(shorthandOf(rules)), rules) << shorthandOf(rules).toStdString();
    });
    for (const Preset& preset : presets()) {
        EXPECT_EQ(parseShorthand(shorthandOf(preset.rules)), preset.rules);
    }
}

TEST(Shorthand, WhatIsAmbiguousOrUnknownIsRefusedWithItsCause) {
    const std::vector<std::pair<QString, std::string>> refusals{
        {"6D S17 H17", R"("S17" and "H17" cannot both)"},
        {"6D 8D", "cannot both"},
        {"6D SP3", "Write SPL3 for the one, or SPL2"},
        {"6D 1.5/6", "Write 25% or 75%"},
        {"H17 3/4", "Give the decks too"},
        {"6D -DAS", "with that rule or without"},
        {"6D max 1.000", "1 or 1000"},
        {"single deck S17 3:2", "the table of that name or only its decks"},

        {"ENHC BB+1", R"(is a rule that Holecard does not have)"},
        {"1D 7:5", R"("7:5" is a rule that)"},
        {"9D", "1 to 8"},
        {"6D 95%", "0 to 90"},
        {"6D ties=nobody", "push, player, dealer"},
        {"6D DAZ LS", R"("daz" names no rule)"},
        {"6D no", R"("no" names no rule)"},
        {"6d.json", R"("6d.json" names no rule)"},
        {"", "names no rule"},
        {QString("H17 ").repeated(100'000), "up to 1000 characters"}};
    for (const auto& [text, cause] : refusals) {
        EXPECT_THAT(refusalOf([typed = text] { parseShorthand(typed); }), HasSubstr(cause));
    }
}

void expectTable(const QString& list, const Rules& expected) {
    for (const QString& text : forms(list)) {
        SCOPED_TRACE(text.toStdString());
        EXPECT_NO_THROW(EXPECT_EQ(parseShorthand(text), expected));
    }
}

void expectCause(const QString& list, const std::string& cause) {
    for (const QString& text : forms(list)) {
        EXPECT_THAT(refusalOf([&] { parseShorthand(text); }), HasSubstr(cause)) << text.toStdString();
    }
}

TEST(Shorthand, WhatElsePaysIsNotTakenForWhatABlackjackDoes) {
    expectTable("6D INS 2:1 | ins. 2:1 | INS pays 2 to 1 | insurance (2:1) | Insurance: 2/1 | insurance offered 2-1 | "
                "insurance pays: 2:1 | 3:2 INS 2:1 | INS 3:2",
                {});
    expectTable("INS BJ 2:1 | 2:1 blackjack, INS | 2:1 INS 2:1", {.blackjackPays = BlackjackPays::TwoToOne});
    expectTable("NINS 2:1", {.blackjackPays = BlackjackPays::TwoToOne, .insurance = false});
    expectCause("2:1 insurance | INS, 2:1 | insurance pays 6:5 | 5-card Charlie pays 3:2 | 5CC 2:1",
                "or of a blackjack");
}

TEST(Shorthand, ANoThatCouldReachItsNeighbourIsRefused) {
    expectCause("No RSA/HSA | no DAS/RSA | no DAS and surrender | no DAS/RSA/HSA | 6D H17 no DAS/LS | w/o DAS & LS | "
                "6D / H17 / no RSA/HSA | 6D/H17, no DAS/LS | RSA/HSA not allowed | DAS/RSA: no",
                "or without it. Put a comma");
    expectTable("6D/H17/no DAS/LS | no DAS / LS / H17 | 6 deck shoe/H17/no DAS/LS | H17, no DAS, LS | H17 NDAS/LS | "
                "LS, no DAS and H17 | H17, no DAS and surrender allowed | H17 no DAS with LS | H17 LS no DAS/no RSA",
                {.dealerHitsSoft17 = true, .doubleAfterSplit = false, .surrender = Surrender::Late});
}

void expectChanges(const std::vector<Spellings>& changes, const std::function<void(Rules&, const QString&)>& change) {
    for (const Spellings& each : changes) {
        for (const QString& text : forms(each.list)) {
            SCOPED_TRACE(text.toStdString());
            Rules rules = withAnotherValue(each);
            const Rules expected = rulesWith({{each.key, each.code}}, rules);
            EXPECT_NO_THROW(change(rules, text));
            EXPECT_EQ(rules, expected);
        }
    }
}

TEST(Shorthand, ReadsEachLineOfTheFelt) {
    expectChanges({{"dealer_hits_soft_17", false,
                    "Dealer must draw to 16 and stand on all 17s | Dealer must stand on 17 and must draw to 16"},
                   {"dealer_hits_soft_17", true, "Dealer must draw to 16 and hit soft 17"},
                   {"blackjack_pays", "none", "CLOSEST TO 21 WINS"},
                   {"blackjack_pays", "2:1", "BLACKJACK PAYS 2 TO 1"},
                   {"betting", false, "BLACKJACK BEATS 21"},
                   {"insurance", true, "INSURANCE PAYS 2 TO 1"},
                   {"soft_aces", false, "ACES COUNT 1"},
                   {"ties", "player", "PLAYERS WIN TIES"},
                   {"ties", "dealer", "DEALER WINS TIES"},
                   {"ties", "push", "EQUAL TOTALS PUSH"},
                   {"charlie", 6, "6 CARDS WIN"},
                   {"surrender", "early", "EARLY SURRENDER"},
                   {"surrender", "late", "LATE SURRENDER"},
                   {"hole_card", "none", "NO HOLE CARD"},
                   {"double_on", "10-11", "DOUBLE ON 10 TO 11"},
                   {"house_bank", "average", "BREAK THE BANK TO WIN"}},
                  [](Rules& rules, const QString& text) { rules = withTerms(rules, text, ignoreWarning); });
}

TEST(RuleSpellings, TheRuleEditorsLabelsAndChoicesAreRead) {
    const std::vector<Spellings> fields{{"decks", "infinite", "Decks=Infinite"},
                                        {"penetration", 60, "Shuffle after=60% is dealt"},
                                        {"soft_aces", true, "An ace counts=1 or 11"},
                                        {"soft_aces", false, "An ace counts=Always 1"},
                                        {"dealer_hits_soft_17", true, "On a soft 17=Hits"},
                                        {"dealer_hits_soft_17", false, "On a soft 17=Stands"},
                                        {"hole_card", "peek", "Hole card=Peeks for blackjack"},
                                        {"hole_card", "no-peek", "Hole card=Does not peek"},
                                        {"hole_card", "none", "Hole card=Has none"},
                                        {"betting", true, "Play for=Chips"},
                                        {"betting", false, "Play for=Nothing"},
                                        {"min_bet", 10, "Smallest bet=10"},
                                        {"max_bet", 1000, "Largest bet=1,000"},
                                        {"house_bank", "unlimited", "Dealer's bank=Unlimited"},
                                        {"house_bank", "average", "Dealer's bank=Can be broken: a match"},
                                        {"double_on", "any", "Double on=Any two cards"},
                                        {"double_on", "9-11", "Double on=Hard 9 to 11"},
                                        {"double_on", "10-11", "Double on=Hard 10 or 11"},
                                        {"double_on", "none", "Double on=Never"},
                                        {"max_hands", 1, "Split=Never"},
                                        {"max_hands", 2, "Split=To two hands"},
                                        {"max_hands", 3, "Split=To three hands"},
                                        {"max_hands", 4, "Split=To four hands"},
                                        {"double_after_split", false, "Double after a split=Not allowed"},
                                        {"resplit_aces", true, "Split aces again=Allowed"},
                                        {"hit_split_aces", true, "Hit split aces=Allowed"},
                                        {"surrender", "none", "Surrender=Never"},
                                        {"surrender", "late", "Surrender=Late: not to a blackjack"},
                                        {"surrender", "early", "Surrender=Early: even to a blackjack"},
                                        {"insurance", true, "Insurance=Offered"},
                                        {"insurance", false, "Insurance=Not offered"},
                                        {"blackjack_pays", "6:5", "Blackjack pays=6 to 5"},
                                        {"blackjack_pays", "none", "Blackjack pays=As any other 21"},
                                        {"ties", "push", "Equal totals=Push"},
                                        {"ties", "player", "Equal totals=Go to the player"},
                                        {"ties", "dealer", "Equal totals=Go to the dealer"},
                                        {"charlie", 0, "A long hand wins=Never"},
                                        {"charlie", 5, "A long hand wins=5 | A long hand wins=At five cards"}};
    expectChanges(fields, [](Rules& rules, const QString& text) {
        setRule(rules, text.section(u'=', 0, 0), text.section(u'=', 1));
    });
    expectChanges(fields, [](Rules& rules, const QString& text) {
        rules = withTerms(rules, QString(text).replace(u'=', ": "), ignoreWarning);
    });
}

TEST(Shorthand, WarnsOfAnEarlySurrenderThatThePeekMakesLate) {
    const auto warnings = [](const char* text) {
        return warningsOf([&](const Warn& warn) { parseShorthand(text, warn); });
    };
    EXPECT_THAT(warnings("6D ES"), HasSubstr("plays as late"));
    EXPECT_EQ(warnings("6D ES ENHC"), "");
}

TEST(Shorthand, InTheWindowItsAmountsFollowTheLocale) {
    QLocale::setDefault(QLocale(QLocale::German));
    EXPECT_EQ(parseShorthand("25€-1.000€", ignoreWarning, Notation::Local), (Rules{.minBet = 25, .maxBet = 1000}));
}

TEST(RuleSpellings, KeysAndValuesAreReadAsPlayersWriteThem) {
    const std::vector<Spellings> changes{
        {"decks", 2, "Decks=2 | decks=2D | decks=two | decks=double | number of decks=2 decks | decks=2.0 | DD=yes"},
        {"penetration", 80, "penetration=80% | pen=0.8 | pen=4.8/6 | pen=4/5 | pen=80 percent | pen=4.8 of 6 decks"},
        {"penetration", 75, "pen=4.5/6 | pen=4½/6 | pen=4,5 / 6 | pen=234/312"},
        {"penetration", 1, "penetration=1"},
        {"dealer_hits_soft_17", true,
         "h17=yes | H17=on | s17=no | soft17=hit | dealer-hits-soft-17=Y | dealerHitsSoft17=1 | hit soft 17=TRUE"},
        {"dealer_hits_soft_17", false, "h17=no | s17=yes | dealer_hits_soft_17=stands | dealer_hits_soft_17=S17"},
        {"hole_card", "no-peek", "peek=no | hole_card=no peek | hole_card=no - peek | hole_card=no_peek"},
        {"hole_card", "none", "enhc=yes | hole card=no | hole_card=ENHC"},
        {"blackjack_pays", "6:5", "blackjack_pays=6 to 5 | bj=6/5 | payout=1.2 | blackjack pays=6–5"},
        {"blackjack_pays", "1:1", "blackjack_pays=even money"},
        {"double_on", "9-11", "double_on=9 to 11 | double=9,10,11 | double_on=D9 | double_on=9 -11"},
        {"double_after_split", false, "das=no | DAS=not allowed | ndas=yes"},
        {"max_hands", 3, "max_hands=3 hands | split to=3 | max_hands=SPL2"},
        {"surrender", "late", "surrender=LS | surrender=Late. | surrender=yes | ls=true"},
        {"surrender", "none", "surrender=no | ls=no | surrender=false"},
        {"ties", "dealer", "ties=house | ties=dealer wins"},
        {"charlie", 0, "charlie=off | charlie=none"},
        {"charlie", 6, "charlie=6 cards | charlie=six-card Charlie | charlie=6.0"},
        {"max_bet", 10'000, "max_bet=10,000 | max=$10k | maximum bet=10 000 | table max=1e4"}};
    expectChanges(changes, [](Rules& rules, const QString& text) {
        setRule(rules, text.section(u'=', 0, 0), text.section(u'=', 1));
    });
}

TEST(RuleSpellings, AValueThatCouldBeTwoIsRefused) {
    const auto refusal = [](const char* key, const char* value) {
        Rules rules;
        return refusalOf([&] { setRule(rules, key, value); });
    };
    EXPECT_THAT(refusal("hole_card", "yes"), HasSubstr("peek, no-peek, none"));
    EXPECT_THAT(refusal("soft17", "yes"), HasSubstr("no rule named"));
    EXPECT_THAT(refusal("Split", "3"), HasSubstr("how many hands"));
    EXPECT_THAT(refusal("d9", "no"), HasSubstr("any, 9-11"));
    EXPECT_THAT(refusal("penetration", "4.5"), HasSubstr("whole number"));
    EXPECT_THAT(refusal("penetration", "1/6"), HasSubstr("cut off"));
    EXPECT_THAT(refusal("max_bet", "$1.000"), HasSubstr("1 or 1000"));
}

TEST(RuleSpellings, WhatIsStoredIsReadOnlyInItsOneSpelling) {
    EXPECT_THAT(refusalOf([] { rulesFromJson({{"h17", true}}); }), HasSubstr("no rule named"));
    EXPECT_THAT(refusalOf([] { rulesFromJson({{"surrender", "LS"}}); }), HasSubstr("surrender cannot be"));
    EXPECT_THAT(refusalOf([] { rulesFromJson({{"decks", 0}}); }), HasSubstr("decks cannot be"));
}

} // namespace
} // namespace holecard::test
