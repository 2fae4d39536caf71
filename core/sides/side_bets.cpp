#include "sides/side_bets.h"

#include <numeric>

namespace holecard {

std::vector<SideBet> allSideBets() {
    std::vector<SideBet> bets;
    while (bets.size() < sideBetRules.size()) {
        bets.push_back(static_cast<SideBet>(bets.size()));
    }
    return bets;
}

std::optional<SideBet> sideBetNamed(std::string_view key) {
    const auto index = std::ranges::find(sideBetRules, key, &SideBetRule::key) - sideBetRules.begin();
    return index < std::ssize(sideBetRules) ? std::optional(static_cast<SideBet>(index)) : std::nullopt;
}

int tenthsWonBy(const Hits& hits, const PayList& pays) {
    constexpr int lost = -10;
    return hits == Hits() ? lost : std::inner_product(hits.begin(), hits.end(), pays.begin(), 0);
}

std::span<const DealerFinish> allFinishes() {
    static const std::vector<DealerFinish> finishes = [] {
        std::vector<DealerFinish> all{{.blackjack = true}, {}};
        for (int cards = 3; cards <= longestFinish; ++cards) {
            all.push_back({.cards = cards, .bust = true});
        }
        return all;
    }();
    return finishes;
}

std::optional<Hits> certainHits(SideBet bet, SideCards cards, std::span<const DealerFinish> finishes) {
    std::optional<Hits> certain;
    for (const DealerFinish finish : finishes) {
        cards.dealer = finish;
        const Hits hits = ruleOf(bet).hitsFor(cards);
        if (certain && *certain != hits) {
            return std::nullopt;
        }
        certain = hits;
    }
    return certain;
}

} // namespace holecard
