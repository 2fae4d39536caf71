#include "formats/table_json.h"
#include "support/run_program.h"
#include "support/saved_table.h"
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

namespace holecard::test {
namespace {

/// A long game played without interruption: each command, and the table before each and after the last.
struct Script {
    QByteArrayList commands;
    std::vector<QJsonObject> tables;
    std::vector<QJsonObject> settledRounds;
    std::vector<qint64> roundsSettled;
};

Script scriptOf(int length) {
    auto table = seated("", {.set = "decks=2", .bankrolls = {1e6, 1e6}});
    Script script;
    while (script.commands.size() < length) {
        const TableView view = table.view();
        if (view.roundsSettled > std::ssize(script.settledRounds)) {
            script.settledRounds.push_back(toJson(view));
        }
        script.tables.push_back(toJson(view));
        script.roundsSettled.push_back(view.roundsSettled);
        const Action action =
            view.allows(Action::Split) ? Action::Split : view.legal.at(script.commands.size() % view.legal.size());
        script.commands << codeOf(action).toUtf8();
        table.play({action});
    }
    return script;
}

QJsonObject nextLine(QProcess& process) {
    while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
    }
    return QJsonDocument::fromJson(process.readLine()).object();
}

void expectWholeHistory(const GameFolder& folder, const Script& script, qint64 rounds) {
    const std::vector<QJsonObject> lines = runCli({"history", "--json", "--data-dir", folder.path()}).jsonLines();
    ASSERT_EQ(std::ssize(lines), rounds);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const QJsonObject& settled = script.settledRounds.at(index);
        ASSERT_TRUE(lines[index]["seats"] == settled["seats"] && lines[index]["dealer"] == settled["dealer"]) << index;
    }
}

TEST(Killing, EveryRestartIsAtTheLastActionAnsweredOrTheNextWithTheHistoryWhole) {
    constexpr int kills = 300;
    constexpr int burst = 12;
    const Script script = scriptOf((kills + 1) * burst);
    const GameFolder folder;
    const QStringList resume{"play", "--json", "--data-dir", folder.path()};
    runCli(resume + QStringList{"--seed", "tests", "--set", "decks=2", "--seat", "P1:1000000", "--seat", "P2:1000000"});

    QRandomGenerator random(21);
    qsizetype answered = 0;
    int killedWithWorkLeft = 0;
    for (int kill = 1; kill <= kills; ++kill) {
        QProcess game;
        game.start(cliPath(), resume);
        if (kill % 10 == 0) {
            // While it starts: taking the lock, recovering the log or resuming.
            QThread::usleep(random.bounded(12'000));
        } else {
            const QJsonObject resumed = nextLine(game);
            answered += resumed == script.tables.at(answered) ? 0 : 1;
            ASSERT_TRUE(resumed == script.tables.at(answered))
                << "kill " << kill << ": " << game.readAllStandardError().data();
            if (kill % 37 == 0 || kill == kills - 1) {
                expectWholeHistory(folder, script, script.roundsSettled.at(answered));
            }
            const qsizetype end = answered + burst;
            game.write(script.commands.mid(answered, burst).join('\n') + '\n');
            game.waitForBytesWritten();
            for (int lines = random.bounded(burst / 2); lines > 0; --lines) {
                ASSERT_TRUE(nextLine(game) == script.tables.at(++answered));
            }
            QThread::usleep(random.bounded(1500));
            game.kill();
            game.waitForFinished();
            answered += game.readAll().count('\n');
            killedWithWorkLeft += answered < end ? 1 : 0;
        }
        game.kill();
        game.waitForFinished();
    }
    EXPECT_GT(killedWithWorkLeft, 0);
    EXPECT_THAT(folder.files("*damaged*"), IsEmpty());
}

} // namespace
} // namespace holecard::test
