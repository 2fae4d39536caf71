#pragma once

#include "game/round_record.h"

#include <QString>

#include <array>
#include <cstdint>
#include <set>

namespace holecard {

class Contest;
class Store;
struct Training;

/// Saved by number.
enum class RareHand : std::uint8_t {
    Blackjack,
    SuitedBlackjack,
    BlackJackOfSpades,
    TwoBlackjacksRunning,
    BlackjackAgainstBlackjack,
    ThreeSevens,
    SixSevenEight,
    FiveCardTwentyOne,
    SixCards,
    FourHands,
    TwoAcesTwoTens,
    DealerBustsWithSix
};

/// The chart's three parts, and insurance. Long hands count as hard ones.
enum class Topic : std::uint8_t { Hard, Soft, Pairs, Insurance };

inline constexpr std::array allTopics{Topic::Hard, Topic::Soft, Topic::Pairs, Topic::Insurance};

/// The latest decisions of one topic. Older ones drop out, so that early mistakes need no long play to outweigh them.
struct Mastery {
    static constexpr int decisionsKept = 40;

    /// Oldest first: "1" for a right one, and "0" for a mistake.
    QString marks;

    [[nodiscard]] qsizetype right() const { return marks.count(u'1'); }
    /// At least 19 in 20, of at least 20.
    [[nodiscard]] bool isMastered() const { return marks.size() >= 20 && 20 * right() >= 19 * marks.size(); }

    friend bool operator==(const Mastery&, const Mastery&) = default;
};

/// What one person's rounds come to, in the history and in finished contests. Practice is left out.
struct TrackRecord {
    /// The last round of the history that it has taken in.
    qint64 lastRound = 0;
    std::array<Mastery, allTopics.size()> mastery;
    /// Of right decisions in a row.
    int run = 0;
    int longestRun = 0;
    bool lastWasBlackjack = false;
    std::set<RareHand> rareHands;

    /// Each may have a chart to work out. An index play of the `plan` that a round was played under is right too.
    void add(const RoundRecord& round, const QString& person, const Training* plan = nullptr);
    void add(const Contest& contest, std::size_t entrant);

    friend bool operator==(const TrackRecord&, const TrackRecord&) = default;
};

/// If it cannot be read, it is worked out again from the history.
TrackRecord savedTrackRecord(const Store& store, const QString& person);
void saveTrackRecord(Store& store, const QString& person, const TrackRecord& record);

} // namespace holecard
