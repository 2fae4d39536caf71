#include "practice/practice_game.h"

#include "game/betting.h"

#include <algorithm>

namespace holecard {
namespace {

std::vector<PlayerSetup> freshPlayers(const PracticeSetup& setup, int hands, Money chips) {
    std::vector<PlayerSetup> players;
    for (const QString& name : setup.others.mid(0, mostSeats - hands)) {
        players.push_back({.name = name, .bankroll = chips, .computer = true});
    }
    players.push_back({.name = setup.person, .bankroll = chips, .seats = hands});
    return players;
}

std::vector<PlayerSetup> playersOf(const Stretch& stretch, const PracticeSetup& setup, Money chips) {
    std::vector<PlayerSetup> players;
    qsizetype others = 0;
    for (const Stretch::Seat& seat : stretch.seats) {
        if (seat.isOwn && !players.empty() && !players.back().computer) {
            ++players.back().seats;
        } else {
            players.push_back({.name = seat.isOwn ? setup.person : setup.others.value(others++),
                               .bankroll = chips,
                               .spot = seat.spot,
                               .computer = !seat.isOwn});
        }
    }
    return players;
}

std::vector<CardRequest> cardsSeenBefore(const Stretch& stretch, const Stock& stock) {
    std::vector<CardRequest> cards;
    for (int position = 0; position < cardsInDeck; ++position) {
        const Card card = cardOfNewDeck(position);
        cards.insert(cards.end(), std::max(0, stock.copiesOf(card.rank) - stretch.unseen[card]),
                     {.rank = card.rank, .suit = card.suit});
    }
    return cards;
}

/// Up to any that came from a refill.
void addCardsOf(const Stretch& stretch, std::vector<CardRequest>& cards) {
    CardCounts left = stretch.unseen;
    for (const Card card : stretch.cards) {
        if (left[card]-- == 0) {
            return;
        }
        cards.push_back({.rank = card.rank, .suit = card.suit});
    }
}

} // namespace

std::optional<Game> gameFor(const PracticeSetup& setup) {
    const Rules rules = withPlainBetting(setup.rules);
    const BetRamp ramp = setup.training.betsAt(rules);
    const Money chips = Money::chips(std::clamp<std::int64_t>(
        std::int64_t{500} * ramp.largestBet(), defaultBankroll.wholeChips(), largestStartingBankroll.wholeChips()));
    GameSetup game{.rules = rules,
                   .players = setup.again ? playersOf(*setup.again, setup, chips)
                                          : freshPlayers(setup, ramp.hands.most(), chips)};
    std::size_t seen = 0;
    if (setup.again) {
        game.topCards = cardsSeenBefore(*setup.again, stockOf(rules));
        seen = game.topCards.size();
        addCardsOf(*setup.again, game.topCards);
    }
    if (!rules.decks || checkSetup(game)) {
        return std::nullopt;
    }
    SavedGame saved = Game(game).takeJournalEntry().game;
    saved.shoe.drawn = stockOf(rules).burned + seen;
    const Counter counter(setup.training.method, stockOf(rules));
    RampStep opening = ramp.stepAt(counter.count(counter.start(), stockOf(rules).size()));
    std::vector<Money>& bets = saved.table.lastBets;
    for (std::size_t seat = 0; seat < bets.size(); ++seat) {
        const bool isOwn = !saved.table.playerAt(seat).computer;
        const int own = isOwn && opening.hands-- > 0 ? opening.bet : 0;
        bets[seat] = setup.again ? setup.again->seats.at(seat).bet : Money::chips(isOwn ? own : rules.minBet);
    }
    return Game::resumed(saved);
}

} // namespace holecard
