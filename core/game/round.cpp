#include "game/round.h"

#include "game/legality.h"
#include "game/settlement.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace holecard {
namespace {

std::vector<Money> bankrollsAt(const TableView& table) {
    std::vector<Money> bankrolls(table.players.size());
    std::ranges::transform(table.players, bankrolls.begin(), &PlayerView::bankroll);
    return bankrolls;
}

std::vector<Round::Entry> entriesAt(const TableView& table) {
    std::vector<Round::Entry> entries;
    for (const SeatView& seat : table.seats) {
        const Money bet = table.lastBets.at(entries.size());
        const bool sitsOut = table.rules.betting && bet.isZero();
        entries.push_back(
            {.player = seat.player, .spot = seat.spot, .bet = sitsOut ? std::nullopt : std::optional(bet)});
    }
    return entries;
}

} // namespace

Round::Round(const TableView& table) : Round(table.rules, bankrollsAt(table), entriesAt(table)) {}

Round::Round(const Rules& rules, std::vector<Money> bankrolls, std::span<const Entry> entries)
    : m_rules(rules), m_bankrolls(std::move(bankrolls)) {
    for (const Entry& entry : entries) {
        SeatView& seat = m_seats.emplace_back(SeatView{.player = entry.player, .spot = entry.spot});
        if (entry.bet) {
            seat.hands.push_back({.bet = *entry.bet});
            m_bankrolls[entry.player] -= *entry.bet;
        }
    }
}

void Round::showOn(TableView& table) const {
    const Phase inRound = m_offer ? Phase::Insurance : Phase::Playing;
    table.phase = m_settled ? Phase::Betting : inRound;
    table.legal = legalActions();
    table.turn = m_turn;
    table.offer = m_offer;
    table.dealer = m_dealer;
    table.seats = m_seats;
    for (std::size_t player = 0; player < table.players.size(); ++player) {
        table.players[player].bankroll = m_bankrolls[player];
    }
}

void Round::deal(const Dealing& dealing) {
    dealing.notify({.kind = EventKind::RoundStarted});
    dealToEachSeat(dealing);
    giveToDealer(dealing.draw(), EventKind::CardDealt, dealing);
    dealToEachSeat(dealing);
    if (m_rules.holeCard != HoleCard::None) {
        m_holeCard = dealing.draw();
        m_dealer.holeCardDown = true;
        dealing.notify({.kind = EventKind::HoleCardDealt});
    }
    const bool aceUp = m_dealer.cards.front().rank == Rank::Ace;
    offerInsuranceFrom(aceUp ? 0 : m_seats.size(), dealing);
}

std::optional<RefusalReason> Round::play(Action action, const Dealing& dealing) {
    if (const auto reason = check(action); reason || !m_turn) {
        return reason;
    }
    const HandPosition position = *m_turn;
    m_awaitingDecision = false;
    changeHand(position, action);
    dealing.notify({.kind = EventKind::Acted, .hand = position, .action = action});

    if (action == Action::Insure || action == Action::Decline) {
        offerInsuranceFrom(position.seat + 1, dealing);
        return std::nullopt;
    }
    if (action == Action::Hit || action == Action::Double) {
        dealTo(position, dealing);
    }
    const bool handGoesOn = action == Action::Hit || action == Action::Split;
    playFrom({.seat = position.seat, .hand = handGoesOn ? position.hand : position.hand + 1}, dealing);
    return std::nullopt;
}

std::optional<RefusalReason> Round::check(Action action) const {
    if (!m_awaitingDecision || !m_turn) {
        return RefusalReason::NoRound;
    }
    if (m_offer) {
        const bool answersOffer = action == Action::Insure || action == Action::Decline;
        return answersOffer ? std::nullopt : std::optional(RefusalReason::InsurancePending);
    }
    const SeatView& seat = m_seats[m_turn->seat];
    return checkHandAction(m_rules, seat, seat.hands[m_turn->hand], m_bankrolls[seat.player], action);
}

std::vector<Action> Round::legalActions() const {
    std::vector<Action> legal;
    std::ranges::copy_if(allActions, std::back_inserter(legal), [this](Action action) { return !check(action); });
    return legal;
}

void Round::dealToEachSeat(const Dealing& dealing) {
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        if (!m_seats[seat].hands.empty()) {
            dealTo({.seat = seat}, dealing);
        }
    }
}

void Round::dealTo(HandPosition position, const Dealing& dealing) {
    const Card card = dealing.draw();
    SeatView& seat = m_seats[position.seat];
    HandView& hand = seat.hands[position.hand];
    hand.cards.push_back(card);
    hand.total = totalOf(hand.cards, m_rules.softAces);
    hand.blackjack = seat.hands.size() == 1 && isBlackjack(m_rules, hand.cards);
    dealing.notify({.kind = EventKind::CardDealt, .hand = position, .card = card});
}

