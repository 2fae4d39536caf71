#include "common/counting_words.h"
#include "common/language.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "support/run_program.h"
#include "support/test_table.h"

#include <QRegularExpression>

namespace holecard::test {
namespace {

TEST(Language, IsTheFirstOfThePersonsThatWeHave) {
    EXPECT_EQ(languageAmong({"it-CH", "ru-KZ", "ja"}), "ru");
    EXPECT_EQ(languageAmong({"de-CH", "ru-KZ"}), "de");
    EXPECT_EQ(languageAmong({"es-419"}), "es");
    EXPECT_EQ(languageAmong({"pt-PT"}), "pt_BR");
    EXPECT_EQ(languageAmong({"en-GB", "ko-KR"}), "en");
    EXPECT_EQ(languageAmong({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(languageAmong({"zh-TW", "zh-Hant-TW", "zh"}), "en");
    EXPECT_EQ(languageAmong({"C"}), "en");
}

TEST(Language, RussianHasItsPluralsAndItsNumbers) {
    useLanguage("ru");
    const auto decks = [](int count) { return tableCaption({.rules = {.decks = count}}).at(2); };
    EXPECT_EQ(decks(2), "2 колоды");
    EXPECT_EQ(decks(6), "6 колод");
    EXPECT_EQ(chipsText(chips(12'345.5)).simplified(), "12 345,50");
    EXPECT_EQ(typedNumber("1,5"), 1.5);
    EXPECT_EQ(typedChips("12 345,5"), chips(12'345.5));
}

TEST(Language, AnAmountIsReadAsItIsWrittenInEach) {
    for (const Language& language : languages()) {
        useLanguage(language.code);
        EXPECT_EQ(typedChips(chipsText(chips(1'234'567.5))), chips(1'234'567.5)) << language.code.toStdString();
        EXPECT_EQ(nameOf(Action::Hit) == "Hit", language.code == "en");
    }
}

TEST(Language, SpanishGroupsEveryThreeDigitsAndHasItsOwnWordForAThousand) {
    EXPECT_EQ(typedChips("10 mil"), std::nullopt);
    useLanguage("es");
    EXPECT_EQ(chipsText(chips(1'234'567.5)), "1.234.567,50");
    EXPECT_EQ(typedChips("10 mil"), chips(10'000));
}

TEST(Language, EachJoinsListsAndSentencesItsOwnWay) {
    const auto joined = [](const char* language) {
        useLanguage(language);
        return clauses({listed({"2", "3"}), "A"});
    };
    EXPECT_EQ(joined("en"), "2, 3; A");
    EXPECT_EQ(joined("ru"), "2, 3; A");
    EXPECT_EQ(joined("ja"), "2、3；A");
    EXPECT_EQ(joined("zh_CN"), "2、3；A");
    EXPECT_EQ(inMidSentence("Hit"), "hit");
    useLanguage("de");
    EXPECT_EQ(inMidSentence("Karte"), "Karte");
    EXPECT_EQ(sentences({"", "Push.", "", "Again?", ""}), "Push. Again?");
    EXPECT_EQ(sentences({"平局。", "再来？", "好。"}), "平局。再来？好。");
}

// Elsewhere the system's language is not in the environment.
#ifdef Q_OS_LINUX
TEST(Language, TheTerminalFollowsTheSystemButJsonAndCommandsStayTheSame) {
    const QByteArray commands = "deal 7.5\ndeal 10\nfly\nstand\n";
    const QStringList game{"play", "--seed", "1", "--cards", "T 9 T 9"};
    for (const char* locale : {"ja_JP.UTF-8", "ko_KR.UTF-8", "ru_RU.UTF-8", "zh_CN.UTF-8"}) {
        QProcessEnvironment system;
        system.insert("LANGUAGE", QString(locale).section(u'.', 0, 0));
        const std::string text = runCli(game, commands, system).out;
        EXPECT_THAT(text, testing::AllOf(HasSubstr("hit (h), stand (s)"), HasSubstr("+10"), Not(HasSubstr("Dealer"))));
        const QStringList forScripts = game + QStringList("--json");
        EXPECT_EQ(runCli(forScripts, commands, system).out, runCli(forScripts, commands).out);

        // Japanese and Chinese have no spaces to break a line at.
        for (QString line : QString::fromStdString(runCli({"rules"}, {}, system).out).split(u'\n')) {
            EXPECT_LE(line.replace(QRegularExpression(R"([\x{2e80}-\x{ff60}])"), "##").size(), 80) << locale;
        }
    }
}
#endif

} // namespace
} // namespace holecard::test
