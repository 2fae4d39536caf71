#include "practice/dealer_slips.h"

#include "game/legality.h"
#include "game/payoff.h"
#include "game/settlement.h"
#include <algorithm>

namespace holecard {
namespace {

/// From cards that no play can change.
unsigned lotOf(const TableView& settled) {
    unsigned lot = 0;
    const auto mixIn = [&lot](Card card) {
        lot = (lot * 53) + (static_cast<unsigned>(card.rank) * suitCount) + static_cast<unsigned>(card.suit);
    };
    mixIn(settled.dealer.cards.front());
    for (const SeatView& seat : settled.seats) {
        if (!seat.hands.empty()) {
            mixIn(seat.hands.front().cards.front());
        }
    }
    return lot;
}

Money netOf(const std::vector<HandView>& hands) {
    Money net;
    for (const HandView& hand : hands) {
        net += hand.result.value_or(HandResult()).net;
    }
    return net;
}

/// Brings the seats' sums and the bankrolls into line with the hands. None unless a person is worse off.
std::optional<DealerSlip> booked(DealerSlip slip, const TableView& settled) {
    for (std::size_t index = 0; index < settled.seats.size(); ++index) {
        SeatView& seat = slip.shown.seats[index];
        const Money lacking = netOf(settled.seats[index].hands) - netOf(seat.hands);
        seat.net = seat.net.value_or(Money()) - lacking;
        slip.shown.players.at(seat.player).bankroll -= lacking;
        slip.shortBy += settled.playerAt(index).computer ? Money() : lacking;
    }
    return slip.shortBy.isPositive() ? std::optional(slip) : std::nullopt;
}

std::optional<DealerSlip> miscalled(const TableView& settled) {
    if (settled.dealer.total.value >= bestTotal || dealerMustDraw(settled.rules, settled.dealer.total)) {
        return std::nullopt;
    }
    DealerSlip slip{.shown = settled, .isOfTheTotal = true};
    ++slip.shown.dealer.total.value;
    for (SeatView& seat : slip.shown.seats) {
        settleHands(settled.rules, seat.hands, slip.shown.dealer);
    }
    return booked(slip, settled);
}

/// Even money for a blackjack or a bonus, the first bet alone for a double, and otherwise a fifth too little.
Money shortPayOf(const HandView& hand, Money net) {
    const Money firstBet = openingBetOf(hand);
    return net > firstBet ? firstBet : net - Money::chips(std::max<std::int64_t>(1, net.wholeChips() / 5));
}

std::optional<DealerSlip> underpaid(const TableView& settled) {
    DealerSlip slip{.shown = settled};
    for (SeatView& seat : slip.shown.seats) {
        for (HandView& hand : seat.hands) {
            if (!settled.players.at(seat.player).computer && hand.result && hand.result->net.isPositive()) {
                hand.result->net = shortPayOf(hand, hand.result->net);
                return booked(slip, settled);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<DealerSlip> slipOfTheDealerIn(const TableView& settled) {
    const unsigned lot = lotOf(settled);
    // Few rounds lend themselves to a wrong total, so it is tried more often.
    if (const std::optional<DealerSlip> slip = lot % 3 == 0 ? miscalled(settled) : std::nullopt) {
        return slip;
    }
    return lot % 5 == 0 ? underpaid(settled) : std::nullopt;
}

} // namespace holecard