void Round::giveToDealer(Card card, EventKind kind, const Dealing& dealing) {
    m_dealer.cards.push_back(card);
    m_dealer.total = totalOf(m_dealer.cards, m_rules.softAces);
    m_dealer.blackjack = isBlackjack(m_rules, m_dealer.cards);
    m_dealer.holeCardDown = false;
    dealing.notify({.kind = kind, .card = card});
}

void Round::offerInsuranceFrom(std::size_t firstSeat, const Dealing& dealing) {
    for (std::size_t seat = firstSeat; seat < m_seats.size(); ++seat) {
        m_offer = insuranceOfferFor(m_rules, m_seats[seat], bankrollAt(seat));
        if (m_offer) {
            awaitDecision({.seat = seat}, dealing);
            return;
        }
    }
    m_offer.reset();
    m_turn.reset();
    if (peekFindsBlackjack(dealing)) {
        finish(dealing);
    } else {
        playFrom({}, dealing);
    }
}

bool Round::peekFindsBlackjack(const Dealing& dealing) {
    const Card upCard = m_dealer.cards.front();
    if (!peeksUnder(m_rules, upCard.rank) || !m_holeCard) {
        return false;
    }
    const bool blackjack = isBlackjack(m_rules, std::array{upCard, *m_holeCard});
    dealing.notify({.kind = EventKind::DealerPeeked});
    return blackjack;
}

void Round::playFrom(HandPosition first, const Dealing& dealing) {
    for (HandPosition position = first; position.seat < m_seats.size(); position = {.seat = position.seat + 1}) {
        const SeatView& seat = m_seats[position.seat];
        for (; position.hand < seat.hands.size(); ++position.hand) {
            const HandView& hand = seat.hands[position.hand];
            if (hand.cards.size() == 1) {
                m_turn = position;
                dealTo(position, dealing);
            }
            if (!stopsByItself(m_rules, seat, hand, bankrollAt(position.seat))) {
                awaitDecision(position, dealing);
                return;
            }
        }
    }
    finish(dealing);
}

void Round::awaitDecision(HandPosition position, const Dealing& dealing) {
    m_turn = position;
    m_awaitingDecision = true;
    dealing.notify({.kind = EventKind::TurnStarted, .hand = position});
}

void Round::changeHand(HandPosition position, Action action) {
    SeatView& seat = m_seats[position.seat];
    HandView& hand = seat.hands[position.hand];
    Money& bankroll = bankrollAt(position.seat);

    if (action == Action::Insure && m_offer) {
        hand.tookEvenMoney = m_offer->evenMoney;
        seat.insurance = m_offer->evenMoney ? Money() : m_offer->amount;
        bankroll -= seat.insurance;
    } else if (action == Action::Surrender) {
        hand.surrendered = true;
    } else if (action == Action::Double) {
        bankroll -= hand.bet;
        hand.bet += hand.bet;
        hand.doubled = true;
    } else if (action == Action::Split) {
        bankroll -= hand.bet;
        const Card secondCard = hand.cards.back();
        hand.cards.pop_back();
        hand.total = totalOf(hand.cards, m_rules.softAces);
        // The two cards have one value, so the new hand has the same total.
        HandView newHand{.cards = {secondCard}, .total = hand.total, .bet = hand.bet};
        seat.hands.insert(seat.hands.begin() + static_cast<std::ptrdiff_t>(position.hand) + 1, std::move(newHand));
    }
}

void Round::finish(const Dealing& dealing) {
    m_turn.reset();
    if (m_holeCard) {
        giveToDealer(*m_holeCard, EventKind::HoleCardTurned, dealing);
    } else {
        giveToDealer(dealing.draw(), EventKind::CardDealt, dealing);
    }
    const bool someoneWaits = std::ranges::any_of(m_seats, [this](const SeatView& seat) {
        return std::ranges::any_of(seat.hands, [this](const HandView& hand) { return waitsForDealer(m_rules, hand); });
    });
    while (someoneWaits && dealerMustDraw(m_rules, m_dealer.total)) {
        giveToDealer(dealing.draw(), EventKind::CardDealt, dealing);
    }
    settle();
    dealing.notify({.kind = EventKind::RoundSettled});
}

void Round::settle() {
    for (SeatView& seat : m_seats) {
        Money staked = seat.insurance;
        Money net = settleInsurance(seat.insurance, m_dealer);
        seat.insuranceNet = net;
        for (HandView& hand : seat.hands) {
            hand.result = settleHand(m_rules, hand, m_dealer);
            staked += hand.bet;
            net += hand.result->net;
        }
        seat.net = net;
        m_bankrolls[seat.player] += staked + net;
    }
    m_settled = true;
}

} // namespace holecard
