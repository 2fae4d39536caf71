#include "cards/shoe.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

namespace holecard {
namespace {

RankCounts ranksOf(std::span<const Card> cards) {
    RankCounts counts{};
    for (const Card card : cards) {
        ++counts.at(static_cast<std::size_t>(card.rank));
    }
    return counts;
}

} // namespace

std::optional<CardRequest> firstMissingCard(std::span<const CardRequest> requests, std::optional<int> decks) {
    if (!decks) {
        return std::nullopt;
    }
    std::map<Card, int> copiesOfCard;
    std::map<Rank, int> copiesOfRank;
    for (const CardRequest& request : requests) {
        if (request.suit && ++copiesOfCard[{.rank = request.rank, .suit = *request.suit}] > *decks) {
            return request;
        }
        if (++copiesOfRank[request.rank] > *decks * suitCount) {
            return CardRequest{.rank = request.rank};
        }
    }
    return std::nullopt;
}

Shoe::Shoe(std::string seed, std::optional<int> decks, std::span<const CardRequest> topCards, ShoePosition position)
    : m_seed(std::move(seed)), m_decks(decks), m_number(position.number), m_random(m_seed, m_number) {
    shuffleNewCards();
    if (m_number == 0) {
        moveToTop(topCards);
    }
    m_drawn = std::min(position.drawn, m_cards.size());
    m_discarded = m_drawn;
    m_random.seek(std::max(position.wordsTaken, m_random.wordsTaken()));
}

Card Shoe::draw() {
    if (isEmpty()) {
        refill();
    }
    if (m_drawn < m_cards.size()) {
        return m_cards[m_drawn++];
    }
    return cardOfNewDeck(static_cast<int>(m_random.below(cardsInDeck)));
}

void Shoe::refill() {
    assert(isEmpty());
    if (m_discarded == 0) {
        openNextShoe();
    } else {
        m_random.shuffle(std::span(m_cards).first(m_discarded));
        std::ranges::rotate(m_cards, m_cards.begin() + static_cast<std::ptrdiff_t>(m_discarded));
        m_drawn -= std::exchange(m_discarded, 0);
    }
    m_refilled = true;
}

void Shoe::discardCardsInPlay() {
    m_discarded = m_drawn;
}

void Shoe::openNextShoe(std::optional<int> decks) {
    m_decks = decks;
    m_random = RandomStream(m_seed, ++m_number);
    shuffleNewCards();
}

ShoePosition Shoe::position() const {
    return {.number = m_number, .drawn = m_drawn, .wordsTaken = m_random.wordsTaken()};
}

RankCounts Shoe::ranksLeft() const {
    return ranksOf(std::span(m_cards).last(cardsLeft()));
}

RankCounts Shoe::ranksToDrawFrom() const {
    return isEmpty() ? ranksOf(std::span(m_cards).first(m_discarded > 0 ? m_discarded : m_cards.size())) : ranksLeft();
}

void Shoe::shuffleNewCards() {
    m_cards.clear();
    for (int position = 0; position < size(); ++position) {
        m_cards.push_back(cardOfNewDeck(position % cardsInDeck));
    }
    m_random.shuffle(std::span(m_cards));
    m_discarded = 0;
    m_drawn = 0;
    m_refilled = false;
}

void Shoe::moveToTop(std::span<const CardRequest> requests) {
    if (!m_decks) {
        for (const CardRequest& request : requests) {
            const Suit suit = request.suit ? *request.suit : static_cast<Suit>(m_random.below(suitCount));
            m_cards.push_back({.rank = request.rank, .suit = suit});
        }
        return;
    }
    std::vector<Card> top(requests.size());
    // Named suits go first, or "A As" could give the only ace of spades to the request that would take any ace.
    for (const bool suited : {true, false}) {
        for (std::size_t position = 0; position < requests.size(); ++position) {
            const CardRequest& request = requests[position];
            if (request.suit.has_value() == suited) {
                const auto found = std::ranges::find_if(m_cards, [&](Card card) { return request.matches(card); });
                assert(found != m_cards.end());
                top[position] = *found;
                m_cards.erase(found);
            }
        }
    }
    m_cards.insert(m_cards.begin(), top.begin(), top.end());
}

} // namespace holecard
