#include "common/bet_draft.h"

#include "game/betting.h"
#include "game/side_betting.h"
#include "strategy/basic_player.h"
#include "table/game_setup.h"

#include <algorithm>
#include <iterator>

namespace holecard {

void BetDraft::reset(const TableView& table) {
    PendingBets wanted{.amounts = withComputersBets(table, table.lastBets),
                       .selectedSeat = m_bets.selectedSeat < table.seats.size() ? m_bets.selectedSeat : 0};
    const auto hasPlayed = [](const PlayerView& player) { return player.rounds.total() > 0; };
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        Money& amount = wanted.amounts[seat];
        if (table.bank && std::ranges::none_of(table.players, hasPlayed)) {
            // At the minimum bet a match would outlast the evening.
            amount = std::max(amount, Money::chips(table.playerAt(seat).bankroll.wholeChips() / 10));
        }
    }
    wanted.sides = table.sideStakes;
    if (table.roundsSettled == m_table.roundsSettled) {
        carryOver(table, wanted);
        wanted.sides = table.rules == m_table.rules && !m_table.seats.empty() ? sidesCarriedTo(table) : wanted.sides;
    } else if (std::ranges::count(table.players, false, &PlayerView::computer) > 1) {
        // They confirm in the order that they play.
        wanted.selectedSeat = 0;
    }
    m_table = table;
    m_bets = {.amounts = affordableBets(table, wanted.amounts), .selectedSeat = wanted.selectedSeat};
    m_table.sideStakes = wanted.sides;
    m_bets.sides = affordableSideStakes(m_table, m_bets.amounts);
    m_earlier.clear();
    m_confirmed.clear();
    if (!isSelectable(m_bets.selectedSeat) || checkUnfinished(Money::chips(1))) {
        // That seat is a computer's, or its player is out of chips.
        for (std::size_t seat = m_bets.amounts.size(); seat-- > 0;) {
            if (m_bets.amounts[seat].isPositive() || !isSelectable(m_bets.selectedSeat)) {
                select(seat);
            }
        }
    }
}

// The seats have changed before any deal, so what was being bet stays down. A further seat matches its neighbour.
void BetDraft::carryOver(const TableView& table, PendingBets& wanted) const {
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        std::optional<int> nearest;
        for (std::size_t old = 0; old < m_table.seats.size(); ++old) {
            const int distance = std::abs(m_table.seats[old].spot - table.seats[seat].spot);
            // No bet is a choice to sit out, unless it was for want of chips that have since been bought.
            const bool wasChosen = m_bets.amounts[old].isPositive() ||
                                   (distance == 0 && m_table.playerAt(old).bankroll == table.playerAt(seat).bankroll);
            if (m_table.playerAt(old).name == table.playerAt(seat).name && wasChosen &&
                distance < nearest.value_or(mostSeats)) {
                nearest = distance;
                wanted.amounts[seat] = m_bets.amounts[old];
            }
        }
        if (nearest == 1 && table.seats.size() > m_table.seats.size()) {
            wanted.selectedSeat = seat;
        }
    }
}

SideStakes BetDraft::sidesCarriedTo(const TableView& table) const {
    SideStakes carried;
    for (const auto& [old, stake] : m_bets.sides) {
        for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
            if (table.seats[seat].spot == m_table.seats.at(old.seat).spot &&
                table.playerAt(seat).name == m_table.playerAt(old.seat).name) {
                carried[{.seat = seat, .kind = old.kind}] = stake;
            }
        }
    }
    return carried;
}

Money BetDraft::amount() const {
    if (m_bets.selectedSide) {
        return stakeAt(m_bets.sides, {.seat = m_bets.selectedSeat, .kind = *m_bets.selectedSide});
    }
    return m_bets.amounts.empty() ? Money() : m_bets.amounts[m_bets.selectedSeat];
}

PendingBets BetDraft::withAmount(Money amount) const {
    PendingBets bets = m_bets;
    if (bets.selectedSide) {
        setStake(bets.sides, {.seat = bets.selectedSeat, .kind = *bets.selectedSide}, amount);
    } else {
        bets.amounts.at(bets.selectedSeat) = amount;
    }
    return bets;
}

std::optional<Refusal> BetDraft::check(Money amount) const {
    if (m_bets.amounts.empty()) {
        return Refusal{.reason = RefusalReason::GameOver};
    }
    if (!m_bets.selectedSide) {
        return check(withAmount(amount));
    }
    TableView table = m_table;
    table.sideStakes = m_bets.sides;
    const std::optional<Refusal> refusal =
        checkSideStake(table, {.seat = m_bets.selectedSeat, .kind = *m_bets.selectedSide}, amount);
    return refusal ? refusal : checkCover(withAmount(amount));
}

