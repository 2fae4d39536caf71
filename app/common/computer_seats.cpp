#include "common/computer_seats.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace holecard {
namespace {

// One for each seat, so that one is always free.
constexpr std::array<const char*, mostSeats> computersNames{
    QT_TRANSLATE_NOOP("ComputerSeats", "Lulu"),  QT_TRANSLATE_NOOP("ComputerSeats", "Otis"),
    QT_TRANSLATE_NOOP("ComputerSeats", "Coco"),  QT_TRANSLATE_NOOP("ComputerSeats", "Monty"),
    QT_TRANSLATE_NOOP("ComputerSeats", "Mabel"), QT_TRANSLATE_NOOP("ComputerSeats", "Sandeep"),
    QT_TRANSLATE_NOOP("ComputerSeats", "Dolly")};

QString inLanguageInUse(const char* name) {
    return QCoreApplication::translate("ComputerSeats", name);
}

QString freeName(const std::vector<PlayerSetup>& players) {
    int place = 0;
    const auto hasIt = [&](const PlayerSetup& player) { return placeAmongComputers(player.name) == place; };
    while (std::ranges::any_of(players, hasIt)) {
        ++place;
    }
    return computersName(place);
}

} // namespace

QString computersName(int place) {
    return inLanguageInUse(computersNames.at(place));
}

std::optional<int> placeAmongComputers(const QString& name) {
    for (int place = 0; place < mostSeats; ++place) {
        if (name == computersNames.at(place) || name == inLanguageInUse(computersNames.at(place))) {
            return place;
        }
    }
    return std::nullopt;
}

std::vector<PlayerSetup> withComputersInEmptySeats(const TableView& table) {
    constexpr Ratio betsInABankroll{.numerator = 200};
    const Money bankroll = std::max(defaultBankroll, smallestStake(table.rules).times(betsInABankroll));
    std::vector<PlayerSetup> players = seatingOf(table);
    for (int spot = 0; spot < mostSeats; ++spot) {
        if (std::ranges::count(table.seats, spot, &SeatView::spot) == 0) {
            players.push_back({.name = freeName(players), .bankroll = bankroll, .spot = spot, .computer = true});
        }
    }
    std::ranges::sort(players, {}, &PlayerSetup::spot);
    return players;
}

std::vector<PlayerSetup> withoutComputers(const TableView& table) {
    std::vector<PlayerSetup> players = seatingOf(table);
    std::erase_if(players, [](const PlayerSetup& player) { return player.computer; });
    return players;
}

RoundRecord withComputersMarked(RoundRecord round) {
    for (PlayerView& player : round.table.players) {
        player.computer = placeAmongComputers(QString::fromStdString(player.name)).has_value();
    }
    return round;
}

} // namespace holecard
