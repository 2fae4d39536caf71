#pragma once

#include "cards/card.h"
#include "cards/random_stream.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace holecard {

/// The first request that a shoe of so many decks has no card left for. Infinite decks, given as none, lack nothing.
std::optional<CardRequest> firstMissingCard(std::span<const CardRequest> requests, std::optional<int> decks);

/// Where a game's cards stand between two rounds. With the seed and the top cards, it gives all that are to come.
struct ShoePosition {
    std::uint64_t number = 0;
    std::size_t drawn = 0;
    std::uint64_t wordsTaken = 0;
};

/// The cards of one game: those still to come, those in play and the discards. Shoes are numbered from 0, and each
/// one's order depends only on its number and the seed.
class Shoe {
public:
    /// No decks means infinite ones. `topCards` begin shoe 0, where `firstMissingCard` must find none missing.
    Shoe(std::string seed, std::optional<int> decks, std::span<const CardRequest> topCards = {},
         ShoePosition position = {});

    /// Refills first if it is empty.
    Card draw();

    /// Goes on within a round: shuffles the discards back in or, if there are none, opens the next shoe.
    void refill();
    /// Moves the cards in play to the discards.
    void discardCardsInPlay();
    void openNextShoe() { openNextShoe(m_decks); }
    void openNextShoe(std::optional<int> decks);

    [[nodiscard]] ShoePosition position() const;
    /// Of the cards still to come.
    [[nodiscard]] RankCounts ranksLeft() const;
    /// What the next card is drawn from: the same, or once there are none, what `refill` will bring.
    [[nodiscard]] RankCounts ranksToDrawFrom() const;

    [[nodiscard]] bool isEmpty() const { return m_decks && m_drawn == m_cards.size(); }
    [[nodiscard]] bool wasRefilled() const { return m_refilled; }
    /// With infinite decks the three counts are 0.
    [[nodiscard]] int size() const { return m_decks.value_or(0) * cardsInDeck; }
    [[nodiscard]] int cardsLeft() const { return m_decks ? size() - static_cast<int>(m_drawn) : 0; }
    [[nodiscard]] int discards() const { return m_decks ? static_cast<int>(m_discarded) : 0; }

private:
    void shuffleNewCards();
    void moveToTop(std::span<const CardRequest> requests);

    std::string m_seed;
    std::optional<int> m_decks;
    std::uint64_t m_number;
    RandomStream m_random;
    /// Discards, then cards in play, then cards to come. With infinite decks it holds only the requested top cards.
    std::vector<Card> m_cards;
    std::size_t m_discarded = 0;
    std::size_t m_drawn = 0;
    bool m_refilled = false;
};

} // namespace holecard
