#include "desktop/panels/bet_draft.h"

#include "desktop/look/art.h"
#include "game/betting.h"
#include "table/game_setup.h"

#include <algorithm>
#include <iterator>

namespace holecard {

void BetDraft::reset(const TableView& table) {
    std::vector<Money> wanted = table.lastBets;
    if (table.bank && table.dealer.cards.empty()) {
        // At the minimum bet a match would outlast the evening.
        for (std::size_t seat = 0; seat < wanted.size(); ++seat) {
            wanted[seat] = std::max(wanted[seat], Money::chips(table.playerAt(seat).bankroll.wholeChips() / 10));
        }
    }
    m_table = table;
    m_bets = {.amounts = affordableBets(table, wanted),
              .selectedSeat = m_bets.selectedSeat < wanted.size() ? m_bets.selectedSeat : 0};
    m_earlier.clear();
}

Money BetDraft::amount() const {
    return m_bets.amounts.empty() ? Money() : m_bets.amounts[m_bets.selectedSeat];
}

std::optional<Refusal> BetDraft::check(Money amount) const {
    if (m_bets.amounts.empty()) {
        return Refusal{.reason = RefusalReason::GameOver};
    }
    std::vector<Money> amounts = m_bets.amounts;
    amounts[m_bets.selectedSeat] = amount;
    return checkBetAt(m_table, amounts, m_bets.selectedSeat);
}

std::optional<Refusal> BetDraft::checkUnfinished(Money amount) const {
    const std::optional<Refusal> refusal = check(amount);
    return refusal && refusal->reason == RefusalReason::BetTooLow ? std::nullopt : refusal;
}

void BetDraft::setAmount(Money amount) {
    if (amount != this->amount()) {
        m_earlier.push_back(m_bets);
        m_bets.amounts.at(m_bets.selectedSeat) = amount;
    }
}

void BetDraft::select(std::size_t seat) {
    if (seat < m_bets.amounts.size()) {
        m_bets.selectedSeat = seat;
    }
}

void BetDraft::undo() {
    if (canUndo()) {
        m_bets = m_earlier.back();
        m_earlier.pop_back();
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
    chips.erase(chips.begin(), chips.end() - static_cast<std::ptrdiff_t>(std::min(atMost, chips.size())));
    return chips;
}

} // namespace holecard
