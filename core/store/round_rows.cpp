#include "store/round_rows.h"

#include "formats/card_text.h"
#include "formats/table_json.h"
#include "game/legality.h"
#include "game/payoff.h"
#include "game/settlement.h"
#include "game/side_betting.h"
#include "store/saved_game_rows.h"
#include "table/game_setup.h"

#include "formats/training_json.h"
#include <QJsonDocument>
#include <algorithm>
#include <map>

namespace holecard {
namespace {

using Row = Database::Row;

QVariant stored(Money amount) {
    return qint64{amount.inCents()};
}

Money moneyFrom(const QVariant& value) {
    return Money::cents(value.toLongLong());
}

std::vector<Card> cardsFrom(const QVariant& value) {
    std::vector<Card> cards;
    for (const CardRequest& card : storedCardRequests(value.toString())) {
        requireWhole(card.suit.has_value());
        cards.push_back({.rank = card.rank, .suit = card.suit.value_or(Suit::Spades)});
    }
    requireWhole(cards.size() >= 2);
    return cards;
}

QString countsToStore(const RankCounts& counts) {
    QStringList words;
    for (const int count : counts) {
        words << QString::number(count);
    }
    return words.join(u' ');
}

RankCounts countsFrom(const QVariant& value) {
    const QStringList words = value.toString().split(u' ');
    requireWhole(words.size() == rankCount);
    RankCounts counts{};
    std::ranges::transform(words, counts.begin(), [](const QString& word) { return word.toUShort(); });
    return counts;
}

/// Each as its name, its bet, its result and its gain, with colons between them.
QString sideBetsToStore(const SeatView& seat) {
    QStringList words;
    for (const SideBetView& side : seat.sideBets) {
        words << QStringList{codeOf(side.kind), stored(side.bet).toString(), codeOfHits(side.kind, side.hits),
                             stored(side.net.value_or(Money())).toString()}
                     .join(u':');
    }
    return words.isEmpty() ? QString("") : words.join(u' ');
}

std::vector<SideBetView> sideBetsFrom(const QVariant& value) {
    std::vector<SideBetView> bets;
    for (const QString& word : value.toString().split(u' ', Qt::SkipEmptyParts)) {
        const QStringList parts = word.split(u':');
        const std::optional<SideBet> named = sideBetNamed(parts.first().toStdString());
        requireWhole(named && parts.size() == 4);
        const SideBet kind = named.value_or(SideBet());
        bets.push_back(
            {.kind = kind, .bet = moneyFrom(parts[1]), .hits = hitsNamed(kind, parts[2]), .net = moneyFrom(parts[3])});
    }
    return bets;
}

void writeSeat(Database& database, qint64 roundId, const RoundRecord& record, int index) {
    const SeatView& seat = record.table.seats[index];
    const PlayerView& player = record.table.playerAt(index);
    database.run(
        "INSERT INTO seats (round_id, seat, spot, player_id, bet, actions, insurance, net, bankroll, side_bets) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {roundId, index, seat.spot, playerId(database, player.name), stored(record.table.lastBets[index]),
         spacedCodes(record.actions[index]), stored(seat.insurance), stored(seat.net.value_or(Money())),
         stored(player.bankroll), sideBetsToStore(seat)});
    for (int number = 0; number < std::ssize(seat.hands); ++number) {
        const HandView& hand = seat.hands[number];
        const HandResult result = hand.result.value_or(HandResult());
        database.run("INSERT INTO hands (round_id, seat, hand, cards, bet, doubled, outcome, net, opening, "
                     "free_stakes) VALUES (?, ?, ?, ?, ?, ?, "
                     "?, ?, ?, ?)",
                     {roundId, index, number, spacedCodes(hand.cards), stored(hand.bet), hand.stake.doubles(),
                      codeOf(result.outcome), stored(result.net), hand.opening, hand.stake.free});
    }
}

PastRound roundFrom(const Row& row, const Rules& rules) {
    const std::vector<Card> dealers = cardsFrom(row[8]);
    return {.id = row[0].toLongLong(),
            .game = row[1].toLongLong(),
            .settledAt = QDateTime::fromSecsSinceEpoch(row[3].toLongLong()),
            .record = {.table = {.rules = rules,
                                 .practice = row[10].toBool(),
                                 .dealer = {.cards = dealers,
                                            .total = totalOf(dealers, rules.softAces),
                                            .blackjack = isBlackjack(rules, dealers)},
                                 .bank = row[9].isNull() ? std::nullopt : std::optional(moneyFrom(row[9])),
                                 .roundsSettled = row[2].toLongLong()},
                       .shoeNumber = row[5].toULongLong(),
                       .ranksLeft = countsFrom(row[6]),
                       .cards = cardsFrom(row[7]),
                       .forcedActions = row[11].toInt(),
                       .cardsLeft = cardCountsFrom(row[13].toString()).value_or(CardCounts())},
            .planKey = row[12].toString()};
}

void addSeat(RoundRecord& record, const Row& row) {
    TableView& table = record.table;
    const std::string name = row[2].toString().toStdString();
    const int spot = row[1].toInt();
    requireWhole(!name.empty() && row[8].toULongLong() == table.seats.size() && spot >= 0 && spot < mostSeats &&
                 (table.seats.empty() || spot > table.seats.back().spot));
    if (table.players.empty() || table.players.back().name != name) {
        table.players.push_back({.name = name, .bankroll = moneyFrom(row[7])});
    }
    table.seats.push_back({.player = table.players.size() - 1,
                           .spot = spot,
                           .insurance = moneyFrom(row[5]),
                           .insuranceNet = settleInsurance(moneyFrom(row[5]), table.dealer),
                           .net = moneyFrom(row[6]),
                           .sideBets = sideBetsFrom(row[9])});
    table.sideStakes = stakesOf(table.seats);
    table.lastBets.push_back(moneyFrom(row[3]));
    record.actions.push_back(storedActions(row[4].toString()));
}

void addHand(RoundRecord& record, const Row& row) {
    const std::size_t seat = row[1].toULongLong();
    const std::optional<Outcome> outcome = outcomeNamed(row[5].toString());
    requireWhole(seat < record.table.seats.size() && outcome);
    const int doubles = row[4].toInt();
    const int free = row[8].toInt();
    requireWhole(doubles >= 0 && doubles <= redoublesRange.highest + 1);
    const auto stakes = static_cast<int>(1U << static_cast<unsigned>(doubles));
    requireWhole(free >= 0 && free <= stakes);
    const std::vector<Card> cards = cardsFrom(row[2]);
    record.table.seats[seat].hands.push_back(
        {.cards = cards,
         .total = totalOf(cards, record.table.rules.softAces),
         .bet = moneyFrom(row[3]),
         .doubled = doubles > 0,
         .surrendered = outcome == Outcome::Surrender,
         .tookEvenMoney = outcome == Outcome::EvenMoney,
         .result = HandResult{.outcome = outcome.value_or(Outcome::Push), .net = moneyFrom(row[6])},
         .free = record.table.lastBets[seat].timesTenths(tenthsInABet * free),
         .stake = {.chips = stakes - free, .free = free},
         .opening = row[7].toInt()});
}

/// What follows from a seat's other hands and its actions.
void completeHands(RoundRecord& record) {
    for (std::size_t seat = 0; seat < record.actions.size(); ++seat) {
        const auto took = [&](Action action) { return std::ranges::count(record.actions[seat], action) > 0; };
        std::vector<HandView>& hands = record.table.seats[seat].hands;
        for (HandView& hand : hands) {
            hand.split = std::ranges::count(hands, hand.opening, &HandView::opening) > 1;
            hand.swapped = took(Action::Swap);
            hand.blackjack = !hand.split && !hand.swapped && isBlackjack(record.table.rules, hand.cards);
            // A late surrender that meets a blackjack is stored as a loss.
            hand.surrendered = hand.surrendered || (hands.size() == 1 && took(Action::Surrender));
        }
    }
}

/// So that a round that has lost a hand, or had a card or an amount changed, is not taken for a true one.
bool addsUp(const RoundRecord& record) {
    std::vector<Card> cards = record.table.dealer.cards;
    for (const SeatView& seat : record.table.seats) {
        Money net = seat.insuranceNet.value_or(Money()) + sideNetOf(seat);
        for (const HandView& hand : seat.hands) {
            cards.insert(cards.end(), hand.cards.begin(), hand.cards.end());
            net += hand.result.value_or(HandResult()).net;
        }
        if (seat.net != net) {
            return false;
        }
    }
    return cards.size() > record.table.dealer.cards.size() && std::ranges::is_permutation(cards, record.cards);
}

/// One that damage has taken leaves its rounds without.
void addPlans(Database& database, std::vector<PastRound>& rounds) {
    std::map<QString, std::shared_ptr<const Training>> plans{{QString(), nullptr}};
    for (PastRound& round : rounds) {
        const auto [entry, isNew] = plans.try_emplace(round.planKey);
        if (const auto row =
                isNew ? database.firstRow("SELECT value FROM settings WHERE key = ?", {round.planKey}) : std::nullopt) {
            entry->second = std::make_shared<const Training>(
                trainingFrom(QJsonDocument::fromJson(row->first().toByteArray()).object()));
        }
        round.plan = entry->second;
    }
}

} // namespace

