#include "support/run_program.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

TEST(StartUp, HelpVersionAndMistakesNeedNoDisplay) {
    EXPECT_THAT(runWithoutDisplay({"--help"}).out, HasSubstr("--rules"));
    EXPECT_THAT(runWithoutDisplay({"--version"}).out, testing::StartsWith("holecard 0."));

    const Finished mistake = runWithoutDisplay({"--set", "deks=2"});
    EXPECT_EQ(mistake.exitCode, 2);
    EXPECT_THAT(mistake.errors, HasSubstr("deks"));
}

#ifdef Q_OS_LINUX
TEST(StartUp, WithNoDisplayItPointsToTheTerminal) {
    QProcessEnvironment unusable;
    unusable.insert("DISPLAY", "not a display");
    for (const QProcessEnvironment& environment : {QProcessEnvironment(), unusable}) {
        const Finished run = runWithoutDisplay({}, environment);
        EXPECT_EQ(run.exitCode, 2);
        EXPECT_THAT(run.errors, testing::AllOf(HasSubstr("no display"), HasSubstr("holecard-cli play")));
    }
}
#endif

} // namespace
} // namespace holecard::test
