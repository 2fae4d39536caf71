#pragma once

#include "odds/unseen.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace holecard {

/// What each kind of card adds to the running count, in halves, so that counting is exact.
struct Tags {
    KindCounts halves{};

    /// Of one deck, in halves. A system for which it is 0 is balanced.
    [[nodiscard]] int imbalance() const;
    friend bool operator==(const Tags&, const Tags&) = default;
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
    CountingSystem{.key = "halves", .tags = {{-2, 1, 2, 2, 3, 2, 1, 0, -1, -2}}}};

/// In whole points, either way from 0. Counts beyond the last are taken as that.
inline constexpr int largestTag = 12;
inline constexpr int largestImbalance = 8;
inline constexpr int largestCount = 99;

enum class TagsFault : std::uint8_t { TooLarge, AllAlike, FarFromBalanced, Backwards };
std::optional<TagsFault> checkTags(const Tags& tags);

/// How finely the decks that are left are judged.
enum class Judging : std::uint8_t { Exact, Whole, Half, Quarter };
enum class Rounding : std::uint8_t { Floor, Truncate, Round };

struct CountingMethod {
    Tags tags = countingSystems.front().tags;
    Judging judging = Judging::Exact;
    Rounding rounding = Rounding::Floor;

    friend bool operator==(const CountingMethod&, const CountingMethod&) = default;
};

/// A method at a shoe of so many decks. Running counts are in halves. Infinite decks always count 0.
class Counter {
public:
    Counter(const CountingMethod& method, std::optional<int> decks);

    /// An unbalanced system starts below 0, so that a shoe of any size ends on the count of one deck. The tens that a
    /// Spanish deck lacks count as seen.
    [[nodiscard]] int start(Deck deck) const {
        return runningCount(Unseen::fullShoe({.decks = m_decks, .deck = deck}));
    }
    [[nodiscard]] int runningCount(const Unseen& unseen) const;
    /// In cards, and never 0.
    [[nodiscard]] int judged(int cardsUnseen) const;
    /// What bets and plays go by: the true count, or for an unbalanced system the running count.
    [[nodiscard]] int count(int running, int cardsUnseen) const;
    [[nodiscard]] int count(const Unseen& unseen) const { return count(runningCount(unseen), unseen.size()); }

private:
    CountingMethod m_method;
    std::optional<int> m_decks;
    int m_imbalance;
};

} // namespace holecard
