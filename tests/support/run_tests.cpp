#include "support/run_tests.h"

#include "common/command_line.h"
#include "common/language.h"

#include <QLocale>
#include <gmock/gmock.h>

namespace holecard::test {
namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // The offscreen platform says these of window-manager features, and on macOS of its default font.
    const bool harmless =
        message.startsWith("This plugin does not support") || message.startsWith("Populating font family aliases");
    if (type != QtDebugMsg && type != QtInfoMsg && !harmless) {
        ADD_FAILURE() << "Qt warned: " << message.toStdString();
    }
}

/// Each test starts in English and in plain numbers, whatever the system's are or the last test chose.
class PlainLanguage : public testing::EmptyTestEventListener {
public:
    void OnTestStart(const testing::TestInfo& /*test*/) override {
        useLanguage("en");
        QLocale::setDefault(QLocale::c());
    }
};

} // namespace

int runTests(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=21 max_success=500");
    }
    if (const QByteArray scratch = qgetenv("HOLECARD_TEST_SCRATCH"); !scratch.isEmpty()) {
        qputenv("TMPDIR", scratch);
    }
    setApplicationIdentity();
    QLocale::setDefault(QLocale::c());
    qInstallMessageHandler(failOnWarning);
    testing::InitGoogleMock(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new PlainLanguage);
    const int result = RUN_ALL_TESTS();
    qInstallMessageHandler(nullptr);
    return result;
}

} // namespace holecard::test
