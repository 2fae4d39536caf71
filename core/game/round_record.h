#pragma once

#include "game/table_view.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace holecard {

/// The facts of a settled round: all that is needed to play it again, or to judge any decision in it.
struct RoundRecord {
    /// As it was settled. `lastBets` are the opening bets.
    TableView table;
    std::uint64_t shoeNumber = 0;
    /// What was in the shoe before the first card, with the burned cards. All 0 with infinite decks.
    RankCounts ranksLeft{};
    /// In the order that they left the shoe, the hole card in its place.
    std::vector<Card> cards;
    /// For each seat, in the order taken.
    std::vector<std::vector<Action>> actions;
    /// How many of the round's last actions nobody chose, because the players left the table.
    int forcedActions = 0;
    /// `ranksLeft` with their suits. All 0 where those were not kept.
    CardCounts cardsLeft;
};

/// What the shoe holds, card by card, as a recorded round is dealt.
class ShoeTracker {
public:
    explicit ShoeTracker(const RoundRecord& record);

    /// What the next card is drawn from, as far as anyone can tell. Infinite decks are one deck that never goes down.
    [[nodiscard]] const RankCounts& ranksLeft() const { return m_left; }
    [[nodiscard]] int cardsUnseen() const;
    /// Without the burned ones.
    [[nodiscard]] int cardsLeft() const { return cardsUnseen() - m_burned; }
    void remove(Card card);

private:
    void refillIfEmpty();

    bool m_infinite;
    int m_burned;
    RankCounts m_full;
    RankCounts m_left;
    RankCounts m_discards{};
};

} // namespace holecard
