#pragma once

#include <QStringList>

// Each takes the arguments after its name, returns the exit code, and throws `InputError` on bad usage.

namespace holecard {

int runChart(const QStringList& arguments);
int runEdge(const QStringList& arguments);
int runHistory(const QStringList& arguments);
int runOdds(const QStringList& arguments);
int runPlay(const QStringList& arguments);
int runPractice(const QStringList& arguments);
int runRules(const QStringList& arguments);
int runSimulate(const QStringList& arguments);
int runSystem(const QStringList& arguments);

} // namespace holecard
