#include "game/round.h"

#include "game/settlement.h"
#include "game/side_betting.h"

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
        entries.push_back({.player = seat.player,
                           .spot = seat.spot,
                           .bet = sitsOut ? std::nullopt : std::optional(bet),
                           .sideBets = sideBetsAt(table.sideStakes, entries.size())});
    }
    return entries;
}

bool answers(Action action, Phase question) {
    if (question == Phase::Swap) {
        return action == Action::Swap || action == Action::Keep;
    }
    return action == Action::Decline || action == (question == Phase::Insurance ? Action::Insure : Action::Surrender);
}

} // namespace

Round::Round(const TableView& table) : Round(table.rules, bankrollsAt(table), entriesAt(table)) {}

Round::Round(const Rules& rules, std::vector<Money> bankrolls, std::span<const Entry> entries)
    : m_rules(rules), m_bankrolls(std::move(bankrolls)) {
    for (const Entry& entry : entries) {
        SeatView& seat = m_seats.emplace_back(SeatView{.player = entry.player, .spot = entry.spot});
        if (!entry.bet) {
            continue;
        }
        const Money bet = *entry.bet;
        for (int opening = 0; opening < handsDealt(rules); ++opening) {
            seat.hands.push_back({.bet = bet, .opening = opening});
            m_bankrolls[entry.player] -= bet;
        }
        seat.sideBets = entry.sideBets;
        for (const SideBetView& side : seat.sideBets) {
            m_bankrolls[entry.player] -= side.bet;
        }
    }
}

void Round::showOn(TableView& table) const {

    table.phase = m_settled ? Phase::Betting : m_phase;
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
    if (m_rules.holeCard == HoleCard::Exposed) {
        giveToDealer(dealing.draw(), EventKind::CardDealt, dealing);
    } else if (m_rules.holeCard != HoleCard::None) {
        m_holeCard = dealing.draw();
        m_dealer.holeCardDown = true;
        dealing.notify({.kind = EventKind::HoleCardDealt});
    }
    for (const SeatView& seat : m_seats) {
        m_dealt.push_back(seat.hands.empty() ? std::array<Card, 2>()
                                             : std::array{seat.hands[0].cards[0], seat.hands[0].cards[1]});
    }
    settleSideBets(dealing);
    const bool asksFirst = asksSurrenderFirst(m_rules, m_dealer.cards.front().rank);
    offerSurrenderFrom({.seat = asksFirst ? 0 : m_seats.size()}, dealing);
}

std::optional<RefusalReason> Round::play(Action action, const Dealing& dealing) {
    if (const auto reason = check(action); reason || !m_turn) {
        return reason;
    }
    const HandPosition position = *m_turn;
    const HandPosition next{.seat = position.seat, .hand = position.hand + 1};
    m_awaitingDecision = false;
    changeHand(position, action);
    dealing.notify({.kind = EventKind::Acted, .hand = position, .action = action});

    if (m_phase == Phase::Surrender) {
        offerSurrenderFrom(next, dealing);
    } else if (m_phase == Phase::Insurance) {
        offerInsuranceFrom(position.seat + 1, dealing);
    } else {
        if (action == Action::Hit || action == Action::Double) {
            dealTo(position, dealing);
        }
        playFrom(action == Action::Stand ? next : position, dealing);
    }
    return std::nullopt;
}

std::optional<RefusalReason> Round::check(Action action) const {
    if (!m_awaitingDecision || !m_turn) {
        return RefusalReason::NoRound;
    }
    if (m_phase != Phase::Playing) {
        return answers(action, m_phase) ? std::nullopt : std::optional(pendingIn(m_phase));
    }
    return checkHandAction(m_rules, stateAt(*m_turn), action, canMatchStake(*m_turn));
}

std::vector<Action> Round::legalActions() const {
    std::vector<Action> legal;
    std::ranges::copy_if(allActions, std::back_inserter(legal), [this](Action action) { return !check(action); });
    return legal;
}

void Round::dealToEachSeat(const Dealing& dealing) {
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        for (std::size_t hand = 0; hand < m_seats[seat].hands.size(); ++hand) {
            dealTo({.seat = seat, .hand = hand}, dealing);
        }
    }
}

