#include "common/game_options.h"
#include "desktop/display.h"
#include "desktop/look/table_style.h"
#include "desktop/main_window.h"

#include <QCoreApplication>

namespace holecard {
namespace {

/// Runs before any display is needed, so that --help and mistakes work without one. None if there is nothing to play.
std::optional<GameSetup> readOptions(int argc, char** argv) {
    const QCoreApplication withoutDisplay(argc, argv);
    CommandLine commandLine("holecard", QCoreApplication::translate("Main", "Opens a blackjack table."), gameOptions());
    if (!commandLine.parse(QCoreApplication::arguments().mid(1))) {
        return std::nullopt;
    }
    return readGameSetup(commandLine);
}

int run(int argc, char** argv) {
    setApplicationIdentity();
    const std::optional<GameSetup> setup = readOptions(argc, argv);
    if (!setup) {
        return EXIT_SUCCESS;
    }
    // Qt is not shown the options, or it would take a seed such as "-style" for one of its own.
    int programNameOnly = 1;
    const auto application = openDisplayOrExit(programNameOnly, argv);
    QApplication::setDesktopFileName("org.holecard.Holecard");
    TableStyle::install();
    MainWindow window(*setup);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace holecard

int main(int argc, char* argv[]) {
    return holecard::runReportingBadInput("holecard", [&] { return holecard::run(argc, argv); });
}
