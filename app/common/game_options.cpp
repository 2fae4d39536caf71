#include "common/game_options.h"

#include "cards/shoe.h"
#include "common/round_words.h"
#include "formats/card_text.h"
#include "formats/input_error.h"
#include "formats/money_text.h"
#include "formats/rule_file.h"
#include "formats/rule_keys.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)
};

InputError badBankroll(const QString& name, const QString& bankroll) {
    return InputError(GameOptions::tr("--seat: the bankroll of %1 cannot be %2. It must be a number from 0 to %3, in "
                                      "digits, with at most two decimals.")
                          .arg(quoted(name), quoted(bankroll), QString::number(largestStartingBankroll.wholeChips())));
}

void addSeat(std::vector<PlayerSetup>& players, const QString& seat) {
    const QString text = seat.trimmed();
    if (!players.empty() && (text == players.back().name || text == players.back().name + u':')) {
        ++players.back().seats;
        return;
    }
    const qsizetype colon = text.lastIndexOf(u':');
    if (colon < 0) {
        throw InputError(GameOptions::tr("--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name "
                                         "alone must repeat the seat before it, and gives that player another seat.")
                             .arg(quoted(seat)));
    }
    const QString name = text.left(colon).trimmed();
    const std::optional<Money> bankroll = parseMoney(text.mid(colon + 1));
    if (!bankroll || !isStartingBankroll(*bankroll)) {
        throw badBankroll(name, text.mid(colon + 1));
    }
    players.push_back({.name = name, .bankroll = *bankroll});
}

QString missingCardText(const GameSetup& setup) {
    const CardRequest missing = firstMissingCard(setup.topCards, setup.rules.decks).value_or(CardRequest());
    const int copies = setup.rules.decks.value_or(0) * (missing.suit ? 1 : suitCount);
    return GameOptions::tr("--cards asks for more copies of %1 than the shoe holds (%2).")
        .arg(quoted(codeOf(missing)), QString::number(copies));
}

InputError errorFor(const SetupProblem& problem, const GameSetup& setup) {
    const PlayerSetup& player = setup.players.at(problem.player);
    const QString name = quoted(player.name);
    switch (problem.fault) {
    case SetupFault::SeatCount:
        return InputError(GameOptions::tr("--seat is given too often. A table has 1 to %1 seats.").arg(mostSeats));
    case SetupFault::SeatsOfOnePlayer:
        return InputError(GameOptions::tr("--seat: %1 has too many seats. A player may hold up to %2.")
                              .arg(name, QString::number(mostSeatsOfOnePlayer)));
    case SetupFault::EmptyName:
        return InputError(GameOptions::tr("--seat has no name. Give NAME:BANKROLL, such as Player:1000."));
    case SetupFault::LongName:
        return InputError(GameOptions::tr("--seat: the name %1 is too long. The limit is %2 characters.")
                              .arg(name, QString::number(longestName)));
    case SetupFault::ControlInName:
        return InputError(GameOptions::tr("--seat: the name %1 holds a control character, such as a tab or a line "
                                          "break. Any other character is allowed.")
                              .arg(name));
    case SetupFault::RepeatedName:
        return InputError(GameOptions::tr("--seat: two players are named %1. To give a player another seat, repeat "
                                          "the name straight after it, with no bankroll.")
                              .arg(name));
    case SetupFault::BankrollOutOfRange: return badBankroll(player.name, chipsText(player.bankroll));
    case SetupFault::TooManyTopCards:
        return InputError(GameOptions::tr("--cards lists too many cards. The limit is %1.").arg(mostTopCards));
    case SetupFault::MissingTopCard: return InputError(missingCardText(setup));
    case SetupFault::InvalidRules: break;
    }
    return InputError(GameOptions::tr("The rules do not make a game."));
}

} // namespace

QList<QCommandLineOption> ruleOptions() {
    return {{"rules",
             GameOptions::tr("The table: a rule file, or one of %1. The first is the default.")
                 .arg(presetKeys().join(", ")),
             "PRESET_OR_FILE"},
            {"set",
             GameOptions::tr("Change one rule, as in decks=2. Repeatable. \"holecard-cli rules\" lists the keys."),
             "KEY=VALUE"}};
}

Rules readRules(const CommandLine& commandLine) {
    const std::optional<QString> source = commandLine.value("rules");
    Rules rules = source ? loadRules(*source) : Rules();
    const QStringList changes = commandLine.values("set");
    for (const QString& change : changes) {
        if (!change.contains(u'=')) {
            throw InputError(
                GameOptions::tr("--set %1 has no value. Give KEY=VALUE, such as decks=2.").arg(quoted(change)));
        }
        setRule(rules, change.section(u'=', 0, 0), change.section(u'=', 1));
    }
    requireConsistent(rules);
    return rules;
}

QList<QCommandLineOption> gameOptions() {
    return ruleOptions() +
           QList<QCommandLineOption>{
               {"seat",
                GameOptions::tr("Seat a player; up to seven times. The last name again, with no bankroll, gives that "
                                "player another seat. The default is one seat with 1000."),
                "NAME:BANKROLL"},
               {"seed", GameOptions::tr("The same text always gives the same shoes. Makes it a practice game."),
                "TEXT"},
               {"cards", GameOptions::tr("Deal these cards first, as in \"5 4 A Td\". Makes it a practice game."),
                "CARDS"}};
}

GameSetup readGameSetup(const CommandLine& commandLine) {
    GameSetup setup{.rules = readRules(commandLine)};
    const QStringList seats = commandLine.values("seat");
    for (const QString& seat : seats) {
        addSeat(setup.players, seat);
    }
    if (setup.players.empty()) {
        setup.players.push_back({.name = GameOptions::tr("Player")});
    }
    if (const std::optional<QString> seed = commandLine.value("seed")) {
        setup.seed = seed->toStdString();
    }
    setup.topCards = parseCards(commandLine.value("cards").value_or(QString()));
    if (const std::optional<SetupProblem> problem = checkSetup(setup)) {
        throw errorFor(*problem, setup);
    }
    return setup;
}

} // namespace holecard
