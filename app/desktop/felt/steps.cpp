#include "desktop/felt/steps.h"

#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "desktop/felt/durations.h"
#include "game/settlement.h"

namespace holecard {
namespace {

using std::chrono::milliseconds;

/// For the people together. The computers' hands are nothing to cheer.
Sound resultSoundOf(const TableView& settled) {
    Money net;
    int hands = 0;
    bool blackjack = false;
    for (const SeatView& seat : settled.seats) {
        if (settled.players.at(seat.player).computer) {
            continue;
        }
        net += seat.net.value_or(Money());
        for (const HandView& hand : seat.hands) {
            const Outcome outcome = hand.result.value_or(HandResult()).outcome;
            hands += (standingOf(outcome) == Standing::Won ? 1 : 0) - (standingOf(outcome) == Standing::Lost ? 1 : 0);
            blackjack = blackjack || outcome == Outcome::Blackjack;
        }
    }
    const std::int64_t gain = settled.rules.betting ? net.inCents() : hands;
    if (gain > 0) {
        return blackjack ? Sound::Blackjack : Sound::Win;
    }
    return gain < 0 ? Sound::Lose : Sound::Push;
}

/// The pause in which the result is looked at. Any input ends it.
Step admiring(const Moment& result) {
    Step step{.target = result, .duration = durations::chipsAdmired, .mustBeSeen = false};
    for (std::size_t seat = 0; seat < result.view.seats.size(); ++seat) {
        if (deservesCheer(result.view, seat)) {
            step.duration = durations::cheer;
            step.flourish = Flourish::Cheer;
        }
    }
    return step;
}

std::vector<Step> settlementSteps(const Event& event, const Moment& before) {
    const TableView& settled = event.view;
    const Sound result = resultSoundOf(settled);
    if (!settled.rules.betting) {
        const Moment over{.view = settled, .chips = ChipStage::Collected};
        return {{.target = {.view = settled}, .duration = durations::beforeResult},
                {.target = over, .duration = durations::handsMoved, .sound = result, .reveals = event},
                admiring(over)};
    }
    // The balances change, and a game ends, only when the chips have arrived.
    TableView unpaid = settled;
    unpaid.players = before.view.players;
    unpaid.bank = before.view.bank;
    unpaid.phase = Phase::Betting;
    const Moment paid{.view = unpaid, .chips = ChipStage::Paid};
    std::vector<Step> steps{{.target = {.view = unpaid}, .duration = durations::beforeResult},
                            {.target = paid, .duration = durations::chipsMoved, .sound = result},
                            admiring(paid),
                            {.target = {.view = settled, .chips = ChipStage::Collected},
                             .duration = durations::chipsMoved,
                             .mustBeSeen = false,
                             .sound = result == Sound::Lose ? std::nullopt : std::optional(Sound::Chips)}};
    if (settled.phase == Phase::Over) {
        // No deal is waiting, and the last result is owed a look before the ending is told over it.
        steps[2].duration = durations::lastResult;
        steps[3].mustBeSeen = true;
        steps[3].reveals = event;
    } else {
        steps[1].reveals = event;
    }
    return steps;
}

/// Lost stakes go to the dealer, and winnings are set down, cheered and taken in.
std::vector<Step> sideBetSteps(const Event& event, const Moment& before) {
    Moment paid{.view = event.view, .chips = ChipStage::SidesPaid};
    paid.view.players = before.view.players;
    bool hasWinner = false;
    for (std::size_t seat = 0; seat < std::min(before.view.seats.size(), event.view.seats.size()); ++seat) {
        for (const SideBetView& side : decidedBetween(before.view.seats[seat], event.view.seats[seat])) {
            paid.sidesPaid.insert({.seat = seat, .kind = side.kind});
            hasWinner = hasWinner || side.net > Money();
        }
    }
    std::vector<Step> steps{
        {.target = paid, .duration = durations::chipsMoved, .sound = hasWinner ? Sound::Win : Sound::Chip}};
    if (hasWinner) {
        steps.push_back({.target = paid, .duration = durations::cheer, .flourish = Flourish::Cheer});
    }
    steps.push_back({.target = {.view = event.view},
                     .duration = hasWinner ? durations::chipsMoved : milliseconds(),
                     .reveals = event});
    return steps;
}

/// Where every round has one, the shuffle is no news: the cards just go back into the shoe.
bool isRoutineShuffle(const Event& event) {
    return event.view.rules.penetration == 0 && !event.view.isInRound();
}

Flourish flourishOf(const Event& event) {
    if (event.kind == EventKind::Shuffled) {
        return Flourish::Shuffle;
    }
    return event.kind == EventKind::DealerPeeked ? Flourish::Peek : Flourish::None;
}

milliseconds durationOf(const Event& event, const Moment& before) {
    if (losesInsurance(before.view, event.view)) {
        return durations::chipsMoved;
    }
    switch (event.kind) {
    case EventKind::CardsSwept:
    case EventKind::RoundStarted: return durations::cardsSwept;
    case EventKind::CardDealt:
    case EventKind::HoleCardDealt: return durations::cardDealt;
    case EventKind::HoleCardTurned: return durations::cardTurned;
    case EventKind::HandTurned: return 2 * durations::cardTurned;
    case EventKind::DealerPeeked: return durations::peek;
    case EventKind::CutCardReached: return durations::cutCard;
    case EventKind::TurnStarted: return event.view.turn != before.view.turn ? durations::handLifted : milliseconds();
    case EventKind::Acted:
        if (event.action == Action::Swap) {
            return durations::cardsSwapped;
        }
        return event.view.seats != before.view.seats ? durations::handsMoved : milliseconds();
    case EventKind::Shuffled: return isRoutineShuffle(event) ? milliseconds() : durations::shuffle;
    case EventKind::GameStarted:
    case EventKind::RoundSettled:
    case EventKind::SeatingChanged:
    case EventKind::ChipsBought:
    case EventKind::MatchEnded:
    case EventKind::RulesChangeWaits:
    case EventKind::RulesChanged:
    case EventKind::SideStakesChanged:
    case EventKind::SideBetsSettled: break;
    }
    return {};
}

std::optional<Sound> soundOf(const Event& event) {
    const bool raises =
        event.action == Action::Double || event.action == Action::Split || event.action == Action::Insure;
    switch (event.kind) {
    case EventKind::CardsSwept:
    case EventKind::RoundStarted: return Sound::Sweep;
    case EventKind::CardDealt:
    case EventKind::HoleCardDealt:
    case EventKind::CutCardReached: return Sound::Card;
    case EventKind::HandTurned:
    case EventKind::HoleCardTurned: return Sound::Flip;
    case EventKind::ChipsBought: return Sound::Chips;
    case EventKind::Acted:
        if (event.action == Action::Swap) {
            return Sound::Card;
        }
        return raises && event.view.rules.betting ? std::optional(Sound::Chip) : std::nullopt;
    case EventKind::Shuffled: return isRoutineShuffle(event) ? std::nullopt : std::optional(Sound::Shuffle);
    case EventKind::GameStarted:
    case EventKind::DealerPeeked:
    case EventKind::TurnStarted:
    case EventKind::RoundSettled:
    case EventKind::SeatingChanged:
    case EventKind::MatchEnded:
    case EventKind::RulesChangeWaits:
    case EventKind::RulesChanged:
    case EventKind::SideStakesChanged:
    case EventKind::SideBetsSettled: break;
    }
    return std::nullopt;
}

Moment momentAfter(const Event& event, const Moment& before) {
    Moment after{.view = event.view, .chips = event.view.isInRound() ? ChipStage::Staked : ChipStage::Collected};
    if (event.kind == EventKind::MatchEnded) {
        // The table clears the last round away, but it is what the match ended on.
        after.view.seats = before.view.seats;
        after.view.dealer = before.view.dealer;
    }
    if (event.action == Action::Double && event.hand) {
        // The card that is laid sideways has yet to come.
        after.view.seats.at(event.hand->seat).hands.at(event.hand->hand).doubled = false;
    }
    return after;
}

bool isDealersDraw(const Event& event) {
    return event.kind == EventKind::CardDealt && !event.hand && event.view.dealer.cards.size() > 1;
}

} // namespace

bool deservesCheer(const TableView& view, std::size_t seat) {
    const SeatView& place = view.seats.at(seat);
    const auto outcomeOf = [](const HandView& hand) { return hand.result.value_or(HandResult()).outcome; };
    if (view.playerAt(seat).computer || std::ranges::count(place.hands, Outcome::Blackjack, outcomeOf) == 0) {
        return false;
    }
    const PlayerResult round = resultOf(view, place.player);
    return round.net.isPositive() || (round.net.isZero() && round.hands.won > round.hands.lost);
}

std::vector<Step> stepsFor(const Event& event, const Moment& before) {
    if (event.kind == EventKind::RoundSettled) {
        return settlementSteps(event, before);
    }
    if (event.kind == EventKind::SideBetsSettled) {
        return sideBetSteps(event, before);
    }
    // The felt has shown them ever since they were put together.
    if (event.kind == EventKind::SideStakesChanged) {
        return {};
    }
    std::vector<Step> steps;
    if (isDealersDraw(event)) {
        steps.push_back({.target = before, .duration = durations::dealersBeat});
    } else if (event.action && event.hand && event.view.playerAt(event.hand->seat).computer) {
        steps.push_back({.target = before, .duration = durations::computersBeat});
    }
    steps.push_back(
        {.target = momentAfter(event, before),
         .duration = durationOf(event, before),
         .flourish = flourishOf(event),
         .split = event.action == Action::Split ? event.hand : std::nullopt,
         .swap = event.action == Action::Swap && event.hand ? std::optional(event.hand->seat) : std::nullopt,
         .mustBeSeen = event.kind != EventKind::Shuffled || !isRoutineShuffle(event),
         .sound = soundOf(event),
         .reveals = event});
    return steps;
}

} // namespace holecard
