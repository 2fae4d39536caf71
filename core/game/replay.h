#pragma once

#include "game/round.h"
#include "game/round_record.h"

#include <functional>
#include <optional>
#include <vector>

namespace holecard {

/// A recorded round dealt again from the same cards, to be played the same way or another.
class Redeal {
public:
    /// Picks a card from those that were left, once the recorded ones are used up.
    using FurtherCard = std::function<Card(const RankCounts& left)>;

    /// Deals, after a `GameStarted` with the table as it stood.
    Redeal(RoundRecord record, FurtherCard furtherCard);

    /// False if it is refused.
    bool play(Action action);
    /// Plays the next of the actions that were recorded for the seat whose turn it is. False if there is none that
    /// fits.
    bool playAsRecorded();

    [[nodiscard]] const TableView& view() const { return m_view; }
    [[nodiscard]] bool usedTheRecordedCards() const { return m_drawn == m_record.cards.size(); }
    /// Those since the last call.
    std::vector<Event> takeEvents();

private:
    [[nodiscard]] Round::Dealing dealing();
    Card draw();
    void hear(const Happening& happening);

    RoundRecord m_record;
    FurtherCard m_furtherCard;
    TableView m_view;
    Round m_round;
    ShoeTracker m_shoe;
    std::size_t m_drawn = 0;
    Rank m_lastRank = Rank::Ace;
    Rank m_holeRank = Rank::Ace;
    std::vector<std::size_t> m_actionsTaken;
    std::vector<Event> m_events;
};

/// The round's events again, as `Redeal` gives them. None if the facts do not make a round.
std::optional<std::vector<Event>> replay(const RoundRecord& record);

} // namespace holecard
