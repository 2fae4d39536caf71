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

/// The cards of one game: those still to come, those in play and the discards. Shoes are numbered from 0, and each
/// one's order depends only on its number and the seed.
class Shoe {
public:
    /// No decks means infinite ones. `topCards` come first; `firstMissingCard` must find none of them missing.
    Shoe(std::string seed, std::optional<int> decks, std::span<const CardRequest> topCards = {});

    /// Refills first if it is empty.
    Card draw();

    /// Goes on within a round: shuffles the discards back in or, if there are none, opens the next shoe.
    void refill();
    /// Moves the cards in play to the discards.
    void discardCardsInPlay();
    void openNextShoe();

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
    std::uint64_t m_number = 0;
    RandomStream m_random;
    /// Discards, then cards in play, then cards to come. With infinite decks it holds only the requested top cards.
    std::vector<Card> m_cards;
    std::size_t m_discarded = 0;
    std::size_t m_drawn = 0;
    bool m_refilled = false;
};

} // namespace holecard
