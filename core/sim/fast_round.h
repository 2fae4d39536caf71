#pragma once

#include "sim/fast_shoe.h"
#include "sim/luck_meter.h"
#include "sim/round_tables.h"

#include "sim/lone_round.h"
#include <memory>
#include <optional>
#include <vector>

namespace holecard {

struct RoundResult {
    /// The gain of the player's seats, in tenths of one's bet.
    int net = 0;
    /// Where the next round starts.
    std::size_t end = 0;
};

/// Plays rounds as `Round` would for seats with chips enough, at a small part of the cost. It keeps no state, so
/// threads may share one.
class FastRound {
public:
    /// Every seat follows the playbook. Without a method its count is always 0.
    FastRound(const Playbook& playbook, const std::optional<CountingMethod>& counting);

    [[nodiscard]] RoundResult play(const LaidOutShoe& shoe, std::size_t start, Seating seating) const;
    /// The same, for a `LuckMeter`.
    [[nodiscard]] RoundResult play(const LaidOutShoe& shoe, std::size_t start, Seating seating,
                                   RoundTrace& trace) const;
    /// Null where no round is so simple.
    [[nodiscard]] std::unique_ptr<LoneRound> makeShortcut() const;
    /// One that is at its best with the plays of that count, and with cards that come at those chances. This must
    /// outlive it.
    [[nodiscard]] LuckMeter makeLuckMeter(int count, const KindChances& chances) const;

private:
    /// A plain table has one hand to a seat, no bonus for suits, no limit on losses and no question before the peek.
    template <bool byCount, bool plain, bool traced>
    class Deal;

    template <bool traced>
    [[nodiscard]] RoundResult playAs(const LaidOutShoe& shoe, std::size_t start, Seating seating,
                                     RoundTrace* trace) const;

    Rules m_rules;
    std::size_t m_handsDealt;
    /// The dealer's second card is dealt with the others, and then may be hidden.
    std::size_t m_secondCards;
    int m_hiddenCards;
    bool m_hasSuits;
    bool m_sparesRaises;
    bool m_isPlain;
    std::array<bool, kindCount> m_asksFirst{};

    Counter m_counter;
    /// Beyond either end nothing changes.
    Range m_counts;
    DealerTables m_dealer;
    PlayerTables m_player;
};

} // namespace holecard
