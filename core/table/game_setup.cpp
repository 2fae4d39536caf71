#include "table/game_setup.h"

#include "cards/shoe.h"

#include <QList>

#include <algorithm>

namespace holecard {
namespace {

/// Such a character could break a line, steer a terminal or reverse the text that follows the name.
bool isControl(char32_t character) {
    const QChar::Category category = QChar::category(character);
    const QChar::Direction direction = QChar::direction(character);
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph || direction == QChar::DirLRO || direction == QChar::DirRLO;
}

std::optional<SetupFault> checkPlayer(const PlayerSetup& player) {
    const QList<uint> characters = player.name.toUcs4();
    if (player.name.trimmed().isEmpty()) {
        return SetupFault::EmptyName;
    }
    if (characters.size() > longestName) {
        return SetupFault::LongName;
    }
    if (std::ranges::any_of(characters, isControl)) {
        return SetupFault::ControlInName;
    }
    if (!isStartingBankroll(player.bankroll)) {
        return SetupFault::BankrollOutOfRange;
    }
    if (player.seats < 1 || player.seats > mostSeatsOfOnePlayer) {
        return SetupFault::SeatsOfOnePlayer;
    }
    return std::nullopt;
}

} // namespace

std::optional<SetupProblem> checkSetup(const GameSetup& setup) {
    if (!isValid(setup.rules)) {
        return SetupProblem{.fault = SetupFault::InvalidRules};
    }
    int seats = 0;
    for (std::size_t index = 0; index < setup.players.size() && seats <= mostSeats; ++index) {
        const PlayerSetup& player = setup.players[index];
        if (const auto fault = checkPlayer(player)) {
            return SetupProblem{.fault = *fault, .player = index};
        }
        if (std::ranges::count(setup.players, player.name, &PlayerSetup::name) > 1) {
            return SetupProblem{.fault = SetupFault::RepeatedName, .player = index};
        }
        seats += player.seats;
    }
    if (seats < 1 || seats > mostSeats) {
        return SetupProblem{.fault = SetupFault::SeatCount};
    }
    if (std::ssize(setup.topCards) > mostTopCards) {
        return SetupProblem{.fault = SetupFault::TooManyTopCards};
    }
    if (firstMissingCard(setup.topCards, setup.rules.decks)) {
        return SetupProblem{.fault = SetupFault::MissingTopCard};
    }
    return std::nullopt;
}

} // namespace holecard
