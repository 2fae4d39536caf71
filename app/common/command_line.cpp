#include "common/command_line.h"

#include "formats/input_error.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <csignal>
#include <iostream>
#include <utility>

namespace holecard {
namespace {

struct Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)
};

} // namespace

CommandLine::CommandLine(QString command, const QString& description, QList<QCommandLineOption> options)
    : m_command(std::move(command)), m_options(std::move(options)) {
    m_options << QCommandLineOption({"h", "help"}, Usage::tr("Show this help."))
              << QCommandLineOption({"v", "version"}, Usage::tr("Show the version."));
    m_parser.setApplicationDescription(description);
    m_parser.addOptions(m_options);
    // So that "-seed" is reported whole, and not as the letters s, e, e and d.
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
}

bool CommandLine::parse(const QStringList& arguments) {
    if (!m_parser.parse(QStringList(m_command) + arguments)) {
        const QStringList unknown = m_parser.unknownOptionNames();
        const QString cause = unknown.isEmpty()
                                  ? m_parser.errorText()
                                  : Usage::tr("There is no option %1.").arg(quoted("--" + unknown.first()));
        throw InputError(Usage::tr("%1 The options are %2.").arg(cause, allowedOptions()));
    }
    if (isSet("help")) {
        // Qt's first line names the executable alone, without the command.
        print(Usage::tr("Usage: %1 [options]").arg(m_command) + "\n\n" + m_parser.helpText().section(u'\n', 1));
        return false;
    }
    if (isSet("version")) {
        print(m_command.section(u' ', 0, 0) + u' ' + QCoreApplication::applicationVersion() + u'\n');
        return false;
    }
    if (const QStringList stray = m_parser.positionalArguments(); !stray.isEmpty()) {
        throw InputError(Usage::tr("%1 is not an option. The options are %2. A value with spaces needs quotes.")
                             .arg(quoted(stray.first()), allowedOptions()));
    }
    return true;
}

std::optional<QString> CommandLine::value(const QString& name) const {
    const QStringList given = values(name);
    if (given.size() > 1) {
        throw InputError(Usage::tr("--%1 can be given only once.").arg(name));
    }
    return given.isEmpty() ? std::nullopt : std::optional(given.first());
}

Warn CommandLine::warner() const {
    return [program = m_command.section(u' ', 0, 0)](const QString& warning) {
        printError(program, Usage::tr("Warning: %1").arg(warning));
    };
}

QString CommandLine::allowedOptions() const {
    QStringList spellings;
    for (const QCommandLineOption& option : m_options) {
        if (!option.flags().testFlag(QCommandLineOption::HiddenFromHelp)) {
            spellings << QString("--" + option.names().last() + u' ' + option.valueName()).trimmed();
        }
    }
    return spellings.join(", ");
}

void setApplicationIdentity() {
    QCoreApplication::setApplicationName("Holecard");
    QCoreApplication::setOrganizationDomain("holecard.org");
    QCoreApplication::setApplicationVersion(HOLECARD_VERSION);
}

QCommandLineOption jsonOption() {
    return {"json", Usage::tr("Answer with one line of JSON.")};
}

QString lineOfJson(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n';
}

void print(const QString& text) {
    std::cout << text.toStdString() << std::flush;
}

void printError(const QString& program, const QString& message) {
    std::cerr << program.toStdString() << ": " << message.toStdString() << '\n';
}

int runReportingBadInput(const QString& program, const std::function<int()>& body) {
#ifdef SIGXFSZ
    // A limit on the size of files is then a failed write like any other, and not the end of the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    try {
        const int exitCode = body();
        if (!std::cout) {
            printError(program, Usage::tr("Cannot write to standard output."));
            return EXIT_FAILURE;
        }
        return exitCode;
    } catch (const InputError& error) {
        printError(program, error.message());
        return exitBadInput;
    }
}

} // namespace holecard
