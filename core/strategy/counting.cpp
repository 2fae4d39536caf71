#include "strategy/counting.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace holecard {
namespace {

int sumOver(const Tags& tags, const KindCounts& cards) {
    return std::inner_product(cards.begin(), cards.end(), tags.halves.begin(), 0);
}

int cardsInAStep(Judging judging) {
    switch (judging) {
    case Judging::Whole: return cardsInDeck;
    case Judging::Half: return cardsInDeck / 2;
    case Judging::Quarter: return cardsInDeck / 4;
    case Judging::Exact: break;
    }
    return 1;
}

/// `by` is above 0. A half is rounded away from 0.
int divide(int number, int by, Rounding rounding) {
    switch (rounding) {
    case Rounding::Floor: return (number / by) - (number % by < 0 ? 1 : 0);
    case Rounding::Round: return ((2 * number) + (number < 0 ? -by : by)) / (2 * by);
    case Rounding::Truncate: break;
    }
    return number / by;
}

int pivotOf(const CountingMethod& method, const Stock& stock) {
    if (method.start) {
        return (2 * *method.start) + sumOver(method.tags, Unseen::fullShoe(stock).counts);
    }
    // As their books have it: Red 7 starts from -2 for each deck, and KO from 4 less 4 for each deck.
    return method.tags.redSevens != 0 ? 0 : method.tags.imbalance();
}

} // namespace

int Tags::of(Card card) const {
    const int forItsColour = isRed(card) ? redSevens : -redSevens;
    return halves[kindOf(card.rank)] + (card.rank == Rank::Seven ? forItsColour : 0);
}

int Tags::imbalance() const {
    return sumOver(*this, kindsInDeck);
}

std::optional<TagsFault> checkTags(const Tags& tags) {
    const auto [lowest, highest] = std::ranges::minmax(tags.halves);
    if (lowest < -2 * largestTag || highest > 2 * largestTag) {
        return TagsFault::TooLarge;
    }
    if (lowest == highest) {
        return TagsFault::AllAlike;
    }
    if (std::abs(tags.imbalance()) > 2 * largestImbalance) {
        return TagsFault::FarFromBalanced;
    }
    // Bets rise with the count, so it must rise with Hi-Lo's.
    KindCounts agreement = countingSystems.front().tags.halves;
    agreement[tenKind] *= kindsInDeck[tenKind] / kindsInDeck[aceKind];
    return sumOver(tags, agreement) <= 0 ? std::optional(TagsFault::Backwards) : std::nullopt;
}

CountingMethod CountingMethod::withTags(const Tags& others) const {
    return others == tags ? *this : CountingMethod{.tags = others, .judging = judging, .rounding = rounding};
}

CountingMethod CountingMethod::byEye() const {
    CountingMethod method = *this;
    method.judging = judging == Judging::Exact ? Judging::Half : judging;
    return method;
}

Counter::Counter(const CountingMethod& method, const Stock& stock)
    : m_method(method), m_stock(stock), m_imbalance(method.tags.imbalance()), m_pivot(pivotOf(method, stock)) {}

int Counter::runningCount(const Unseen& unseen) const {
    return m_stock.decks ? m_pivot - sumOver(m_method.tags, unseen.counts) : 0;
}

int Counter::judged(int cardsUnseen) const {
    const int step = cardsInAStep(m_method.judging);
    return step == 1 ? std::max(1, cardsUnseen) : step * std::max(1, divide(cardsUnseen, step, Rounding::Round));
}

int Counter::count(int running, int cardsUnseen) const {
    if (!m_stock.decks) {
        return 0;
    }
    const int cards = judged(cardsUnseen);
    // The imbalance is added so that a fresh shoe has a true count of 0 in any system.
    const int count =
        m_imbalance == 0 || m_method.alwaysDivides
            ? divide(((running - m_pivot) * cardsInDeck) + (m_imbalance * cards), 2 * cards, m_method.rounding)
            : divide(running, 2, m_method.rounding);
    return std::clamp(count, -largestCount, largestCount);
}

int Counter::countForBets(int running, int cardsUnseen, int acesSeen) const {
    if (m_method.countsAcesAside) {
        const int acesLeft = (m_stock.copiesOf(Rank::Ace) * suitCount) - acesSeen;
        const int usual = divide(judged(cardsUnseen) * suitCount, sizeOf(m_stock.deck), Rounding::Round);
        running += m_method.weightOfAnAce() * (acesLeft - usual);
    }
    return count(running, cardsUnseen);
}

CountReading Counter::read(const ShoeView& shoe) const {
    const Unseen unseen = Unseen::ofRanks(shoe.unseen, m_stock.deck);
    int running = runningCount(unseen);
    for (const Suit suit : {Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs}) {
        const Card seven{.rank = Rank::Seven, .suit = suit};
        running -= shoe.unseenCards[seven] * (m_method.tags.of(seven) - m_method.tags.halves[kindOf(Rank::Seven)]);
    }
    const int acesSeen = (m_stock.copiesOf(Rank::Ace) * suitCount) - unseen.counts[aceKind];
    return {.running = running,
            .acesSeen = acesSeen,
            .decksLeft = static_cast<double>(judged(unseen.size())) / cardsInDeck,
            .forPlays = count(running, unseen.size()),
            .forBets = countForBets(running, unseen.size(), acesSeen)};
}

} // namespace holecard
