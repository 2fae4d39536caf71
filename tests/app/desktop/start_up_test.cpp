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

TEST(StartUp, WhatADesktopAddsToTheCommandIsAcceptedAndNotOffered) {
    for (const QString added : {"-session 10d3_1798", "-session 10d3_1798 -name Holecard", "-name X", "-psn_0_1"}) {
        const Finished run = runWithoutDisplay(added.split(u' ') << "--help");
        EXPECT_EQ(run.exitCode, 0) << run.errors;
        EXPECT_EQ(run.out, runWithoutDisplay({"--help"}).out);
    }
    EXPECT_THAT(runWithoutDisplay({"--help"}).out, testing::Not(HasSubstr("--session")));
    EXPECT_THAT(runWithoutDisplay({"--deks"}).errors,
                testing::AllOf(HasSubstr("--rules"), testing::Not(HasSubstr("--session"))));
    EXPECT_THAT(runWithoutDisplay({"--set", "-psn_0_1"}).errors, HasSubstr("-psn_0_1"));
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
