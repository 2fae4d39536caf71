#include "common/new_game.h"

#include <algorithm>
#include <functional>

#include <QCoreApplication>

namespace holecard {
namespace {

constexpr const char* friendsSetting = "friends";

std::optional<Money> knownChips(Store& store, const QString& name) {
    std::optional<Money> known;
    store.read([&](const History& history) { known = history.bankrollOf(name); });
    return known;
}

GameSetup nextGame(const TableView& table, const Rules& rules, const std::function<Money(std::size_t)>& chipsOf) {
    constexpr Ratio betsInABankroll{.numerator = 20};
    const Money minimum = smallestStake(rules);
    GameSetup setup{.rules = rules, .players = seatingOf(table)};
    for (std::size_t player = 0; player < setup.players.size(); ++player) {
        const Money chips = std::min(chipsOf(player), largestStartingBankroll);
        const bool tooFew = rules.betting && chips < minimum;
        setup.players[player].bankroll = tooFew ? std::max(defaultBankroll, minimum.times(betsInABankroll)) : chips;
    }
    return setup;
}

Money staked(const TableView& table, std::size_t player) {
    Money sum;
    for (const SeatView& seat : table.seats) {
        if (seat.player == player && !seat.net) {
            sum += seat.insurance;
            for (const HandView& hand : seat.hands) {
                sum += hand.bet;
            }
            for (const SideBetView& side : seat.sideBets) {
                sum += side.net ? Money() : side.bet;
            }
        }
    }
    return sum;
}

} // namespace

GameSetup sameGameAgain(const TableView& table) {
    return nextGame(table, table.rules, [&](std::size_t player) { return table.players[player].startingBankroll; });
}

GameSetup atAnotherTable(const TableView& table, const Rules& rules, Store& store) {
    return nextGame(table, rules, [&](std::size_t index) {
        const PlayerView& player = table.players[index];
        if (!table.practice) {
            return player.bankroll + staked(table, index);
        }
        return knownChips(store, QString::fromStdString(player.name)).value_or(player.startingBankroll);
    });
}

GameSetup evenedUp(GameSetup game) {
    const Money most = std::ranges::max(game.players, {}, &PlayerSetup::bankroll).bankroll;
    for (PlayerSetup& player : game.players) {
        player.bankroll = most;
    }
    return game;
}

GameSetup amongFriends(const GameSetup& game, Store& store) {
    GameSetup friends{.rules = game.rules};
    for (const PlayerSetup& player : game.players) {
        if (!player.computer) {
            friends.players.push_back({.name = player.name, .bankroll = player.bankroll});
        }
    }
    const QStringList earlier =
        friends.players.size() < 2 ? store.setting(friendsSetting).split(u'\n', Qt::SkipEmptyParts) : QStringList();
    for (const QString& name : earlier) {
        if (std::ssize(friends.players) < mostSeats &&
            std::ranges::count(friends.players, name, &PlayerSetup::name) == 0) {
            const Money known = knownChips(store, name).value_or(Money());
            friends.players.push_back(
                {.name = name,
                 .bankroll = known.isPositive() ? std::min(known, largestStartingBankroll) : defaultBankroll});
        }
    }
    for (int number = 2; friends.players.size() < 2; ++number) {
        const QString name = QCoreApplication::translate("NewGame", "Player %1").arg(number);
        if (std::ranges::count(friends.players, name, &PlayerSetup::name) == 0) {
            friends.players.push_back({.name = name});
        }
    }
    return friends;
}

// The first is whoever set the game up, and is at the table under that name or another.
void saveFriends(Store& store, const GameSetup& game) {
    QStringList names;
    for (const PlayerSetup& player : game.players) {
        if (!player.computer) {
            names << player.name;
        }
    }
    store.setSetting(friendsSetting, names.mid(1).join(u'\n'));
}

} // namespace holecard
