#include "cli/terminal.h"

#include <QStringList>

#ifdef Q_OS_WIN
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace holecard {
namespace {

bool isTerminal(int descriptor) {
#ifdef Q_OS_WIN
    return _isatty(descriptor) != 0;
#else
    return isatty(descriptor) != 0;
#endif
}

QString codeOf(Ink ink) {
    switch (ink) {
    case Ink::Bold: return "1";
    case Ink::Faint: return "2";
    case Ink::Good: return "1;32";
    case Ink::Bad: return "1;31";
    case Ink::Notice: return "33";
    case Ink::RedCard: return "31;107";
    case Ink::BlackCard: return "30;107";
    case Ink::CardBack: return "97;41";
    case Ink::OnYellow: return "30;103";
    case Ink::OnGreen: return "30;102";
    case Ink::OnCyan: return "30;106";
    }
    return {};
}

} // namespace

void prepareTerminal() {
#ifdef Q_OS_WIN
    // The code page belongs to the console, and would outlast us.
    static const UINT usualCodePage = GetConsoleOutputCP();
    std::atexit([] { SetConsoleOutputCP(usualCodePage); });
    SetConsoleOutputCP(CP_UTF8);
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(output, &mode) != 0) {
        SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
#endif
}

void keepLineEndings() {
#ifdef Q_OS_WIN
    _setmode(1, _O_BINARY);
#endif
}

bool inputIsTerminal() {
    return isTerminal(0);
}

bool errorsGoToTerminal() {
    return isTerminal(2);
}

bool showsColour() {
    static const bool colour = isTerminal(1) && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
    return colour;
}

QString inked(Ink ink, const QString& text) {
    return showsColour() ? "\x1b[" + codeOf(ink) + u'm' + text + "\x1b[0m" : text;
}

QString wrapped(const QString& text, qsizetype indent) {
    constexpr qsizetype columns = 79;
    QStringList lines;
    for (const QString& word : text.split(u' ')) {
        if (lines.isEmpty() || indent + lines.last().size() + 1 + word.size() > columns) {
            lines << word;
        } else {
            lines.last() += u' ' + word;
        }
    }
    return lines.join(u'\n' + QString(indent, u' '));
}

} // namespace holecard
