#include "desktop/look/table_style.h"
#include "support/run_tests.h"

#include <QApplication>

int main(int argc, char* argv[]) {
    // No display is needed, and no window takes the keyboard from whoever runs the tests.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    holecard::TableStyle::install();
    return holecard::test::runTests(argc, argv);
}
