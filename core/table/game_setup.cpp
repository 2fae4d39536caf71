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
    int nextFree = 0;
    for (const SeatView& seat : seatsFor(setup.players)) {
        if (seat.spot < nextFree || seat.spot >= mostSeats) {
            return SetupProblem{.fault = SetupFault::SpotsCollide, .player = seat.player};
        }
        nextFree = seat.spot + 1;
    }
    if (std::ssize(setup.topCards) > mostTopCards) {
        return SetupProblem{.fault = SetupFault::TooManyTopCards};
    }
    if (firstMissingCard(setup.topCards, stockOf(setup.rules))) {
        return SetupProblem{.fault = SetupFault::MissingTopCard};
    }
    return std::nullopt;
}

std::vector<SeatView> seatsFor(const std::vector<PlayerSetup>& players) {
    const int count = static_cast<int>(players.size());
    const bool placed = std::ranges::all_of(players, [](const PlayerSetup& player) { return player.spot.has_value(); });
    int spare = mostSeats;
    for (const PlayerSetup& player : players) {
        spare -= player.seats;
    }
    // An empty place between neighbours if all can have one, and what is left shared between the ends and the middle.
    const int gap = spare >= count - 1 ? 1 : 0;
    spare -= gap * (count - 1);

    std::vector<SeatView> seats;
    int spot = spare / 2;
    for (int index = 0; index < count; ++index) {
        const PlayerSetup& player = players[index];
        spot =
            placed ? std::clamp(player.spot.value_or(0), -1, mostSeats) : spot + (2 * index == count ? spare % 2 : 0);
        for (int seat = 0; seat < player.seats; ++seat) {
            seats.push_back({.player = static_cast<std::size_t>(index), .spot = spot++});
        }
        spot += gap;
    }
    return seats;
}

std::vector<PlayerSetup> seatingOf(const TableView& table) {
    std::vector<PlayerSetup> players;
    for (const SeatView& seat : table.seats) {
        if (seat.player < players.size()) {
            ++players.back().seats;
        } else {
            const PlayerView& player = table.players.at(seat.player);
            players.push_back({.name = QString::fromStdString(player.name),
                               .bankroll = std::min(player.bankroll, largestStartingBankroll),
                               .spot = seat.spot,
                               .computer = player.computer});
        }
    }
    return players;
}

} // namespace holecard
