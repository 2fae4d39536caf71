#include "support/run_program.h"
#include "support/worked_rounds.h"
#include <QJsonDocument>
#include <QProcess>

namespace holecard::test {
namespace {

std::vector<QJsonObject> play(const QStringList& options, const QByteArray& input) {
    const Finished run = runCli(QStringList{"play", "--json"} + options, input);
    EXPECT_EQ(run.exitCode, 0);
    EXPECT_EQ(run.errors, "");
    return run.jsonLines();
}

QJsonObject withoutError(QJsonObject line) {
    line.remove("error");
    line.remove("message");
    return line;
}

QJsonArray eachOf(const QJsonValue& objects, const QString& key) {
    QJsonArray values;
    for (const auto& object : objects.toArray()) {
        values << object.toObject().value(key);
    }
    return values;
}

QString ranks(const QJsonValue& cards) {
    QStringList letters;
    for (const QString& card : cards.toVariant().toStringList()) {
        letters << card.left(1);
    }
    return letters.join(u' ');
}

QStringList optionsFor(const WorkedRound& round) {
    QStringList options{"--rules", round.scenario.preset, "--cards", round.cards};
    for (const QString& change : round.scenario.set.split(u' ', Qt::SkipEmptyParts)) {
        options << "--set" << change;
    }
    for (const double bankroll : round.scenario.bankrolls) {
        options << "--seat" << QString("P%1:%2").arg(options.size()).arg(bankroll);
    }
    return options;
}

using WorkedRoundAtTheTerminal = testing::TestWithParam<WorkedRound>;

TEST_P(WorkedRoundAtTheTerminal, ComesOutRight) {
    const WorkedRound& round = GetParam();
    QByteArray input;
    for (const WorkedRound::Command& command : round.commands) {
        input += command.text.toUtf8() + '\n';
    }
    const std::vector<QJsonObject> lines = play(optionsFor(round), input);
    ASSERT_EQ(lines.size(), round.commands.size() + 1);
    for (std::size_t index = 0; index < round.commands.size(); ++index) {
        const WorkedRound::Command& command = round.commands[index];
        EXPECT_EQ(lines[index + 1].contains("error"), command.refused) << command.text.toStdString();
        EXPECT_EQ(withoutError(lines[index + 1]) == withoutError(lines[index]), command.refused);
    }

    const QJsonObject& last = lines.back();
    QJsonArray outcomes;
    for (const auto& hands : eachOf(last["seats"], "hands")) {
        outcomes << eachOf(hands, "outcome");
    }
    EXPECT_EQ(ranks(last["dealer"]["cards"]), round.dealer);
    EXPECT_TRUE(outcomes == round.outcomes);
    EXPECT_TRUE(eachOf(last["seats"], "net") == round.net);
    EXPECT_EQ(last["phase"].toString(), round.phase);
}

INSTANTIATE_TEST_SUITE_P(Cases, WorkedRoundAtTheTerminal, testing::ValuesIn(workedRounds()), nameOfTest);

TEST(PlayJson, HasExactlyTheDocumentedShape) {
    const std::vector<QJsonObject> lines = play({"--cards", "Ah 9s 6c 5d"}, "deal 10\n");
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_TRUE(QJsonDocument(lines[0]) == QJsonDocument::fromJson(R"(
        {"phase": "betting", "legal": ["deal"], "turn": null, "dealer": {"cards": [], "total": 0}, "bank": null,
         "seats": [{"name": "Player", "bankroll": 1000, "net": null, "side_bets": [], "hands": []}]})"));
    EXPECT_TRUE(QJsonDocument(lines[1]) == QJsonDocument::fromJson(R"(
        {"phase": "playing", "legal": ["hit", "stand", "double"], "turn": {"seat": 0, "hand": 0},
         "dealer": {"cards": ["9s", "??"], "total": 9}, "bank": null,
         "seats": [{"name": "Player", "bankroll": 990, "net": null, "side_bets": [],
                    "hands": [{"cards": ["Ah", "6c"], "total": 17, "soft": true, "bet": 10, "free": 0,
                               "outcome": null}]}]})"));
}

TEST(PlayJson, EachRefusalHasAFixedCodeAndWords) {
    const std::vector<std::pair<QByteArray, QString>> refusals{{"deal 501", "bet-too-high"},
                                                               {"deal " + QByteArray(99, '9'), "bet-too-high"},
                                                               {"deal 4", "bet-too-low"},
                                                               {"deal 200", "bet-beyond-bankroll"},
                                                               {"deal ten", "bet-not-whole"},
                                                               {"deal 5 5", "wrong-bet-count"},
                                                               {"hit", "no-round"},
                                                               {"h", "unknown-command"},
                                                               {QByteArray("\xff\0x", 3), "unknown-command"},
                                                               {"quit now", "unexpected-argument"},
                                                               {QByteArray(1'000'000, 'x'), "line-too-long"}};
    QByteArray input;
    for (const auto& [command, code] : refusals) {
        input += command + '\n';
    }
    const std::vector<QJsonObject> lines = play({"--seat", "P:100"}, input);
    ASSERT_EQ(lines.size(), refusals.size() + 1);
    for (std::size_t index = 0; index < refusals.size(); ++index) {
        EXPECT_EQ(lines[index + 1]["error"].toString(), refusals[index].second);
        EXPECT_NE(lines[index + 1]["message"].toString(), "");
        EXPECT_TRUE(withoutError(lines[index + 1]) == lines[0]);
    }
}

TEST(PlayJson, TakesCommandsAsOtherSystemsWriteThem) {
    const QStringList options{"--seed", "x", "--cards", "T 9 T 9"};
    EXPECT_TRUE(play(options, "\xEF\xBB\xBF DEAL\t10 \r\n\r\n  \nStand") ==
                play(options, "deal 10\nstand\nquit\ndeal\n"));
}

TEST(PlayJson, AnswersBeforeItsInputEnds) {
    QProcess process;
    process.start(cliPath(), {"play", "--json"});
    process.write("deal\n");
    int lines = 0;
    while (lines < 2 && process.waitForReadyRead(60'000)) {
        lines += static_cast<int>(process.readAll().count('\n'));
    }
    EXPECT_EQ(lines, 2);
    process.write("quit\n");
    EXPECT_TRUE(process.waitForFinished(60'000));
}

TEST(PlayJson, TheSeedIsItsTextAsUtf8) {
    const QJsonObject table = play({"--seed", "切り札", "--set", "decks=8"}, "deal\n").at(1);
    EXPECT_EQ(table["seats"][0]["hands"][0]["cards"].toVariant().toStringList().join(u' '), "Qh Qc");
    EXPECT_EQ(table["dealer"]["cards"][0].toString(), "2d");
}

TEST(PlayJson, ANameAgainIsAnotherSeatOnTheSameBankroll) {
    const QString name = "<b>a:\"б\" %1";
    const QJsonObject table =
        play({"--seat", name + ":100", "--seat", name, "--seat", "B:7.5", "--cards", "2 2 9 2 2"}, "deal 10 20 0\n")
            .at(1);
    EXPECT_TRUE(eachOf(table["seats"], "name") == QJsonArray({name, name, "B"}));
    EXPECT_TRUE(eachOf(table["seats"], "bankroll") == QJsonArray({70, 70, 7.5}));
}

} // namespace
} // namespace holecard::test