bool writeRound(Database& database, PastRound& round) {
    const RoundRecord& record = round.record;
    const TableView& table = record.table;
    const qint64 number = table.roundsSettled;
    if (database.number("SELECT id FROM rounds WHERE game_id = ? AND number = ?", {round.game, number}) != 0) {
        return false;
    }
    const bool hasPlan = !round.planKey.isEmpty();
    round.id = lastRoundId(database) + 1;
    database.run("INSERT INTO rounds (id, game_id, number, settled_at, rule_set_id, shoe_number, ranks_left, cards, "
                 "dealer_cards, bank, forced_actions, plan, cards_left) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {round.id, round.game, number, round.settledAt.toSecsSinceEpoch(), ruleSetId(database, table.rules),
                  static_cast<qint64>(record.shoeNumber), countsToStore(record.ranksLeft), spacedCodes(record.cards),
                  spacedCodes(table.dealer.cards), table.bank ? stored(*table.bank) : QVariant(), record.forcedActions,
                  hasPlan ? round.planKey : QString(""), hasPlan ? codeOf(record.cardsLeft) : QString("")});
    for (int seat = 0; seat < std::ssize(table.seats); ++seat) {
        writeSeat(database, round.id, record, seat);
    }
    return true;
}

qint64 lastRoundId(Database& database) {
    return database.number("SELECT max(id) FROM rounds");
}

