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

} // namespace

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

Counter::Counter(const CountingMethod& method, std::optional<int> decks)
    : m_method(method), m_decks(decks), m_imbalance(method.tags.imbalance()) {}

int Counter::runningCount(const Unseen& unseen) const {
    return m_decks ? m_imbalance - sumOver(m_method.tags, unseen.counts) : 0;
}

int Counter::judged(int cardsUnseen) const {
    const int step = cardsInAStep(m_method.judging);
    return step == 1 ? std::max(1, cardsUnseen) : step * std::max(1, divide(cardsUnseen, step, Rounding::Round));
}

int Counter::count(int running, int cardsUnseen) const {
    if (!m_decks) {
        return 0;
    }
    const int count = m_imbalance != 0 ? divide(running, 2, m_method.rounding)
                                       : divide(running * (cardsInDeck / 2), judged(cardsUnseen), m_method.rounding);
    return std::clamp(count, -largestCount, largestCount);
}

} // namespace holecard
