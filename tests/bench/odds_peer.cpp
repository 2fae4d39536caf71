#include "bench/odds_peer.h"

#ifdef HOLECARD_PEER
#include <blackjack.h>

#include <algorithm>
#include <memory>
#else
#include <stdexcept>
#endif

namespace holecard::test {

#ifdef HOLECARD_PEER

namespace {

class PeersRules : public BJRules {
public:
    /// Only pairs of so many points may be split, or any for none.
    explicit PeersRules(std::optional<int> pair)
        : BJRules(false, true, true, true, false, true, true, false, false), m_pair(pair) {}

    [[nodiscard]] int getResplit(int pair) const override {
        return m_pair.value_or(pair) == pair ? BJRules::getResplit(pair) : 1;
    }

private:
    std::optional<int> m_pair;
};

} // namespace

bool hasPeer() {
    return true;
}

double peersBestValue(const Situation& situation) {
    const int up = pointsOf(situation.up.rank);
    std::array<int, kindCount + 1> byPoints{};
    std::ranges::copy(situation.unseen.counts, byPoints.begin() + 1);
    ++byPoints.at(up);
    BJHand hand;
    for (const Card card : situation.hand) {
        ++byPoints.at(pointsOf(card.rank));
        hand.deal(pointsOf(card.rank));
    }
    const int pair = isPair(situation.hand) ? pointsOf(situation.hand.front().rank) : 0;
    PeersRules rules(pair);
    BJStrategy strategy;
    BJProgress progress;
    const auto player = std::make_unique<BJPlayer>(BJShoe(byPoints.data()), rules, strategy, progress);
    return std::max({player->getValueStand(hand, up), player->getValueHit(hand, up),
                     player->getValueDoubleDown(hand, up), pair > 0 ? player->getValueSplit(pair, up) : -1});
}

double peersValueOfSixDecks() {
    PeersRules rules(std::nullopt);
    BJStrategy strategy;
    BJProgress progress;
    return std::make_unique<BJPlayer>(BJShoe(6), rules, strategy, progress)->getValue();
}

#else

bool hasPeer() {
    return false;
}

double peersBestValue(const Situation& /*situation*/) {
    throw std::logic_error("built without the peer");
}

double peersValueOfSixDecks() {
    throw std::logic_error("built without the peer");
}

#endif

} // namespace holecard::test
