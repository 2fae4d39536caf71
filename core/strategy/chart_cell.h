#pragma once

#include "game/table_view.h"
#include "odds/unseen.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace holecard {

// Where a hand is looked up.

/// A `Long` hand is one card short of a Charlie.
enum class ChartPart : std::uint8_t { Hard, Soft, Pairs, Long };
inline constexpr std::array allChartParts{ChartPart::Hard, ChartPart::Soft, ChartPart::Pairs, ChartPart::Long};

/// Any page but the main one is for hands that some rules set apart. `Swap` has what two cards are worth.
enum class ChartPage : std::uint8_t {
    Main,
    ThreeCards,
    FourCards,
    FiveCards,
    SixCards,
    MixedSuits,
    OneSuit,
    Spades,
    Free,
    Doubled,
    Redoubled,
    LastDouble,
    /// Doubled once, with half of the stake the house's, or all of it.
    HalfFree,
    AllFree,
    Swap
};
inline constexpr std::array exceptionPages{
    ChartPage::ThreeCards, ChartPage::FourCards, ChartPage::FiveCards, ChartPage::SixCards, ChartPage::MixedSuits,
    ChartPage::OneSuit,    ChartPage::Spades,    ChartPage::Free,      ChartPage::Doubled,  ChartPage::Redoubled,
    ChartPage::LastDouble, ChartPage::HalfFree,  ChartPage::AllFree};

constexpr bool isForSuits(ChartPage page) {
    return page >= ChartPage::MixedSuits && page <= ChartPage::Spades;
}

constexpr bool isForDoubled(ChartPage page) {
    return page >= ChartPage::Doubled && page <= ChartPage::AllFree;
}

/// The first row of the long hands, which stands for all that cannot bust.
inline constexpr int highestSafeTotal = 11;

struct ChartRow {
    ChartPart part = ChartPart::Hard;
    /// The total, or for a pair the points of one card, with an ace as 1.
    int number = 0;
    ChartPage page = ChartPage::Main;

    friend constexpr auto operator<=>(const ChartRow&, const ChartRow&) = default;
};

/// On the page for swaps, it stands apart from the 21 that a swap makes.
inline constexpr ChartRow blackjackRow{.part = ChartPart::Soft, .number = bestTotal + 1, .page = ChartPage::Swap};
/// Stands for the question whether to swap, which takes four rows to answer.
inline constexpr ChartRow swapRow{.page = ChartPage::Swap};

/// The kind of the up card or, where both of the dealer's cards are shown, one of the numbers below for their total.
using ChartColumn = std::size_t;

constexpr ChartColumn columnOfTotal(Total total) {
    return static_cast<ChartColumn>(total.value) + (total.soft ? 200 : 100);
}

/// None for an up card.
constexpr std::optional<Total> totalOfColumn(ChartColumn column) {
    return column < kindCount ? std::nullopt
                              : std::optional(Total{.value = static_cast<int>(column % 100), .soft = column >= 200});
}

/// The order that charts are printed in: 2 to 10, and then the ace.
inline constexpr std::array<CardKind, kindCount> kindsInChartOrder{1, 2, 3, 4, 5, 6, 7, 8, tenKind, aceKind};
/// In that order, or else the hard totals and then the soft ones.
std::vector<ChartColumn> chartColumnsOf(const Rules& rules);
ChartColumn chartColumnOf(std::span<const Card> dealers, const Rules& rules);
bool isChartColumn(ChartColumn column);

struct ChartCell {
    ChartRow row;
    ChartColumn up = aceKind;

    friend constexpr auto operator<=>(const ChartCell&, const ChartCell&) = default;
};

/// Whether the number of cards in a hand can change its play, short of a Charlie.
bool goesByCards(const Rules& rules);
/// Of a hand whose ranks and suits do not matter.
ChartRow chartRowOf(Total total, int cards, const Rules& rules, Stake stake = {});
ChartRow chartRowOf(std::span<const Card> hand, const Rules& rules, Stake stake = {});
ChartRow swapRowOf(std::span<const Card> hand, const Rules& rules, bool swapped);
ChartCell chartCellOf(std::span<const Card> hand, std::span<const Card> dealers, const Rules& rules, Stake stake = {});

} // namespace holecard
