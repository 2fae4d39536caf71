#include "store/history.h"

#include "cards/shoe.h"
#include "store/saved_game_rows.h"

namespace holecard {

qint64 History::currentGame() const {
    // With no game yet, a scope that holds nothing.
    const qint64 game = m_database->number("SELECT game_id FROM current_game");
    return game == allTime ? -1 : game;
}

qint64 History::finishedShoeCount() const {
    const qint64 inUse = m_database->number("SELECT shoes.id FROM current_game CROSS JOIN shoes "
                                            "ON shoes.game_id = current_game.game_id AND number = shoe_number");
    return inUse > 0 ? inUse - 1 : m_database->number("SELECT max(id) FROM shoes");
}

FinishedShoe History::finishedShoe(qint64 number) const {
    const auto row = m_database->firstRow("SELECT first_round, last_round, seed, top_cards FROM shoes "
                                          "JOIN games ON games.id = game_id WHERE shoes.id = ?",
                                          {number});
    if (!row || number > finishedShoeCount()) {
        return {};
    }
    FinishedShoe finished{.rounds = rounds(row->at(0).toLongLong(), row->at(1).toLongLong())};
    requireWhole(!finished.rounds.empty());
    const RoundRecord& last = finished.rounds.back().record;
    // After damage, the seed or the shoe's last rounds may be gone.
    const bool gapFollows =
        m_database->number("SELECT number > ? + 1 FROM rounds WHERE id = ? + 1 AND game_id = ?",
                           {qint64{last.table.roundsSettled}, row->at(1), finished.rounds.back().game}) != 0;
    if (gapFollows || row->at(2).toString() == lostSeed) {
        return finished;
    }
    const Stock stock = stockOf(last.table.rules);
    const auto topCards = last.shoeNumber == 0 ? storedCardRequests(row->at(3).toString()) : std::vector<CardRequest>();
    requireWhole(stock.decks && !firstMissingCard(topCards, stock));

    const std::size_t drawn = stock.size() - ShoeTracker(last).cardsLeft() + last.cards.size();
    Shoe shoe(QByteArray::fromHex(row->at(2).toByteArray()).toStdString(), stock, topCards,
              {.number = last.shoeNumber, .drawn = drawn});
    while (shoe.cardsLeft() > 0) {
        finished.undealt.push_back(shoe.draw());
    }
    return finished;
}

std::optional<Money> History::bankrollOf(const QString& name) const {
    const auto row = m_database->firstRow("SELECT bankroll FROM players WHERE name = ? AND bankroll NOT NULL", {name});
    return row ? std::optional(Money::cents(row->at(0).toLongLong())) : std::nullopt;
}

} // namespace holecard