void Round::dealTo(HandPosition position, const Dealing& dealing) {
    const Card card = dealing.draw();
    HandView& hand = m_seats[position.seat].hands[position.hand];
    hand.cards.push_back(card);
    hand.total = totalOf(hand.cards, m_rules.softAces);
    hand.blackjack = !hand.split && isBlackjack(m_rules, hand.cards);
    dealing.notify({.kind = EventKind::CardDealt, .hand = position, .card = card});
}

void Round::giveToDealer(Card card, EventKind kind, const Dealing& dealing) {
    m_dealer.cards.push_back(card);
    m_dealer.total = totalOf(m_dealer.cards, m_rules.softAces);
    m_dealer.blackjack = isBlackjack(m_rules, m_dealer.cards);
    m_dealer.holeCardDown = false;
    dealing.notify({.kind = kind, .card = card});
}

void Round::settleSideBets(const Dealing& dealing) {
    bool any = false;
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        for (SideBetView& side : m_seats[seat].sideBets) {
            if (!side.net && settleSideBet(m_rules, side, m_dealt[seat], m_dealer)) {
                bankrollAt(seat) += side.bet + side.net.value_or(Money());
                any = true;
            }
        }
    }
    if (any) {
        dealing.notify({.kind = EventKind::SideBetsSettled});
    }
}

void Round::offerSurrenderFrom(HandPosition first, const Dealing& dealing) {
    for (HandPosition position = first; position.seat < m_seats.size(); position = {.seat = position.seat + 1}) {
        for (; position.hand < m_seats[position.seat].hands.size(); ++position.hand) {
            if (!m_seats[position.seat].hands[position.hand].blackjack) {
                awaitDecision(Phase::Surrender, position, dealing);
                return;
            }
        }
    }
    offerInsuranceFrom(m_dealer.cards.front().rank == Rank::Ace ? 0 : m_seats.size(), dealing);
}

void Round::offerInsuranceFrom(std::size_t firstSeat, const Dealing& dealing) {
    for (std::size_t seat = firstSeat; seat < m_seats.size(); ++seat) {
        m_offer = insuranceOfferFor(m_rules, m_seats[seat], bankrollAt(seat));
        if (m_offer) {
            awaitDecision(Phase::Insurance, {.seat = seat}, dealing);
            return;
        }
    }
    m_offer.reset();
    m_turn.reset();
    m_phase = Phase::Playing;
    if (dealerShowsBlackjack(dealing)) {
        finish(dealing);
    } else {
        playFrom({}, dealing);
    }
}

bool Round::dealerShowsBlackjack(const Dealing& dealing) {
    const Card upCard = m_dealer.cards.front();
    if (!peeksUnder(m_rules, upCard.rank) || !m_holeCard) {
        return m_dealer.blackjack;
    }
    const bool blackjack = isBlackjack(m_rules, std::array{upCard, *m_holeCard});
    dealing.notify({.kind = EventKind::DealerPeeked});
    return blackjack;
}

void Round::playFrom(HandPosition first, const Dealing& dealing) {
    m_phase = Phase::Playing;
    for (HandPosition position = first; position.seat < m_seats.size(); position = {.seat = position.seat + 1}) {
        const std::vector<HandView>& hands = m_seats[position.seat].hands;
        const bool isNew = std::exchange(m_nextToSwap, position.seat + 1) <= position.seat;
        if (isNew && m_rules.swap && std::ranges::count(hands, false, &HandView::surrendered) == 2) {
            awaitDecision(Phase::Swap, position, dealing);
            return;
        }
        for (; position.hand < hands.size(); ++position.hand) {
            if (hands[position.hand].cards.size() == 1) {
                m_turn = position;
                dealTo(position, dealing);
            }
            if (!hands[position.hand].surrendered &&
                !stopsByItself(m_rules, stateAt(position), canMatchStake(position))) {
                awaitDecision(Phase::Playing, position, dealing);
                return;
            }
        }
    }
    finish(dealing);
}

void Round::awaitDecision(Phase phase, HandPosition position, const Dealing& dealing) {
    m_phase = phase;
    m_turn = position;
    m_awaitingDecision = true;
    dealing.notify({.kind = EventKind::TurnStarted, .hand = position});
}

