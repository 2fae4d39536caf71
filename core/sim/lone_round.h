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

/// A shortcut for the commonest round of all: one seat at a plain table, with no count, no split and no long hand.
/// It takes the cards two at a time, which makes a round five lookups and no branch.
class LoneRound {
public:
    /// A card and the one after it, as two digits.
    using Pair = std::uint8_t;

    struct Played {
        int net = 0;
        /// 0 for a round that it cannot play.
        std::size_t cardsTaken = 0;
    };

    LoneRound(const DealerTables& dealer, const PlayerTables& player, bool hasHoleCard);

    /// One for each card up to `end`, and as many more as a round that starts before it may read.
    static void pairUp(const LaidOutShoe& shoe, std::size_t end, std::vector<Pair>& pairs);

    /// Each lookup waits for the last, so it takes every step for all the shoes side by side.
    [[nodiscard]] ForEachShoe<Played> play(const ForEachShoe<const Pair*>& pairs) const {
        const auto forEachShoe = [](auto step) {
            for (std::size_t shoe = 0; shoe < shoesAtOnce; ++shoe) {
                step(shoe);
            }
        };
        ForEachShoe<Rows> at;
        ForEachShoe<const Pair*> next{};
        forEachShoe([&](std::size_t shoe) { at[shoe] = m_openings[(pairs[shoe][0] * pairCount) + pairs[shoe][2]]; });
        for (const std::size_t drawn : {0, 2}) {
            forEachShoe([&](std::size_t shoe) {
                at[shoe].hand = m_hands[at[shoe].hand].after[pairs[shoe][3 + m_holeCards + drawn]];
            });
        }
        forEachShoe(
            [&](std::size_t shoe) { next[shoe] = pairs[shoe] + 3 + m_holeCards + m_hands[at[shoe].hand].cardsDrawn; });
        // Without a hole card, the dealer's first draw is the second card.
        for (const std::size_t drawn : {0, 2}) {
            forEachShoe(
                [&](std::size_t shoe) { at[shoe].dealer = m_dealers[at[shoe].dealer].after[next[shoe][drawn]]; });
        }
        ForEachShoe<Played> played;
        forEachShoe([&](std::size_t shoe) {
            const Row& hand = m_hands[at[shoe].hand];
            const Row& dealer = m_dealers[at[shoe].dealer];
            const std::size_t taken = 4 + hand.cardsDrawn + (dealer.cardsDrawn & hand.maskOfDealersDraws);
            played[shoe] = {.net = m_nets[hand.ending][dealer.ending],
                            .cardsTaken = taken & hand.maskIfStopped & dealer.maskIfStopped};
        });
        return played;
    }

private:
    static constexpr std::size_t pairCount = kindCount * kindCount;

    struct Rows {
        std::uint16_t hand = 0;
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

    std::size_t m_holeCards;
    std::vector<Rows> m_openings;
    std::vector<Row> m_hands;
    std::vector<Row> m_dealers;
    decltype(PlayerTables::nets) m_nets;
};

} // namespace holecard
