#pragma once

#include <QByteArray>
#include <QString>

namespace holecard::test {

/// Each fuzzer defines it. A refusal is an answer; a crash, another exception or a broken `require` is a finding.
void fuzz(const QByteArray& input);

void require(bool holds, const char* what);
/// In a folder that lasts as long as the run.
QString scratchPath(const QString& name);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace holecard::test
