#pragma once

#include "game/rules.h"
#include "sim/fast_random.h"
#include "strategy/counting.h"

#include <array>
#include <optional>
#include <vector>

namespace holecard {

/// A `CardKind`.
using FastCard = std::uint8_t;
/// Where a card of the pile has a suit, that is so many times the suit above its kind.
inline constexpr int kindsInASuit = 16;

/// A round may read this many cards from where it starts, whether it takes them or not.
inline constexpr std::size_t mostCardsInARound = 1280;

struct LaidOutShoe {
    std::vector<FastCard> cards;
    /// The running count before each card, if anyone counts.
    std::vector<int> running;
    /// Empty unless a bonus or the count goes by them.
    std::vector<Suit> suits;
    /// Before any refill.
    int size = 0;
    int burned = 0;

    [[nodiscard]] int unseenAt(std::size_t position) const { return size + burned - static_cast<int>(position); }
};

/// Shuffles only as far as play is likely to go. Beyond `ready` lie cards that are no fair draw, so a round that took
/// any must be played again after `prepareMore`.
class FastShoe {
public:
    FastShoe(const Rules& rules, int seats, const std::optional<CountingMethod>& counting, FastRandom random);

    void shuffle();
    /// As at the table, an empty shoe is refilled from the discards, which end at `roundStart`, and then anew.
    void prepareMore(std::size_t roundStart);

    [[nodiscard]] const LaidOutShoe& laidOut() const { return m_shoe; }
    [[nodiscard]] std::size_t ready() const { return m_ready; }
    /// As far as it is ready after each shuffle.
    [[nodiscard]] std::size_t likelyEnd() const { return m_likelyEnd; }
    /// No round starts here or later.
    [[nodiscard]] std::size_t cut() const { return m_cut; }

private:
    void drawUpTo(std::size_t end, std::size_t endOfPile);

    void layOut(std::size_t begin, std::size_t end);

    bool m_infinite;
    std::size_t m_size;
    std::size_t m_cut;
    std::size_t m_likelyEnd;
    /// In halves, by a card of the pile.
    std::array<std::int8_t, std::size_t{kindsInASuit} * suitCount> m_tags{};
    FastRandom m_random;
    /// What infinite decks draw from.
    std::vector<FastCard> m_oneOfEach;
    /// What is shuffled: each card with any suit, in a whole word, which a processor moves faster than a byte.
    std::vector<std::uint32_t> m_pile;
    LaidOutShoe m_shoe;
    std::size_t m_ready = 0;
};

} // namespace holecard
