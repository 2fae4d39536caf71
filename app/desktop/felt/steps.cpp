#include "desktop/felt/steps.h"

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

std::vector<Step> settlementSteps(const Event& event, const Moment& before) {
    const TableView& settled = event.view;
    const Sound result = resultSoundOf(settled);
    if (!settled.rules.betting) {
        return {{.target = {.view = settled}, .duration = durations::beforeResult},
                {.target = {.view = settled}, .duration = durations::handsMoved, .sound = result, .reveals = event}};
    }
    // The balances change, and a game ends, only when the chips have arrived.
    TableView unpaid = settled;
    unpaid.players = before.view.players;
    unpaid.bank = before.view.bank;
    unpaid.phase = Phase::Betting;
    const Moment paid{.view = unpaid, .chips = ChipStage::Paid};
    const Moment collected{.view = settled, .chips = ChipStage::Collected};
    return {{.target = {.view = unpaid}, .duration = durations::beforeResult},
            {.target = paid, .duration = durations::chipsMoved, .sound = result, .reveals = event},
            {.target = paid, .duration = durations::chipsAdmired, .mustBeSeen = false},
            {.target = collected,
             .duration = durations::chipsMoved,
             .mustBeSeen = false,
             .sound = result == Sound::Lose ? std::nullopt : std::optional(Sound::Chips)}};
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
    switch (event.kind) {
    case EventKind::RoundStarted: return durations::cardsSwept;
    case EventKind::CardDealt:
    case EventKind::HoleCardDealt: return durations::cardDealt;
    case EventKind::HoleCardTurned: return durations::cardTurned;
    case EventKind::DealerPeeked: return durations::peek;
    case EventKind::CutCardReached: return durations::cutCard;
    case EventKind::TurnStarted:
        return event.view.seats.size() > 1 && event.view.turn != before.view.turn ? durations::handsMoved
                                                                                  : milliseconds();
    case EventKind::Acted: return event.view.seats != before.view.seats ? durations::handsMoved : milliseconds();
    case EventKind::Shuffled: return isRoutineShuffle(event) ? milliseconds() : durations::shuffle;
    case EventKind::GameStarted:
    case EventKind::RoundSettled:
    case EventKind::SeatingChanged:
    case EventKind::ChipsBought:
    case EventKind::MatchEnded:
    case EventKind::RulesChangeWaits:
    case EventKind::RulesChanged: break;
    }
    return {};
}

std::optional<Sound> soundOf(const Event& event) {
    const bool raises =
        event.action == Action::Double || event.action == Action::Split || event.action == Action::Insure;
    switch (event.kind) {
    case EventKind::RoundStarted: return Sound::Sweep;
    case EventKind::CardDealt:
    case EventKind::HoleCardDealt:
    case EventKind::CutCardReached: return Sound::Card;
    case EventKind::HoleCardTurned: return Sound::Flip;
    case EventKind::ChipsBought: return Sound::Chips;
    case EventKind::Acted: return raises && event.view.rules.betting ? std::optional(Sound::Chip) : std::nullopt;
    case EventKind::Shuffled: return isRoutineShuffle(event) ? std::nullopt : std::optional(Sound::Shuffle);
    default: return std::nullopt;
    }
}

bool isDealersDraw(const Event& event) {
    return event.kind == EventKind::CardDealt && !event.hand && event.view.dealer.cards.size() > 1;
}

} // namespace

std::vector<Step> stepsFor(const Event& event, const Moment& before) {
    if (event.kind == EventKind::RoundSettled) {
        return settlementSteps(event, before);
    }
    std::vector<Step> steps;
    if (isDealersDraw(event)) {
        steps.push_back({.target = before, .duration = durations::dealersBeat});
    } else if (event.action && event.hand && event.view.playerAt(event.hand->seat).computer) {
        steps.push_back({.target = before, .duration = durations::computersBeat});
    }
    steps.push_back(
        {.target = {.view = event.view, .chips = event.view.isInRound() ? ChipStage::Staked : ChipStage::Collected},
         .duration = durationOf(event, before),
         .flourish = flourishOf(event),
         .split = event.action == Action::Split ? event.hand : std::nullopt,
         .mustBeSeen = event.kind != EventKind::Shuffled || !isRoutineShuffle(event),
         .sound = soundOf(event),
         .reveals = event});
    return steps;
}

} // namespace holecard
