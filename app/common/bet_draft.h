#pragma once

#include "common/pending_bets.h"
#include "game/refusal.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace holecard {

/// The bets for the next deal while they are put together. The core judges them; this only remembers.
class BetDraft {
public:
    /// Starts from the last bets, lowered to what can be paid.
    void reset(const TableView& table);

    [[nodiscard]] const PendingBets& bets() const { return m_bets; }
    [[nodiscard]] const TableView& table() const { return m_table; }
    /// On the selected spot: that seat's main bet, or one of its side bets.
    [[nodiscard]] Money amount() const;

    /// What the table would say to that amount on the selected spot.
    [[nodiscard]] std::optional<Refusal> check(Money amount) const;
    /// As `check`, but a bet may be too low while chips are still being added.
    [[nodiscard]] std::optional<Refusal> checkUnfinished(Money amount) const;

    [[nodiscard]] PendingBets withAmount(Money amount) const;
    void setAmount(Money amount) { change(withAmount(amount)); }
    void select(std::size_t seat, std::optional<SideBet> side = std::nullopt);
    /// For the selected seat, unless its player cannot pay for them.
    std::optional<Refusal> setSideBets(const std::map<SideBet, Money>& stakes);
    /// Computers place their own bets, unless nobody else is playing.
    [[nodiscard]] bool isSelectable(std::size_t seat) const;
    /// The seat of the next person who has yet to confirm their bet, other than the one who is selected.
    [[nodiscard]] std::optional<std::size_t> nextToConfirm() const;
    /// For the player who is selected, until their bet changes. True if nobody is left; otherwise it selects the next.
    bool confirm();

    [[nodiscard]] bool canUndo() const { return !m_earlier.empty(); }
    void undo();

private:
    void carryOver(const TableView& table, PendingBets& wanted) const;
    [[nodiscard]] SideStakes sidesCarriedTo(const TableView& table) const;

    [[nodiscard]] std::optional<Refusal> check(const PendingBets& bets) const;
    [[nodiscard]] std::optional<Refusal> checkCover(const PendingBets& bets) const;
    void change(const PendingBets& bets);

    TableView m_table;
    PendingBets m_bets;
    std::vector<PendingBets> m_earlier;
    /// By player.
    std::set<std::size_t> m_confirmed;
};

/// The chips worth offering at a new table, lowest first.
std::vector<Money> chipsToOffer(const TableView& table, std::size_t atMost);

} // namespace holecard
