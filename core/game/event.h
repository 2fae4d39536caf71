#pragma once

#include "game/table_view.h"

#include <cstdint>
#include <optional>

namespace holecard {

enum class EventKind : std::uint8_t {
    /// Or a saved one is resumed, in whatever phase it had reached.
    GameStarted,
    /// The last round is cleared away and the bets are down.
    RoundStarted,
    /// Face up: to `hand`, or without one to the dealer.
    CardDealt,
    HoleCardDealt,
    DealerPeeked,
    /// `hand` waits for one of the view's legal actions.
    TurnStarted,
    /// `hand` took `action`. Any card that it brings follows.
    Acted,
    HoleCardTurned,
    RoundSettled,
    CutCardReached,
    Shuffled,
    /// These three clear the last round away.
    SeatingChanged,
    ChipsBought,
    MatchEnded,
    /// The view's `nextRules` have changed.
    RulesChangeWaits,
    RulesChanged,
    /// The view's `sideStakes` have changed.
    SideStakesChanged,
    /// The face-up cards have decided some side bets, which are paid or taken at once.
    SideBetsSettled,
    /// These two come only in a practice: `hand` is turned face up, and a settled round's cards go to the tray.
    HandTurned,
    CardsSwept,
};

struct Happening {
    EventKind kind = EventKind::GameStarted;
    std::optional<HandPosition> hand;
    /// Only ever a face-up card.
    std::optional<Card> card;
    std::optional<Action> action;

    friend bool operator==(const Happening&, const Happening&) = default;
};

struct Event : Happening {
    /// The table just after it.
    TableView view;

    friend bool operator==(const Event&, const Event&) = default;
};

} // namespace holecard
