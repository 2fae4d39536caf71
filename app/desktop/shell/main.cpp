#include "common/game_options.h"
#include "common/language.h"
#include "common/store_words.h"
#include "desktop/help/help_pages.h"
#include "desktop/look/art.h"
#include "desktop/look/originals.h"
#include "desktop/look/table_style.h"
#include "desktop/look/theme.h"
#include "desktop/look/typefaces.h"
#include "desktop/settings/preferences.h"
#include "desktop/shell/console.h"
#include "desktop/shell/display.h"
#include "desktop/shell/main_window.h"
#include "desktop/sound/speaker.h"
#include "desktop/widgets/page_view.h"
#include "desktop/widgets/spare_memory.h"
#include "formats/input_error.h"

#include <QCoreApplication>
#include <QTimer>

namespace holecard {
namespace {

struct Main {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

struct Options {
    GameSetup setup;
    bool mayResume = true;
    QString folder;
};

/// An X11 desktop gives these to a program that it restores. The saved game is all that there is to restore.
QList<QCommandLineOption> ignoredOptions() {
    QList<QCommandLineOption> options;
    for (const char* name : {"session", "name"}) {
        options.emplaceBack(name, QString(), "TEXT").setFlags(QCommandLineOption::HiddenFromHelp);
    }
    return options;
}

QStringList ownArguments() {
    const QStringList arguments = QCoreApplication::arguments();
    // The Finder may put the process's serial number first.
    return arguments.mid(arguments.value(1).startsWith("-psn_") ? 2 : 1);
}

/// Runs before any display is needed, so that --help and mistakes work without one. None if there is nothing to play.
std::optional<Options> readOptions(int argc, char** argv) {
    const QCoreApplication withoutDisplay(argc, argv);
    useLanguage({});
    CommandLine commandLine(
        "holecard", Main::tr("Opens a blackjack table, where you left off unless an option asks for a new game."),
        gameOptions() + ignoredOptions());
    if (!commandLine.parse(ownArguments())) {
        return std::nullopt;
    }
    return Options{.setup = readGameSetup(commandLine),
                   .mayResume = !asksForNewGame(commandLine),
                   .folder = readDataFolder(commandLine).value_or(DataFolder::defaultPath())};
}

/// Whoever clicked an icon has no terminal to read the reason in.
int refuseToOpen(const InputError& error) {
    printError("holecard", error.message());
    QApplication::setWindowIcon(Art::icon());
    theme::fitFontToLanguage();
    constexpr QSize size(520, 300);
    auto* sheet = new PageSheet(Main::tr("The table cannot open"), messagePage(error.message()), size, nullptr);
    sheet->resize(size);
    sheet->open();
    QApplication::exec();
    return exitBadInput;
}

void endLaunch() {
    forgetWhatWasReadAhead();
    keepNoFreedPictures();
    returnSpareMemorySoon();
}

int run(int argc, char** argv) {
    reuseFreedPictures();
    setApplicationIdentity();
    std::optional<Options> options;
    const int exitCode = withSomewhereToPrint([&] {
        return runReportingBadInput("holecard", [&] {
            options = readOptions(argc, argv);
            return EXIT_SUCCESS;
        });
    });
    if (!options) {
        return exitCode;
    }
    // Qt is not shown the options, or it would take a seed such as "-style" for one of its own.
    int programNameOnly = 1;
    const auto application = openDisplayOrExit(programNameOnly, argv);
    QApplication::setDesktopFileName("org.holecard.Holecard");
    TableStyle::install();
    typefaces::listSystemFontsAhead();
    useLanguage({});
    std::unique_ptr<Store> store;
    try {
        store = openStore(options->folder);
    } catch (const InputError& error) {
        return refuseToOpen(error);
    }
    const Preferences preferences = savedPreferences(*store);
    Art::readFirstPictures(preferences.appearance.back);
    if (!preferences.language.isEmpty()) {
        useLanguage(preferences.language);
    }
    // Before any widget, which would have fontconfig search for the system's font.
    theme::fitFontToLanguage();
    Speaker speaker;
    MainWindow window(*store, options->setup, options->mayResume);
    QObject::connect(&window, &MainWindow::sounded, &window,
                     [&](Sound sound, int volume) { speaker.play(sound, volume); });
    QApplication::setWindowIcon(Art::icon());
    window.show();
    QTimer::singleShot(std::chrono::seconds(1), endLaunch);
    return QApplication::exec();
}

} // namespace
} // namespace holecard

int main(int argc, char* argv[]) {
    return holecard::runReportingBadInput("holecard", [&] { return holecard::run(argc, argv); });
}
