#pragma once

#include "cards/card_source.h"
#include "game/event.h"
#include "game/legality.h"
#include "game/refusal.h"
#include "game/table_view.h"

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace holecard {

/// One round, from the bets to the settlement. It is a plain value: a copy plays on by itself.
class Round {
public:
    struct Entry {
        /// An index into the bankrolls.
        std::size_t player = 0;
        int spot = 0;
        /// None sits the seat out.
        std::optional<Money> bet;
        std::vector<SideBetView> sideBets;
    };

    /// Where cards come from, and who hears of each step while the round is in the state just after it.
    struct Dealing {
        CardSource draw;
        std::function<void(const Happening&)> notify = [](const Happening&) {};
    };

    /// Takes the bets, which must have passed `checkBets`, out of the bankrolls.
    Round(const Rules& rules, std::vector<Money> bankrolls, std::span<const Entry> entries);

    /// The round that a table's last bets would start.
    explicit Round(const TableView& table);

    /// Copies all that is public of the round into a table's view.
    void showOn(TableView& table) const;

    /// Deals, and plays up to the first decision or to the end. Called once.
    void deal(const Dealing& dealing);
    /// Applies the action and plays up to the next decision or to the end.
    std::optional<RefusalReason> play(Action action, const Dealing& dealing);

    [[nodiscard]] std::optional<RefusalReason> check(Action action) const;
    [[nodiscard]] std::vector<Action> legalActions() const;

    [[nodiscard]] bool isSettled() const { return m_settled; }
    [[nodiscard]] std::optional<HandPosition> turn() const { return m_turn; }
    [[nodiscard]] const std::vector<Money>& bankrolls() const { return m_bankrolls; }

private:
    void dealToEachSeat(const Dealing& dealing);
    void dealTo(HandPosition position, const Dealing& dealing);
    void giveToDealer(Card card, EventKind kind, const Dealing& dealing);

    void settleSideBets(const Dealing& dealing);
    void offerSurrenderFrom(HandPosition first, const Dealing& dealing);
    void offerInsuranceFrom(std::size_t firstSeat, const Dealing& dealing);
    bool dealerShowsBlackjack(const Dealing& dealing);
    void playFrom(HandPosition first, const Dealing& dealing);
    void awaitDecision(Phase phase, HandPosition position, const Dealing& dealing);
    void changeHand(HandPosition position, Action action);
    void doubleDown(HandPosition position);
    void split(HandPosition position);
    void swapSecondCards(SeatView& seat) const;
    void finish(const Dealing& dealing);
    void settle();

    [[nodiscard]] HandState stateAt(HandPosition position) const;
    [[nodiscard]] bool canMatchStake(HandPosition position) const;
    Money& bankrollAt(std::size_t seat) { return m_bankrolls[m_seats[seat].player]; }

    Rules m_rules;
    std::vector<Money> m_bankrolls;
    std::vector<SeatView> m_seats;
    /// The first two cards of each seat, which a split or a swap does not change.
    std::vector<std::array<Card, 2>> m_dealt;
    DealerView m_dealer;
    /// The round's only secret. No accessor returns it.
    std::optional<Card> m_holeCard;
    std::optional<HandPosition> m_turn;
    std::optional<InsuranceOffer> m_offer;
    Phase m_phase = Phase::Playing;
    /// The seats before it have had their chance to swap.
    std::size_t m_nextToSwap = 0;
    bool m_awaitingDecision = false;
    bool m_settled = false;
};

} // namespace holecard
