#include "common/counting_words.h"
#include "formats/counting_text.h"
#include "formats/ramp_text.h"
#include "formats/tags_text.h"
#include "support/random_choices.h"
#include "support/typing.h"

#include <QJsonDocument>
#include <QLocale>

namespace holecard::test {
namespace {

QString tagsRead(const QString& text, TagOrder order = TagOrder::AceFirst) {
    try {
        return nameOf(readTags(text, order, ignoreWarning));
    } catch (const InputError& error) {
        return error.message();
    }
}

TEST(TagsText, ASystemGoesByEachOfItsNamesOrByItsTags) {
    const std::vector<std::pair<QString, QString>> systems{
        {"Hi-Lo", "hilo | Hi Lo | HI/LO | high-low | the Hi–Lo count | -1 1 1 1 1 1 0 0 0 -1 | "
                  "(−1, +1, +1, +1, +1, +1, 0, 0, 0, −1) | -1;1;1;1;1;1;0;0;0;-1; | 2-6:+1 T,A:-1 | "
                  "2–6 = +1, 7–9 = 0, 10–A = −1 | A=-1,2=1,3=1,4=1,5=1,6=1,T=-1 | 2-6: 1; 10, J, Q, K, ace: -1 | "
                  "+1 for 2-6, -1 for T-A | 2\t3\t4\t5\t6\t7\t8\t9\t10\tA\n1\t1\t1\t1\t1\t0\t0\t0\t-1\t-1"},
        {"Hi-Lo", "2-6 +1, 7-9 0, 10-A -1 | 2-6 +1 7-9 0 T-A -1 | 2 to 6 (+1); tens and aces (-1) | "
                  "2,3,4,5,6 1, 10,J,Q,K,A -1"},
        {"Zen", "2,3,7 +1, 4-6 2, 8-9 0, T -2, A -1"},
        {"KO", "K-O | K.O. | knockout"},
        {"Hi-Opt I", "hiopt1 | Hi Opt I"},
        {"Hi-Opt II", "hi-opt2 | HiOptII | HO2"},
        {"Omega II", "omega2 | Advanced Omega II | AOII"},
        {"Zen", "Zen Count"},
        {"Wong Halves", "Wong’s Halves | -1 0,5 1 1 1,5 1 0,5 0 -0,5 -1 | -1 ½ 1 1 1½ 1 ½ 0 -½ -1 | "
                        "2,7:0,5 3,4,6:1 5:1,5 9:-0,5 T,A:-1"}};
    for (const auto& [name, list] : systems) {
        for (const QString& text : forms(list)) {
            EXPECT_EQ(tagsRead(text), name) << text.toStdString();
        }
    }
    EXPECT_THAT(tagsRead("2 3 4 5 6 +1 T-A -1").toStdString(), HasSubstr("no counting system"));
    EXPECT_THAT(tagsRead("hi-opt").toStdString(), HasSubstr("hi-opt-1, hi-opt-2"));
    EXPECT_THAT(tagsRead("2-6:1 T:-1 K:0 A:-1").toStdString(), HasSubstr("T is given two different tags"));
}

TEST(TagsText, ReadsBackAllThatTheProgramPrints) {
    for (const CountingSystem& system : countingSystems) {
        const Tags& tags = system.tags;
        for (const TagOrder order : {TagOrder::AceFirst, TagOrder::AceLast}) {
            for (const QString& text : {QString::fromUtf8(system.key), nameOf(tags), labelledCodeOf(tags),
                                        describe(tags), QString::fromUtf8(QJsonDocument(toJson(tags)).toJson())}) {
                EXPECT_EQ(tagsRead(text, order), nameOf(tags)) << text.toStdString();
            }
        }
    }
}

TEST(TagsText, APublishedSystemInTheOtherOrderIsNeverTakenInSilence) {
    const auto said = [](const QString& text, TagOrder order) {
        std::string warnings;
        const std::string refusal =
            refusalOf([&] { warnings = warningsOf([&](const Warn& warn) { readTags(text, order, warn); }); });
        return warnings + refusal;
    };
    // Ten tags cannot spell Red 7.
    for (const CountingSystem& system : std::span(countingSystems).first(countingSystems.size() - 1)) {
        const QString aceFirst = codeOf(system.tags);
        const QString aceLast = aceFirst.section(u',', 1) + u',' + aceFirst.section(u',', 0, 0);
        const std::string warning = "would be " + nameOf(system.tags).toStdString() + ';';
        EXPECT_THAT(said(aceLast, TagOrder::AceFirst), HasSubstr(warning));
        EXPECT_THAT(said(aceFirst, TagOrder::AceLast), HasSubstr(warning));
        EXPECT_EQ(said(aceFirst, TagOrder::AceFirst), "no refusal");
        EXPECT_EQ(tagsRead(aceLast, TagOrder::AceLast), nameOf(system.tags));
    }
}

TEST(CountingText, TheWaysOfJudgingAndRoundingGoByOtherWordsToo) {
    EXPECT_EQ(judgingNamed("Exactly"), Judging::Exact);
    EXPECT_EQ(judgingNamed("full deck"), Judging::Whole);
    EXPECT_EQ(judgingNamed("½"), Judging::Half);
    EXPECT_EQ(judgingNamed("To a quarter deck"), Judging::Quarter);
    EXPECT_EQ(roundingNamed("Floored"), Rounding::Floor);
    EXPECT_EQ(roundingNamed("trunc"), Rounding::Truncate);
    EXPECT_EQ(roundingNamed("nearest"), Rounding::Round);
    EXPECT_EQ(roundingNamed("down"), std::nullopt);
}

TEST(RampText, ReadsRampsAsPlayersWriteThem) {
    for (const QString& text : forms("25,2:100,4:1000 | 25 +2:100 +4:1,000 | $25; +2 = $100; +4 = $1k | "
                                     "25, TC2: 100, TC 4+: 1000 | 25 units, 100 at +2 and 1,000 at TC +4")) {
        SCOPED_TRACE(text.toStdString());
        EXPECT_NO_THROW(EXPECT_EQ(codeOf(parseRamp(text)), "25,2:100,4:1000"));
    }
    EXPECT_THAT(refusalOf([] { parseRamp("25,100"); }), HasSubstr("COUNT:BET"));
    EXPECT_THAT(refusalOf([] { parseRamp("25,2:1.000"); }), HasSubstr("1 or 1000"));
}

TEST(RampText, TwoBetsAreNotTakenForOneWithThousands) {
    for (const QString& text : forms("25,100,2:200 | 25 100 2:200 | 25,2:100,200 | 25, 2:100,200 | $25,100,2:200 | "
                                     "25,100, 200 from +2")) {
        EXPECT_THAT(refusalOf([&] { parseRamp(text); }), HasSubstr("one bet or several")) << text.toStdString();
    }
    EXPECT_EQ(codeOf(parseRamp("1,000,2:2,000")), "1000,2:2000");
    EXPECT_EQ(codeOf(parseRamp("25 +2:1,500")), "25,2:1500");
    EXPECT_EQ(codeOf(parseRamp("25 units 100 at +2 200 at +4")), "25,2:100,4:200");
}

TEST(RampText, ReadsBackAllThatTheProgramPrints) {
    QLocale::setDefault(QLocale(QLocale::English));
    forManyChoices([] {
        BetRamp ramp{.base = between(0, 2) * between(1, 2000)};
        for (int steps = between(ramp.base == 0 ? 1 : 0, 4); steps > 0; --steps) {
            ramp.steps[between(-largestCount, largestCount)] =
                between(1, 2) == 1 ? between(1, 999) : between(1, 1'000'000);
        }
        EXPECT_EQ(codeOf(parseRamp(describe(ramp))), codeOf(ramp)) << describe(ramp).toStdString();
        EXPECT_EQ(codeOf(parseRamp(codeOf(ramp))), codeOf(ramp));
    });
}

TEST(RampText, ReadsSpreads) {
    const auto spread = [](const QString& text) {
        return QString("%1 %2").arg(parseSpread(text).lowest).arg(parseSpread(text).highest);
    };
    for (const QString& text : forms("1-12 | 1:12 | 1 to 12 | 1–12 | 1 - 12 units | 1..12 | 1〜12 | 12x | 12 | 12:1 | "
                                     "1-to-12 spread")) {
        EXPECT_EQ(spread(text), "1 12") << text.toStdString();
    }
    EXPECT_EQ(spread("$25-$1,000"), "25 1000");
    for (const QString& text : forms("25,100 | 5 100 | 1-2x6 | 5:5 | 0-8 | 1-4-8 | -4 | ")) {
        EXPECT_THAT(refusalOf([&] { parseSpread(text); }), HasSubstr("smaller and a larger")) << text.toStdString();
    }
    EXPECT_THAT(refusalOf([] { parseSpread("5-10.000"); }), HasSubstr("10 or 10000"));
}

TEST(TagsText, OnlyRed7GoesByColour) {
    EXPECT_EQ(tagsRead("2-6:+1 red 7:+1 T,A:-1"), "Red 7");
    EXPECT_THAT(tagsRead("3-6:+1 red 7:+1 T:-1").toStdString(), HasSubstr("Only Red 7"));
}

TEST(RampText, ABetMayBeOnSeveralHands) {
    const BetRamp ramp{.base = 25, .steps = {{2, 100}, {3, 100}}, .hands = {{{3, 2}}}};
    for (const QString& text : QStringList{"25,2:100,3:2x100", "25, 2:100, 3:2 X 100",
                                           "25, 100 from +2, 2 hands of 100 from +3", describe(ramp)}) {
        EXPECT_EQ(parseRamp(text), ramp) << text.toStdString();
    }
    EXPECT_EQ(codeOf(ramp), "25,2:100,3:2x100");
    EXPECT_EQ(codeOf(parseRamp("2x10,1:0,4:3x1,000")), "2x10,1:0,4:3x1000");
    EXPECT_THAT(refusalOf([] { parseRamp("25,3:100x2"); }), HasSubstr("hands come before their bet"));
}

} // namespace
} // namespace holecard::test
