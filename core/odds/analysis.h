#pragma once

#include "game/table_view.h"
#include "odds/action_values.h"
#include "odds/dealer.h"
#include "odds/hand_solver.h"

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
    /// The dealer's second card, at a table that shows it.
    std::optional<Card> exposed;
    Stake stake;
    /// As in `Holding`.
    bool hasOpeningBet = true;
    bool swapped = false;
    /// The unseen cards by suit, or all 0 for even suits. None if the hand's own suits are not known.
    std::optional<CardCounts> suits;

    [[nodiscard]] std::vector<Card> dealersCards() const {
        return exposed ? std::vector{up, *exposed} : std::vector{up};
    }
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

/// A full shoe, less the hand and the dealer's cards.
Unseen unseenOffTheTop(const Rules& rules, std::span<const Card> hand, std::span<const Card> dealers);

/// Where the dealer peeks, all is given that the peek found no blackjack.
struct Analysis {
    ActionValues values;
    DealerOdds dealer;
    /// That one more card busts the hand.
    double bustChance = 0;
    /// Those of `Surrender` and `Decline`, where the hand is asked before the peek. They are not given its result.
    std::optional<ActionValues> beforeThePeek;
};

Analysis analyse(const Situation& situation);

/// Of `Keep` and `Swap`, for the situation's hand together with the other one.
ActionValues valuesOfSwap(Situation situation, const std::vector<Card>& otherHand);

/// What `Insure` and `Decline` add to the hand's own value. Even money comes to the same.
ActionValues valuesOfInsurance(const Unseen& unseen);

} // namespace holecard
