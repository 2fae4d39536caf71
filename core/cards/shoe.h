#pragma once

#include "cards/card.h"
#include "cards/deck.h"
#include "cards/random_stream.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace holecard {

/// The first request that such a shoe has no card left for.
std::optional<CardRequest> firstMissingCard(std::span<const CardRequest> requests, const Stock& stock);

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
    /// `topCards` follow the burned ones of shoe 0, where `firstMissingCard` must find none missing.
    Shoe(std::string seed, const Stock& stock, std::span<const CardRequest> topCards = {}, ShoePosition position = {});

    /// Refills first if it is empty.
    Card draw();

    /// Goes on within a round: shuffles the discards back in or, if there are none, opens the next shoe.
    void refill();
    /// Moves the cards in play to the discards.
    void discardCardsInPlay();
    void openNextShoe() { openNextShoe(m_stock); }
    void openNextShoe(const Stock& stock);

    [[nodiscard]] ShoePosition position() const;
    /// The cards still to come, and the burned ones.
    [[nodiscard]] CardCounts unseenCards() const;
    /// The same, or once there are none to come, what `refill` will bring.
    [[nodiscard]] CardCounts cardsToDrawFrom() const;
    [[nodiscard]] bool isEmpty() const { return m_stock.decks && m_drawn == m_cards.size(); }
    [[nodiscard]] bool wasRefilled() const { return m_refilled; }
    /// With infinite decks the three counts are 0.
    [[nodiscard]] int size() const { return m_stock.size(); }
    [[nodiscard]] int cardsLeft() const { return m_stock.decks ? size() - static_cast<int>(m_drawn) : 0; }
    [[nodiscard]] int discards() const { return m_stock.decks ? static_cast<int>(m_discarded) : 0; }

private:
    void shuffleNewCards();
    void moveToTop(std::span<const CardRequest> requests);
    void burnFrom(std::size_t position);

    std::string m_seed;
    Stock m_stock;
    std::uint64_t m_number;
    RandomStream m_random;
    /// Discards, then cards in play, then cards to come. With infinite decks it holds only the requested top cards.
    std::vector<Card> m_cards;
    /// They are the first of the discards.
    std::size_t m_burned = 0;
    std::size_t m_discarded = 0;
    std::size_t m_drawn = 0;
    bool m_refilled = false;
};

} // namespace holecard
