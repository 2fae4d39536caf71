#include "odds/chance.h"

#include "game/legality.h"
#include "game/settlement.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace holecard {
namespace {

constexpr int tenPoints = pointsOf(Rank::Ten);
constexpr double normalDeviations = 1.96;

/// Indexed by points, with nothing at 0.
using PointCounts = std::array<int, tenPoints + 1>;

PointCounts byPoints(const RankCounts& ranks) {
    PointCounts counts{};
    for (int rank = 0; rank < rankCount; ++rank) {
        counts.at(pointsOf(static_cast<Rank>(rank))) += ranks.at(rank);
    }
    return counts;
}

class DealersDraws {
public:
    DealersDraws(const Rules& rules, const RankCounts& unseen)
        : m_rules(rules), m_counts(byPoints(unseen)), m_taken(rules.decks ? 1 : 0) {}

    /// From a hand of so many points, with every ace as 1. The next card is known not to be worth `ruledOut`.
    double bustChance(int points, bool hasAce, int ruledOut = 0) {
        const Total total = totalOf(points, hasAce && m_rules.softAces);
        if (!dealerMustDraw(m_rules, total)) {
            return total.isBust() ? 1 : 0;
        }
        double busts = 0;
        int cards = 0;
        for (int next = 1; next <= tenPoints; ++next) {
            const int copies = next == ruledOut ? 0 : m_counts[next];
            if (copies > 0) {
                m_counts[next] -= m_taken;
                busts += copies * bustChance(points + next, hasAce || next == 1);
                m_counts[next] += m_taken;
                cards += copies;
            }
        }
        return cards > 0 ? busts / cards : 0;
    }

private:
    Rules m_rules;
    PointCounts m_counts;
    int m_taken;
};

std::size_t seatsPlaying(const TableView& table) {
    return std::ranges::count_if(table.seats, [](const SeatView& seat) { return !seat.hands.empty(); });
}

void addBlackjacks(Frequency& frequency, const RoundRecord& record) {
    const ShoeTracker shoe(record);
    const Rules& rules = record.table.rules;
    const double cards = shoe.cardsUnseen();
    if (!hasBlackjacks(rules) ||
        shoe.cardsLeft() <= 2 * handsDealt(rules) * static_cast<int>(seatsPlaying(record.table))) {
        return;
    }
    const PointCounts counts = byPoints(shoe.ranksLeft());
    const double chance = 2.0 * counts[1] * counts[tenPoints] / (cards * (rules.decks ? cards - 1 : cards));
    // From the cards as they left the shoe, since a swap changes the hands.
    const std::size_t hands = seatsPlaying(record.table) * handsDealt(rules);
    for (std::size_t hand = 0; hand < hands && hands + 1 + hand < record.cards.size(); ++hand) {
        frequency.add(isBlackjack(rules, std::array{record.cards[hand], record.cards[hands + 1 + hand]}), chance);
    }
}

void addDealersHand(Frequency& frequency, const RoundRecord& record) {
    // With fewer cards left the shoe might run out under the dealer, which the odds here leave out.
    constexpr int enoughCards = 10;
    const TableView& table = record.table;
    const Rules& rules = table.rules;
    const bool isExposed = rules.holeCard == HoleCard::Exposed;
    if (!anyoneWaitsForDealer(rules, table.seats) || (blackjackEndsRound(rules) && table.dealer.blackjack) ||
        table.dealer.cards.size() < 2) {
        return;
    }
    const bool hasHoleCard = rules.holeCard != HoleCard::None;
    const std::size_t drawnLast = std::min(record.cards.size(), table.dealer.cards.size() - (hasHoleCard ? 2 : 1));
    const std::span drawnBefore = std::span(record.cards).first(record.cards.size() - drawnLast);
    ShoeTracker shoe(record);
    if (rules.decks && shoe.cardsLeft() - std::ssize(drawnBefore) < enoughCards) {
        return;
    }
    for (const Card card : drawnBefore) {
        shoe.remove(card);
    }
    RankCounts unseen = shoe.ranksLeft();
    if (hasHoleCard && !isExposed && rules.decks) {
        ++unseen.at(static_cast<std::size_t>(table.dealer.cards[1].rank));
    }
    const std::span shown = std::span(table.dealer.cards).first(2);
    frequency.add(
        table.dealer.total.isBust(),
        isExposed ? DealersDraws(rules, unseen)
                        .bustChance(totalOf(shown, false).value, std::ranges::count(shown, Rank::Ace, &Card::rank) > 0)
                  : dealerBustChance(rules, shown.front().rank, unseen));
}

} // namespace

void Frequency::add(bool cameUp, double probability) {
    *this +=
        {.trials = 1, .observed = cameUp ? 1 : 0, .expected = probability, .variance = probability * (1 - probability)};
}

Frequency& Frequency::operator+=(const Frequency& other) {
    trials += other.trials;
    observed += other.observed;
    expected += other.expected;
    variance += other.variance;
    return *this;
}

std::int64_t Frequency::lowestNormal() const {
    return std::max<std::int64_t>(0, std::llround(expected - (normalDeviations * std::sqrt(variance))));
}

std::int64_t Frequency::highestNormal() const {
    return std::min<std::int64_t>(trials, std::llround(expected + (normalDeviations * std::sqrt(variance))));
}

void Frequencies::add(const RoundRecord& record) {
    ShoeTracker shoe(record);
    for (const Card card : record.cards) {
        const double cards = shoe.cardsUnseen();
        for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
            ranks[rank].add(static_cast<std::size_t>(card.rank) == rank, shoe.ranksLeft()[rank] / cards);
        }
        shoe.remove(card);
    }
    addBlackjacks(blackjacks, record);
    addDealersHand(dealerBusts, record);
}

Frequencies& Frequencies::operator+=(const Frequencies& other) {
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
        ranks[rank] += other.ranks[rank];
    }
    blackjacks += other.blackjacks;
    dealerBusts += other.dealerBusts;
    return *this;
}

double dealerBustChance(const Rules& rules, Rank upCard, const RankCounts& unseen) {
    const int points = pointsOf(upCard);
    const bool peeked = peeksUnder(rules, upCard);
    return DealersDraws(rules, unseen).bustChance(points, points == 1, peeked ? tenPoints + 1 - points : 0);
}

} // namespace holecard
