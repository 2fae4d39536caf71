#pragma once

#include "game/table_view.h"
#include "odds/action_values.h"
#include "odds/unseen.h"

#include <array>
#include <optional>
#include <vector>

namespace holecard {

/// The first two cards of a hand, with the lower first. Where suits matter to them, each case is an opening.
struct Opening {
    std::array<Card, 2> cards;
    /// Given the dealer's cards.
    double chance = 0;
    /// A round that a peek ends counts as 0, which keeps their order. A surrender before the peek is put on that scale.
    ActionValues gains;
    /// What that leaves out.
    double atThePeek = 0;
    /// The best of them once any peek is over, and the same where the cards came together by a swap.
    double played = 0;
    double swapped = 0;
};

/// A decision on a hand that is no opening.
struct LaterHand {
    std::array<std::uint8_t, kindCount> kinds{};
    Total total;
    int cards = 0;
    Stake stake;
    /// For a player who only hits and stands; a doubled hand counts as if each one before it were doubled.
    double chance = 0;
    double standing = 0;
    std::optional<double> hitting;
    std::optional<double> doubling;
    std::optional<double> rescuing;
};

struct AgainstDealer {
    /// The up card, or both with the lower first.
    std::vector<Card> shown;
    double chance = 0;
    /// That no blackjack ends the round.
    double chanceOfPlay = 1;
    /// Given that none does.
    double busts = 0;
    std::vector<Opening> openings;
    std::vector<LaterHand> later;
};

enum class Detail : std::uint8_t { Openings, EveryHand };

/// The first round from these cards, for one hand that is played as well as its cards allow, and is never insured. They
/// must hold some of every kind.
std::vector<AgainstDealer> analyseFirstRound(const Rules& rules, const Unseen& full, Detail detail = Detail::Openings);

/// The expected gain on each chip of a seat's opening bets, off a fresh shoe. The house edge is its negative.
double valueOfFreshShoe(const Rules& rules);
/// The same, where the rules' own decks have been analysed already.
double valueOfFreshShoe(const Rules& rules, const std::vector<AgainstDealer>& analysed);

} // namespace holecard
