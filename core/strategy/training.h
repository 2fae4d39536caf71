#pragma once

#include "strategy/bet_ramp.h"
#include "strategy/counting.h"
#include "strategy/playbook.h"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace holecard {

/// An index play, as the player has it.
struct OwnPlay {
    IndexPlay play;
    bool kept = true;
    /// Otherwise the index follows the table.
    bool hasOwnIndex = true;

    friend bool operator==(const OwnPlay&, const OwnPlay&) = default;
};

/// A number that the player typed, with the game that it was typed for.
struct TypedIndex {
    Rules game;
    IndexPlay play;

    friend bool operator==(const TypedIndex&, const TypedIndex&) = default;
};

/// What a player has made of one counting system.
struct SystemPlan {
    /// So many of the most valuable plays are kept, unless an edit says otherwise.
    int playsKept = 18;
    /// These hold in every game. Only release 0.1 gave them numbers, and it did not save which game those were for.
    std::vector<OwnPlay> edits;
    std::vector<TypedIndex> typed;
    /// In units.
    std::optional<BetRamp> ramp;

    /// All the derived plays in their order, as edited.
    [[nodiscard]] std::vector<OwnPlay> appliedTo(const std::vector<IndexPlay>& derived, const Rules& rules) const;
    [[nodiscard]] std::vector<IndexPlay> keptOf(const std::vector<IndexPlay>& derived, const Rules& rules) const;
    void keep(const IndexPlay& play, bool kept);
    /// It holds at all tables that differ from this one only in their stakes, side bets or shuffling.
    void type(const IndexPlay& play, const Rules& rules);
    /// The numbers of other games stay.
    void dropChanges(const Rules& rules);

    friend bool operator==(const SystemPlan&, const SystemPlan&) = default;
};

/// One system's numbers mean nothing to another, and a running count's only at so many decks and from one start.
struct PlanKey {
    Tags tags;
    /// 0 and none for a true count.
    int decks = 0;
    std::optional<int> start;

    friend auto operator<=>(const PlanKey&, const PlanKey&) = default;
};

enum class CountDisplay : std::uint8_t { Hidden, Shown, Asked };

/// How a player counts, bets and practises.
struct Training {
    CountingMethod method;
    std::map<PlanKey, SystemPlan> plans;
    /// In chips. None is the table's minimum.
    std::optional<int> unit;
    CountDisplay display = CountDisplay::Hidden;
    bool hidesTotals = false;
    bool gradesBets = false;

    /// Of the system in force.
    [[nodiscard]] SystemPlan planAt(const Rules& rules) const;
    SystemPlan& planToChange(const Rules& rules);
    /// The player's, or else one from 1 to 12 that suits the system.
    [[nodiscard]] BetRamp rampAt(const Rules& rules) const;
    /// In chips, and within the table's limits unless it is 0.
    [[nodiscard]] BetRamp inChips(BetRamp units, const Rules& rules) const;

    /// `rampAt`, in chips.
    [[nodiscard]] BetRamp betsAt(const Rules& rules) const { return inChips(rampAt(rules), rules); }
    /// Only what decides the right play and the right bet at that table.
    [[nodiscard]] Training inForceAt(const Rules& rules) const;

    friend bool operator==(const Training&, const Training&) = default;
};

} // namespace holecard
