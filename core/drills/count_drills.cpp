#include "drills/count_drills.h"

#include <algorithm>
#include <utility>

namespace holecard {

Countdown::Countdown(const Tags& tags, int decks, const Dice& dice) {
    constexpr int leftOut = 4;
    for (int position = 0; position < decks * cardsInDeck; ++position) {
        cards.push_back(cardOfNewDeck(position % cardsInDeck));
        std::swap(cards.back(), cards[dice(position + 1)]);
    }
    setAside.assign(cards.end() - leftOut, cards.end());
    cards.resize(cards.size() - leftOut);
    for (const Card card : cards) {
        runningCount += tags.of(card);
        aces += card.rank == Rank::Ace ? 1 : 0;
    }
}

TrayQuestion::TrayQuestion(const CountingMethod& method, int decks, const Repetition& repetition, const Dice& dice)
    : judging(method.byEye().judging) {
    const Counter counter(method.byEye(), {.decks = decks});
    const int size = decks * cardsInDeck;
    const int step = counter.judged(1);
    std::vector<std::string> keys;
    for (int left = step; left < size || keys.empty(); left += step) {
        keys.push_back(std::to_string(left) + '/' + std::to_string(size));
    }
    const std::size_t position = repetition.next(keys, dice);
    key = keys[position];

    const int judged = step * static_cast<int>(position + 1);
    const int leeway = step / 6;
    const int left = std::min(size, judged - leeway + dice((2 * leeway) + 1));
    discards = size - left;
    decksLeft = static_cast<double>(judged) / cardsInDeck;
    const int reach = 4 + (4 * judged / cardsInDeck);
    const int usual = (counter.pivot() - (method.tags.imbalance() * judged / cardsInDeck)) / 2;
    runningCount = 2 * (usual + dice((3 * reach / 2) + 1) - (reach / 2));
    if (method.hasTrueCount()) {
        trueCount = counter.count(runningCount, left);
    }
}

} // namespace holecard