void Round::changeHand(HandPosition position, Action action) {
    SeatView& seat = m_seats[position.seat];
    if (action == Action::Insure && m_offer) {
        seat.hands[position.hand].tookEvenMoney = m_offer->evenMoney;
        seat.insurance = m_offer->evenMoney ? Money() : m_offer->amount;
        bankrollAt(position.seat) -= seat.insurance;
    } else if (action == Action::Surrender) {
        seat.hands[position.hand].surrendered = true;
    } else if (action == Action::Double) {
        doubleDown(position);
    } else if (action == Action::Split) {
        split(position);
    } else if (action == Action::Swap) {
        swapSecondCards(seat);
    }
}

void Round::doubleDown(HandPosition position) {
    const bool forFree = isFree(m_rules, stateAt(position), Action::Double);
    HandView& hand = m_seats[position.seat].hands[position.hand];
    const Money raise = hand.bet + hand.free;
    (forFree ? hand.free : hand.bet) += raise;
    bankrollAt(position.seat) -= forFree ? Money() : raise;
    hand.stake = hand.stake.doubled(forFree);
    hand.doubled = true;
}

void Round::split(HandPosition position) {
    const bool forFree = isFree(m_rules, stateAt(position), Action::Split);
    std::vector<HandView>& hands = m_seats[position.seat].hands;
    HandView& hand = hands[position.hand];
    const Card secondCard = hand.cards.back();
    hand.cards.pop_back();
    hand.total = totalOf(hand.cards, m_rules.softAces);
    hand.split = true;
    // The two cards have one value, so the new hand has the same total.
    HandView newHand{.cards = {secondCard},
                     .total = hand.total,
                     .stake = forFree ? Stake{.chips = 0, .free = 1} : Stake(),
                     .opening = hand.opening,
                     .split = true,
                     .swapped = hand.swapped};
    (forFree ? newHand.free : newHand.bet) = hand.bet + hand.free;
    bankrollAt(position.seat) -= newHand.bet;
    hands.insert(hands.begin() + static_cast<std::ptrdiff_t>(position.hand) + 1, std::move(newHand));
}

void Round::swapSecondCards(SeatView& seat) const {
    std::swap(seat.hands[0].cards[1], seat.hands[1].cards[1]);
    for (HandView& hand : seat.hands) {
        hand.total = totalOf(hand.cards, m_rules.softAces);
        hand.blackjack = false;
        hand.swapped = true;
    }
}

void Round::finish(const Dealing& dealing) {
    m_turn.reset();
    if (m_holeCard) {
        giveToDealer(*m_holeCard, EventKind::HoleCardTurned, dealing);
    } else if (m_dealer.cards.size() == 1) {
        giveToDealer(dealing.draw(), EventKind::CardDealt, dealing);
    }
    settleSideBets(dealing);
    while (anyoneWaitsForDealer(m_rules, m_seats) && dealerMustDraw(m_rules, m_dealer.total)) {
        giveToDealer(dealing.draw(), EventKind::CardDealt, dealing);
    }
    settleSideBets(dealing);
    settle();
    dealing.notify({.kind = EventKind::RoundSettled});
}

void Round::settle() {
    for (SeatView& seat : m_seats) {
        Money staked = seat.insurance;
        Money net = settleInsurance(seat.insurance, m_dealer);
        seat.insuranceNet = net;
        settleHands(m_rules, seat.hands, m_dealer);
        for (const HandView& hand : seat.hands) {
            staked += hand.bet;
            net += hand.result.value_or(HandResult()).net;
        }
        seat.net = net + sideNetOf(seat);
        m_bankrolls[seat.player] += staked + net;
    }
    m_settled = true;
}

HandState Round::stateAt(HandPosition position) const {
    const SeatView& seat = m_seats[position.seat];
    return stateOf(m_rules, seat, seat.hands[position.hand], m_dealer.cards.front().rank);
}

bool Round::canMatchStake(HandPosition position) const {
    const SeatView& seat = m_seats[position.seat];
    return m_bankrolls[seat.player] >= seat.hands[position.hand].bet + seat.hands[position.hand].free;
}

} // namespace holecard
