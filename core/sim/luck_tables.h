#pragma once

#include "sim/round_tables.h"

#include <optional>
#include <vector>

namespace holecard {

/// What a round is roughly worth after each kind of card, in tenths. It is padded to whole vector registers.
using WorthRow = std::array<float, 12>;
/// A place in the padding, of which no card is ever left. To stand for none, it spares a branch that cannot be
/// foreseen.
inline constexpr CardKind noKind = kindCount;

/// The worth of every state of a round, as if each card came at the same chances. A wrong one costs precision, and
/// never shifts a mean.
struct LuckTables {
    LuckTables(const Rules& rules, const DealerTables& dealer, const PlayerTables& player, const PlayTables& plays,
               const KindChances& chances);

    /// By up card: what a hole card is known not to be once the round goes on, or `noKind`.
    std::array<CardKind, kindCount> ruledOut{};
    /// For each card of the deal, by all those before it as digits: the dealer's shown cards, and then each hand's two.
    std::vector<std::vector<WorthRow>> deal;
    /// By all of those digits: what a blackjack at the peek is worth, over playing on.
    std::vector<float> peekSwings;
    /// By column and `RoundTrace::drawnTo`. A kind that is ruled out has 0, and the rest are relative to it.
    std::vector<std::vector<WorthRow>> draws;
    /// By a hand's ending and the up card. A kind that is ruled out has 0.
    std::vector<std::array<WorthRow, kindCount>> holes;
    /// By a hand's ending and the dealer's row.
    std::vector<std::vector<WorthRow>> dealersDraws;
};

} // namespace holecard
