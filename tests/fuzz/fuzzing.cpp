#include "fuzz/fuzzing.h"

#include "formats/input_error.h"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <cstdint>

namespace holecard::test {

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("It does not hold that %s.", what);
    }
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input can be written");
}

} // namespace holecard::test

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    // Qt's SQL drivers need one. It is never destroyed, since libFuzzer leaves by exit().
    static const auto* const application = new QCoreApplication(*argc, *argv);
    Q_UNUSED(application)
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        holecard::test::fuzz(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    } catch (const holecard::InputError& error) {
        holecard::test::require(!error.message().isEmpty(), "a refusal names its cause");
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
