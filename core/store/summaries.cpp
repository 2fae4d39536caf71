#include "store/summaries.h"

#include "formats/card_text.h"
#include "game/settlement.h"
#include "store/saved_game_rows.h"

#include <bit>
#include <map>

namespace holecard {
namespace {

using Row = Database::Row;

/// Each frequency, by its name in the file.
std::map<QString, Frequency*> subjectsOf(Frequencies& frequencies) {
    std::map<QString, Frequency*> subjects{{"blackjack", &frequencies.blackjacks},
                                           {"dealer-bust", &frequencies.dealerBusts}};
    for (int rank = 0; rank < rankCount; ++rank) {
        subjects[codeOf(CardRequest{.rank = static_cast<Rank>(rank)})] = &frequencies.ranks.at(rank);
    }
    return subjects;
}

void addPoint(Database& database, qint64 scope, qint64 player, BankrollPoint point) {
    const qint64 stride = plotStride(point.rounds);
    if (point.rounds % stride == 0) {
        database.run("INSERT INTO bankroll_points (scope, player_id, rounds, bankroll) VALUES (?, ?, ?, ?)",
                     {scope, player, point.rounds, qint64{point.bankroll.inCents()}});
    }
    if (point.rounds > 0 && stride != plotStride(point.rounds - 1)) {
        database.run("DELETE FROM bankroll_points WHERE scope = ? AND player_id = ? AND rounds % ? != 0",
                     {scope, player, stride});
    }
}

void addResult(Database& database, qint64 scope, const PlayerView& player, const PlayerResult& result) {
    const qint64 id = playerId(database, player.name);
    const qint64 rounds =
        1 + database.number("SELECT rounds FROM tallies WHERE scope = ? AND player_id = ?", {scope, id});
    database.run(
        "INSERT INTO tallies (scope, player_id, rounds, won, pushed, lost, blackjacks, net, bankroll) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (scope, player_id) DO UPDATE SET rounds = excluded.rounds, "
        "won = won + excluded.won, pushed = pushed + excluded.pushed, lost = lost + excluded.lost, "
        "blackjacks = blackjacks + excluded.blackjacks, net = net + excluded.net, bankroll = excluded.bankroll",
        {scope, id, rounds, qint64{result.hands.won}, qint64{result.hands.pushed}, qint64{result.hands.lost},
         result.blackjacks, qint64{result.net.inCents()}, qint64{player.bankroll.inCents()}});
    if (rounds == 1) {
        addPoint(database, scope, id, {.rounds = 0, .bankroll = player.bankroll - result.net});
    }
    addPoint(database, scope, id, {.rounds = rounds, .bankroll = player.bankroll});
}

void addToShoe(Database& database, const PastRound& round) {
    if (round.record.table.rules.decks) {
        database.run("INSERT INTO shoes (game_id, number, first_round, last_round) VALUES (?, ?, ?, ?) "
                     "ON CONFLICT (game_id, number) DO UPDATE SET last_round = excluded.last_round",
                     {round.game, static_cast<qint64>(round.record.shoeNumber), round.id, round.id});
    }
}

void addFrequencies(Database& database, qint64 scope, Frequencies frequencies) {
    for (const auto& [subject, frequency] : subjectsOf(frequencies)) {
        database.run(
            "INSERT INTO frequencies (scope, subject, trials, observed, expected, variance) VALUES (?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (scope, subject) DO UPDATE SET trials = trials + excluded.trials, "
            "observed = observed + excluded.observed, expected = expected + excluded.expected, "
            "variance = variance + excluded.variance",
            {scope, subject, qint64{frequency->trials}, qint64{frequency->observed}, frequency->expected,
             frequency->variance});
    }
}

} // namespace

qint64 plotStride(qint64 rounds) {
    return static_cast<qint64>(std::bit_ceil(static_cast<quint64>(rounds / 512) + 1));
}

void addToSummaries(Database& database, std::span<const PastRound> rounds) {
    std::map<qint64, Frequencies> frequencies;
    for (const PastRound& round : rounds) {
        const TableView& table = round.record.table;
        addToShoe(database, round);
        Frequencies ofRound;
        ofRound.add(round.record);
        for (const qint64 scope : {round.game, allTime}) {
            if (scope == allTime && table.practice) {
                continue;
            }
            frequencies[scope] += ofRound;
            for (std::size_t player = 0; player < table.players.size(); ++player) {
                if (const PlayerResult result = resultOf(table, player); result.hands.total() > 0) {
                    addResult(database, scope, table.players[player], result);
                }
            }
        }
    }
    for (const auto& [scope, sum] : frequencies) {
        addFrequencies(database, scope, sum);
    }
}

void rebuildSummaries(Database& database) {
    for (const char* table : {"shoes", "tallies", "bankroll_points", "frequencies"}) {
        database.run(QString("DELETE FROM ") + table);
    }
    forEachPageOfRounds(database, [&](const std::vector<PastRound>& page) {
        addToSummaries(database, page);
        return true;
    });
}

std::vector<Tally> readTallies(Database& database, qint64 scope) {
    std::vector<Tally> tallies;
    for (const Row& row :
         database.run("SELECT player_id, name, rounds, won, pushed, lost, blackjacks, net FROM tallies "
                      "JOIN players ON players.id = player_id WHERE scope = ? ORDER BY rounds DESC, player_id",
                      {scope})) {
        tallies.push_back(
            {.playerId = row[0].toLongLong(),
             .name = row[1].toString(),
             .rounds = row[2].toLongLong(),
             .hands = {.won = row[3].toLongLong(), .pushed = row[4].toLongLong(), .lost = row[5].toLongLong()},
             .blackjacks = row[6].toLongLong(),
             .net = Money::cents(row[7].toLongLong())});
    }
    return tallies;
}

std::vector<BankrollPoint> readBankrollPlot(Database& database, qint64 scope, qint64 playerId) {
    std::vector<BankrollPoint> points;
    for (const Row& row :
         database.run("SELECT rounds, bankroll FROM bankroll_points WHERE scope = ? AND player_id = ? "
                      "UNION SELECT rounds, bankroll FROM tallies WHERE scope = ? AND player_id = ? ORDER BY rounds",
                      {scope, playerId, scope, playerId})) {
        points.push_back({.rounds = row[0].toLongLong(), .bankroll = Money::cents(row[1].toLongLong())});
    }
    return points;
}

Frequencies readFrequencies(Database& database, qint64 scope) {
    Frequencies frequencies;
    const std::map<QString, Frequency*> subjects = subjectsOf(frequencies);
    for (const Row& row : database.run(
             "SELECT subject, trials, observed, expected, variance FROM frequencies WHERE scope = ?", {scope})) {
        const auto subject = subjects.find(row[0].toString());
        requireWhole(subject != subjects.end());
        *subject->second = {.trials = row[1].toLongLong(),
                            .observed = row[2].toLongLong(),
                            .expected = row[3].toDouble(),
                            .variance = row[4].toDouble()};
    }
    return frequencies;
}

} // namespace holecard
