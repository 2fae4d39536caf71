#pragma once

#include "game/table_view.h"
#include "odds/action_values.h"
#include "odds/dealer.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace holecard {

/// All that is public about one decision.
struct Situation {
    Rules rules;
    std::vector<Card> hand;
    Card up;
    Unseen unseen;
    /// More than 1 after a split.
    int handsInSeat = 1;
};

enum class SituationFault : std::uint8_t {
    ShortHand,
    Bust,
    PastCharlie,
    NegativeCount,
    TooManyOfAKind,
    CountsOfInfiniteDecks,
    TooFewCards,
    CertainBlackjack,
};

struct SituationProblem {
    SituationFault fault = SituationFault::ShortHand;
    /// For the faults that are one kind's.
    CardKind kind = aceKind;
};

/// For a situation that somebody has typed. One from a table needs no check, however short its shoe.
std::optional<SituationProblem> checkSituation(const Situation& situation);

/// A full shoe, less the hand and the up card.
Unseen unseenOffTheTop(const Rules& rules, std::span<const Card> hand, Card up);

/// Where the dealer peeks, all is given that the peek found no blackjack.
struct Analysis {
    ActionValues values;
    DealerOdds dealer;
    /// That one more card busts the hand.
    double bustChance = 0;
};

Analysis analyse(const Situation& situation);

/// What `Insure` and `Decline` add to the hand's own value. Even money comes to the same.
ActionValues valuesOfInsurance(const Unseen& unseen);

} // namespace holecard
