#pragma once

#include "odds/unseen.h"

#include "game/table_view.h"
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace holecard {

/// What each kind of card adds to the running count, in halves, so that counting is exact.
struct Tags {
    KindCounts halves{};

    /// A red seven counts so many halves more than its kind, and a black one as many less.
    int redSevens = 0;

    [[nodiscard]] int of(Card card) const;
    /// Of one deck, in halves. A system for which it is 0 is balanced.
    [[nodiscard]] int imbalance() const;

    friend auto operator<=>(const Tags&, const Tags&) = default;
};

struct CountingSystem {
    std::string_view key;
    Tags tags;
};

/// The published systems, with their tags from the ace to the ten.
inline constexpr std::array countingSystems{
    CountingSystem{.key = "hi-lo", .tags = {{-2, 2, 2, 2, 2, 2, 0, 0, 0, -2}}},
    CountingSystem{.key = "ko", .tags = {{-2, 2, 2, 2, 2, 2, 2, 0, 0, -2}}},
    CountingSystem{.key = "hi-opt-1", .tags = {{0, 0, 2, 2, 2, 2, 0, 0, 0, -2}}},
    CountingSystem{.key = "hi-opt-2", .tags = {{0, 2, 2, 4, 4, 2, 2, 0, 0, -4}}},
    CountingSystem{.key = "omega-2", .tags = {{0, 2, 2, 4, 4, 4, 2, 0, -2, -4}}},
    CountingSystem{.key = "zen", .tags = {{-2, 2, 2, 4, 4, 4, 2, 0, 0, -4}}},
    CountingSystem{.key = "halves", .tags = {{-2, 1, 2, 2, 3, 2, 1, 0, -1, -2}}},
    CountingSystem{.key = "red-7", .tags = {.halves = {-2, 2, 2, 2, 2, 2, 1, 0, 0, -2}, .redSevens = 1}}};

/// In whole points, either way from 0. Counts beyond the last are taken as that.
inline constexpr int largestTag = 12;
inline constexpr int largestImbalance = 8;
inline constexpr int largestCount = 99;
inline constexpr Range startRange{.lowest = -50, .highest = 50};

enum class TagsFault : std::uint8_t { TooLarge, AllAlike, FarFromBalanced, Backwards };
std::optional<TagsFault> checkTags(const Tags& tags);

/// How finely the decks that are left are judged.
enum class Judging : std::uint8_t { Exact, Whole, Half, Quarter };
enum class Rounding : std::uint8_t { Floor, Truncate, Round };

struct CountingMethod {
    Tags tags = countingSystems.front().tags;
    Judging judging = Judging::Exact;
    Rounding rounding = Rounding::Floor;
    /// The running count after a shuffle, in whole points. None is the system's own.
    std::optional<int> start;
    /// An unbalanced system is given a true count too.
    bool alwaysDivides = false;
    bool countsAcesAside = false;

    [[nodiscard]] bool hasTrueCount() const { return alwaysDivides || tags.imbalance() == 0; }
    /// In halves: what each spare ace adds for betting, which makes it count as a ten does. 0 with no side count.
    [[nodiscard]] int weightOfAnAce() const {
        return countsAcesAside ? tags.halves[aceKind] - tags.halves[tenKind] : 0;
    }
    /// A start and a side count belong to one system, and do not go with the player to another.
    [[nodiscard]] CountingMethod withTags(const Tags& others) const;
    /// Nobody can judge a tray exactly, so a person is asked for half decks in place of that.
    [[nodiscard]] CountingMethod byEye() const;

    friend bool operator==(const CountingMethod&, const CountingMethod&) = default;
};

/// All that a counter knows at one moment.
struct CountReading {
    /// In halves.
    int running = 0;
    int acesSeen = 0;
    /// As they are judged.
    double decksLeft = 0;
    /// The two differ only by a side count of aces.
    int forPlays = 0;
    int forBets = 0;
};

/// A method at a shoe. Running counts are in halves. Infinite decks always count 0.
class Counter {
public:
    Counter(const CountingMethod& method, const Stock& stock);

    /// The running count once every card has been seen. It stands for the same edge at any depth.
    [[nodiscard]] int pivot() const { return m_pivot; }
    /// The tens that a Spanish deck lacks count as seen.
    [[nodiscard]] int start() const { return runningCount(Unseen::fullShoe(m_stock)); }
    /// As if half of the sevens were red.
    [[nodiscard]] int runningCount(const Unseen& unseen) const;
    /// In cards, and never 0.
    [[nodiscard]] int judged(int cardsUnseen) const;
    /// What plays go by: the true count, or without one the running count.
    [[nodiscard]] int count(int running, int cardsUnseen) const;
    [[nodiscard]] int countForBets(int running, int cardsUnseen, int acesSeen) const;
    [[nodiscard]] CountReading read(const ShoeView& shoe) const;

private:
    CountingMethod m_method;
    Stock m_stock;
    int m_imbalance;
    int m_pivot;
};

} // namespace holecard
