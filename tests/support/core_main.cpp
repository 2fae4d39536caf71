#include "support/run_tests.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    return holecard::test::runTests(argc, argv);
}