std::vector<PastRound> readRounds(Database& database, qint64 first, qint64 last) {
    std::vector<PastRound> rounds;
    std::map<qint64, Rules> ruleSets;
    for (const Row& row :
         database.run("SELECT rounds.id, game_id, number, settled_at, rule_set_id, shoe_number, "
                      "ranks_left, cards, dealer_cards, bank, practice, forced_actions, plan, cards_left FROM rounds "
                      "CROSS JOIN games ON games.id = game_id WHERE rounds.id BETWEEN ? AND ? ORDER BY rounds.id",
                      {first, last})) {
        const qint64 ruleSet = row[4].toLongLong();
        if (!ruleSets.contains(ruleSet)) {
            const auto text = database.firstRow("SELECT rules FROM rule_sets WHERE id = ?", {ruleSet});
            ruleSets[ruleSet] = storedRules(text.value_or(Row()).value(0).toString());
        }
        rounds.push_back(roundFrom(row, ruleSets[ruleSet]));
    }
    requireWhole(std::ssize(rounds) == std::max<qint64>(0, last - first + 1));
    addPlans(database, rounds);

    const auto recordOf = [&](const Row& row) -> RoundRecord& {
        const qint64 index = row[0].toLongLong() - first;
        requireWhole(index >= 0 && index < std::ssize(rounds));
        return rounds[index].record;
    };
    for (const Row& row : database.run(
             "SELECT round_id, spot, name, bet, actions, insurance, net, seats.bankroll, seat, side_bets FROM seats "
             "LEFT JOIN players ON players.id = player_id WHERE round_id BETWEEN ? AND ? "
             "ORDER BY round_id, seat",
             {first, last})) {
        addSeat(recordOf(row), row);
    }
    for (const Row& row :
         database.run("SELECT round_id, seat, cards, bet, doubled, outcome, net, opening, free_stakes FROM hands "
                      "WHERE round_id BETWEEN ? AND ? ORDER BY round_id, seat, hand",
                      {first, last})) {
        addHand(recordOf(row), row);
    }
    for (PastRound& round : rounds) {
        completeHands(round.record);
        requireWhole(addsUp(round.record));
    }
    return rounds;
}

void forEachPageOfRounds(Database& database, const RoundsTaker& take) {
    const qint64 last = lastRoundId(database);
    for (qint64 first = 1; first <= last; first += roundsInAPage) {
        if (!take(readRounds(database, first, std::min(last, first + roundsInAPage - 1)))) {
            return;
        }
    }
}

} // namespace holecard
