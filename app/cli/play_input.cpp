#include "cli/play_input.h"

#include "common/action_words.h"
#include "formats/input_error.h"
#include "formats/money_text.h"
#include "formats/number_text.h"
#include "formats/table_json.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace holecard {
namespace {

struct PlayInput {
    Q_DECLARE_TR_FUNCTIONS(PlayInput)
};

/// Keeps one byte past the limit and drops the rest, so that an endless line cannot fill the memory.
std::optional<QByteArray> readLine(std::istream& input) {
    QByteArray line;
    char byte = 0;
    while (input.get(byte) && byte != '\n') {
        if (line.size() <= longestLine) {
            line += byte;
        }
    }
    return input || !line.isEmpty() ? std::optional(line) : std::nullopt;
}

/// A person may put a comma or a semicolon after each bet.
TypedNumber numberOfBet(QString word) {
    if (word.endsWith(u',') || word.endsWith(u';')) {
        word.chop(1);
    }
    return numberIn(word);
}

PlayCommand parseBets(const QStringList& words, Typist typist, const Warn& warn) {
    Bets bets;
    for (const QString& word : words) {
        const TypedNumber number = numberOfBet(word);
        const std::optional<Money> bet = typist == Typist::Person ? number.money() : parseMoney(word);
        if (!bet) {
            return BadCommand{
                .code = codeOf(RefusalReason::BetNotWhole),
                .message = number.withDoubt(
                    PlayInput::tr("%1 is no bet. A bet is a whole number, in digits.").arg(quoted(word)))};
        }
        number.warnOfDoubt(warn);
        bets.push_back(*bet);
    }
    return bets;
}

PlayCommand parseSideBets(const QStringList& words, Typist typist, const Warn& warn) {
    const std::optional<SideBet> kind = sideBetNamed(words.value(0).toLower().toStdString());
    if (!kind) {
        QStringList names;
        for (const SideBet bet : allSideBets()) {
            names << codeOf(bet);
        }
        return BadCommand{
            .code = codeOf(RefusalReason::SideBetNotOffered),
            .message = words.isEmpty()
                           ? PlayInput::tr("Name one of %1, and then a bet for each seat.").arg(names.join(", "))
                           : PlayInput::tr("There is no side bet %1. Name one of %2, and then a bet for each seat.")
                                 .arg(quoted(words.value(0)), names.join(", "))};
    }
    const PlayCommand stakes = parseBets(words.mid(1), typist, warn);
    if (const auto* bad = std::get_if<BadCommand>(&stakes)) {
        return BadCommand{.code = codeOf(RefusalReason::SideBetNotWhole), .message = bad->message};
    }
    return SideBets{.kind = *kind, .stakes = std::get<Bets>(stakes)};
}

std::optional<PlayCommand> commandNamed(const QString& word, Typist typist) {
    if (const std::optional<Action> action = actionNamed(word)) {
        return *action;
    }
    if (word == u"quit") {
        return SessionCommand::Quit;
    }
    std::map<QString, PlayCommand> everyday{{"bet", Action::Deal},          {"yes", Action::Insure},
                                            {"no", Action::Decline},        {"q", SessionCommand::Quit},
                                            {"exit", SessionCommand::Quit}, {"help", SessionCommand::Help},
                                            {"?", SessionCommand::Help},    {"new", SessionCommand::NewGame}};
    for (const Action action : allActions) {
        everyday.emplace(letterOf(action).toLower(), action);
    }
    const auto found = everyday.find(word);
    return typist == Typist::Person && found != everyday.end() ? std::optional(found->second) : std::nullopt;
}

BadCommand unknownCommand(const QString& word, Typist typist) {
    QStringList known;
    for (const Action action : allActions) {
        known << codeOf(action);
    }
    known << "side" << (typist == Typist::Person ? QStringList{"new", "help", "quit"} : QStringList{"quit"});
    return {.code = "unknown-command",
            .message =
                PlayInput::tr("There is no command %1. The commands are %2.").arg(quoted(word), known.join(", "))};
}

} // namespace

PlayCommand readCommand(std::istream& input, Typist typist, const Warn& warn) {
    const std::optional<QByteArray> line = readLine(input);
    if (!line) {
        return SessionCommand::Quit;
    }
    if (line->size() > longestLine) {
        return BadCommand{.code = "line-too-long",
                          .message = PlayInput::tr("That line is too long. The limit is %1 bytes.").arg(longestLine)};
    }
    QStringList words =
        QString::fromUtf8(*line).remove(QChar::ByteOrderMark).simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty()) {
        return SessionCommand::Nothing;
    }
    if (const TypedNumber bet = numberOfBet(words.first());
        typist == Typist::Person && (bet.value || !bet.doubt.isEmpty())) {
        return parseBets(words, typist, warn);
    }
    const QString first = words.takeFirst();
    if (first.toLower() == u"side") {
        return parseSideBets(words, typist, warn);
    }
    const std::optional<PlayCommand> command = commandNamed(first.toLower(), typist);
    if (!command) {
        return unknownCommand(first, typist);
    }
    if (words.isEmpty()) {
        return *command;
    }
    if (const auto* action = std::get_if<Action>(&*command); action != nullptr && *action == Action::Deal) {
        return parseBets(words, typist, warn);
    }
    return BadCommand{
        .code = "unexpected-argument",
        .message = PlayInput::tr("Nothing may follow %1, but %2 does.").arg(quoted(first), quoted(words.first()))};
}

} // namespace holecard
