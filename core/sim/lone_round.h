#pragma once

#include "sim/fast_shoe.h"
#include "sim/round_tables.h"
#include <array>
#include <vector>

namespace holecard {

/// A round cannot begin until the last has told where it ended. Rounds from several shoes can overlap.
inline constexpr std::size_t shoesAtOnce = 8;

template <typename Value>
using ForEachShoe = std::array<Value, shoesAtOnce>;

/// A shortcut for the commonest round of all: one seat with no count, no split, no long hand and nothing that depends
/// on suits. It takes the cards two at a time, which makes a round of one hand five lookups and no branch.
class LoneRound {
public:
    /// A card and the one after it, as two digits.
    using Pair = std::uint8_t;

    struct Played {
        int net = 0;
        /// 0 for a round that it cannot play.
        std::size_t cardsTaken = 0;
    };

    LoneRound(const Rules& rules, const DealerTables& dealer, const PlayerTables& player);

    [[nodiscard]] bool swaps() const { return !m_swapOpenings.empty(); }

    /// One for each card up to `end`, and as many more as a round that starts before it may read.
    static void pairUp(const LaidOutShoe& shoe, std::size_t end, std::vector<Pair>& pairs);

    /// Each lookup waits for the last, so it takes every step for all the shoes side by side.
    template <std::size_t hands>
    [[nodiscard]] ForEachShoe<Played> play(const ForEachShoe<const Pair*>& pairs) const {
        const auto forEachShoe = [](auto step) {
            for (std::size_t shoe = 0; shoe < shoesAtOnce; ++shoe) {
                step(shoe);
            }
        };
        ForEachShoe<Rows<hands>> at;
        ForEachShoe<const Pair*> next{};
        forEachShoe([&](std::size_t shoe) {
            at[shoe] = openingAt<hands>(pairs[shoe]);
            next[shoe] = pairs[shoe] + (2 * hands) + 1 + m_holeCards;
        });
        for (std::size_t hand = 0; hand < hands; ++hand) {
            for (const std::size_t drawn : {0, 2}) {
                forEachShoe([&](std::size_t shoe) {
                    at[shoe].hand[hand] = m_hands[at[shoe].hand[hand]].after[next[shoe][drawn]];
                });
            }
            forEachShoe([&](std::size_t shoe) { next[shoe] += m_hands[at[shoe].hand[hand]].cardsDrawn; });
        }
        // Without a hole card, the dealer's first draw is the second card.
        for (const std::size_t drawn : {0, 2}) {
            forEachShoe(
                [&](std::size_t shoe) { at[shoe].dealer = m_dealers[at[shoe].dealer].after[next[shoe][drawn]]; });
        }
        ForEachShoe<Played> played;
        forEachShoe([&](std::size_t shoe) { played[shoe] = settle(at[shoe]); });
        return played;
    }

private:
    static constexpr std::size_t pairCount = kindCount * kindCount;

    template <std::size_t hands>
    struct Rows {
        std::array<std::uint16_t, hands> hand{};
        std::uint16_t dealer = 0;
    };

    /// Against one pair of the dealer's cards: each hand as it was dealt, and after a swap.
    struct SwapOpenings {
        struct Hand {
            int worth = 0;
            std::uint16_t row = 0;
        };
        std::array<ByTwoCards<Hand>, 2> hands{};
        std::uint16_t dealer = 0;
    };

    /// One of a `DrawTable`'s states. Each mask is all ones, or 0.
    struct alignas(256) Row {
        std::array<std::uint16_t, pairCount> after{};
        std::uint16_t ending = 0;
        std::uint16_t cardsDrawn = 0;
        std::uint16_t maskOfDealersDraws = 0;
        std::uint16_t maskIfStopped = 0;
    };

    static std::vector<Row> rowsOf(const DrawTable& draws);

    template <std::size_t hands>
    [[nodiscard]] Rows<hands> openingAt(const Pair* pairs) const {
        if constexpr (hands == 1) {
            return m_openings[(pairs[0] * pairCount) + pairs[2]];
        } else {
            const auto card = [pairs](std::size_t place) -> std::size_t { return pairs[place] / kindCount; };
            const SwapOpenings& against = m_swapOpenings[(card(2) * kindCount) + card(5)];
            const auto& [kept, changed] = against.hands;
            const std::size_t swapped = changed[card(0)][card(4)].worth + changed[card(1)][card(3)].worth >
                                                kept[card(0)][card(3)].worth + kept[card(1)][card(4)].worth
                                            ? 1
                                            : 0;
            return {.hand = {against.hands[swapped][card(0)][card(3 + swapped)].row,
                             against.hands[swapped][card(1)][card(4 - swapped)].row},
                    .dealer = against.dealer};
        }
    }

    template <std::size_t hands>
    [[nodiscard]] Played settle(const Rows<hands>& rows) const {
        const Row& dealer = m_dealers[rows.dealer];
        Played played{.cardsTaken = (2 * hands) + 2};
        std::size_t maskOfDealersDraws = 0;
        std::size_t maskIfStopped = dealer.maskIfStopped;
        for (const std::uint16_t row : rows.hand) {
            const Row& hand = m_hands[row];
            played.net += m_nets[hand.ending][dealer.ending];
            played.cardsTaken += hand.cardsDrawn;
            maskOfDealersDraws |= hand.maskOfDealersDraws;
            maskIfStopped &= hand.maskIfStopped;
        }
        played.cardsTaken = (played.cardsTaken + (dealer.cardsDrawn & maskOfDealersDraws)) & maskIfStopped;
        return played;
    }

    std::size_t m_holeCards;
    /// One of these two is filled: by the first four cards, or by the dealer's two.
    std::vector<Rows<1>> m_openings;
    std::vector<SwapOpenings> m_swapOpenings;
    std::vector<Row> m_hands;
    std::vector<Row> m_dealers;
    decltype(PlayerTables::nets) m_nets;
};

} // namespace holecard
