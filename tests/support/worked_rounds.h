#pragma once

#include "support/test_table.h"

#include <QJsonArray>
#include <QStringList>

namespace holecard::test {

/// A line of cases/rounds.jsonl: a round, and its right result.
struct WorkedRound {
    struct Command {
        QString text;
        bool refused = false;
    };

    QString name;
    Scenario scenario;
    QString cards;
    std::vector<Command> commands;
    QString dealer;
    /// For each seat.
    QJsonArray outcomes;
    QJsonArray net;
    QString phase;
};

std::vector<WorkedRound> workedRounds();

/// For INSTANTIATE_TEST_SUITE_P.
std::string nameOfTest(const testing::TestParamInfo<WorkedRound>& info);
void PrintTo(const WorkedRound& round, std::ostream* out);

} // namespace holecard::test