std::optional<Refusal> BetDraft::check(const PendingBets& bets) const {
    TableView table = m_table;
    table.sideStakes = bets.sides;
    return checkBetAt(table, bets.amounts, bets.selectedSeat);
}

// The main bet may still be unfinished.
std::optional<Refusal> BetDraft::checkCover(const PendingBets& bets) const {
    const std::optional<Refusal> refusal = check(bets);
    return refusal && refusal->reason == RefusalReason::SideBetBeyondBankroll ? refusal : std::nullopt;
}

std::optional<Refusal> BetDraft::checkUnfinished(Money amount) const {
    return check(amount.isZero() || m_bets.selectedSide ? amount
                                                        : std::max(amount, Money::chips(m_table.rules.minBet)));
}

std::optional<Refusal> BetDraft::setSideBets(const std::map<SideBet, Money>& stakes) {
    PendingBets bets = m_bets;
    for (const auto& [kind, stake] : stakes) {
        setStake(bets.sides, {.seat = bets.selectedSeat, .kind = kind}, stake);
    }
    const std::optional<Refusal> refusal = checkCover(bets);
    if (!refusal) {
        change(bets);
    }
    return refusal;
}

void BetDraft::change(const PendingBets& bets) {
    if (bets != m_bets) {
        m_earlier.push_back(std::exchange(m_bets, bets));
        m_confirmed.erase(m_table.seats.at(m_bets.selectedSeat).player);
    }
}

void BetDraft::select(std::size_t seat, std::optional<SideBet> side) {
    if (isSelectable(seat)) {
        m_bets.selectedSeat = seat;
        m_bets.selectedSide = side;
    }
}

bool BetDraft::isSelectable(std::size_t seat) const {
    return seat < m_bets.amounts.size() &&
           (!m_table.playerAt(seat).computer || std::ranges::all_of(m_table.players, &PlayerView::computer));
}

std::optional<std::size_t> BetDraft::nextToConfirm() const {
    const std::size_t seats = m_bets.amounts.size();
    for (std::size_t further = 1; further < seats; ++further) {
        const std::size_t seat = (m_bets.selectedSeat + further) % seats;
        const std::size_t player = m_table.seats[seat].player;
        const bool mayBet =
            !m_table.players[player].computer && m_table.players[player].bankroll >= smallestStake(m_table.rules);
        if (mayBet && player != m_table.seats[m_bets.selectedSeat].player && !m_confirmed.contains(player)) {
            return seat;
        }
    }
    return std::nullopt;
}

bool BetDraft::confirm() {
    m_confirmed.insert(m_table.seats.at(m_bets.selectedSeat).player);
    const std::optional<std::size_t> next = nextToConfirm();
    if (next) {
        select(*next);
        // Or the next person could take back a bet that is not theirs.
        m_earlier.clear();
    }
    return !next;
}

void BetDraft::undo() {
    if (canUndo()) {
        m_bets = m_earlier.back();
        m_earlier.pop_back();
        m_confirmed.erase(m_table.seats.at(m_bets.selectedSeat).player);
    }
}

std::vector<Money> chipsToOffer(const TableView& table, std::size_t atMost) {
    Money useful = Money::chips(table.rules.minBet);
    for (const PlayerView& player : table.players) {
        useful = std::max({useful, player.bankroll.half(), defaultBankroll.half()});
    }
    useful = std::min(useful, Money::chips(table.rules.maxBet));

    std::vector<Money> chips;
    std::ranges::copy_if(chipValues, std::back_inserter(chips),
                         [&](Money chip) { return chip.isWhole() && chip <= useful; });
    // Too many to show: drop those too small to matter, then those nearest in value to the one below.
    while (chips.size() > atMost && chips[1] <= Money::chips(table.rules.minBet)) {
        chips.erase(chips.begin());
    }
    while (chips.size() > atMost) {
        std::size_t closest = 1;
        for (std::size_t index = 2; index < chips.size(); ++index) {
            if (chips[index].inChips() / chips[index - 1].inChips() <=
                chips[closest].inChips() / chips[closest - 1].inChips()) {
                closest = index;
            }
        }
        chips.erase(chips.begin() + static_cast<std::ptrdiff_t>(closest));
    }
    return chips;
}

} // namespace holecard
