#include "cards/shoe.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

namespace holecard {
namespace {

CardCounts countsOf(std::span<const Card> some, std::span<const Card> more = {}) {
    CardCounts counts;
    for (const std::span<const Card> cards : {some, more}) {
        for (const Card card : cards) {
            ++counts[card];
        }
    }
    return counts;
}

} // namespace

std::optional<CardRequest> firstMissingCard(std::span<const CardRequest> requests, const Stock& stock) {
    std::map<Card, int> copiesOfCard;
    std::map<Rank, int> copiesOfRank;
    for (const CardRequest& request : requests) {
        const int copies = stock.copiesOf(request.rank);
        if (!stock.decks && holds(stock.deck, request.rank)) {
            continue;
        }
        if (request.suit && ++copiesOfCard[{.rank = request.rank, .suit = *request.suit}] > copies) {
            return request;
        }
        if (++copiesOfRank[request.rank] > copies * suitCount) {
            return CardRequest{.rank = request.rank};
        }
    }
    return std::nullopt;
}

Shoe::Shoe(std::string seed, const Stock& stock, std::span<const CardRequest> topCards, ShoePosition position)
    : m_seed(std::move(seed)), m_stock(stock), m_number(position.number), m_random(m_seed, m_number) {
    shuffleNewCards();
    if (m_number == 0) {
        moveToTop(topCards);
    }
    burnFrom(m_number == 0 ? topCards.size() : 0);
    m_drawn = std::clamp(position.drawn, m_burned, m_cards.size());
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
    return cardOfNewDeck(static_cast<int>(m_random.below(sizeOf(m_stock.deck))), m_stock.deck);
}

void Shoe::refill() {
    assert(isEmpty());
    if (m_discarded == 0) {
        m_random = RandomStream(m_seed, ++m_number);
        shuffleNewCards();
    } else {
        m_random.shuffle(std::span(m_cards).first(m_discarded));
        std::ranges::rotate(m_cards, m_cards.begin() + static_cast<std::ptrdiff_t>(m_discarded));
        m_drawn -= std::exchange(m_discarded, 0);
    }
    m_burned = 0;
    m_refilled = true;
}

void Shoe::discardCardsInPlay() {
    m_discarded = m_drawn;
}

void Shoe::openNextShoe(const Stock& stock) {
    m_stock = stock;
    m_random = RandomStream(m_seed, ++m_number);
    shuffleNewCards();
    burnFrom(0);
}

ShoePosition Shoe::position() const {
    return {.number = m_number, .drawn = m_drawn, .wordsTaken = m_random.wordsTaken()};
}

CardCounts Shoe::unseenCards() const {
    return countsOf(std::span(m_cards).last(cardsLeft()), std::span(m_cards).first(m_burned));
}

CardCounts Shoe::cardsToDrawFrom() const {
    return isEmpty() ? countsOf(std::span(m_cards).first(m_discarded > 0 ? m_discarded : m_cards.size()))
                     : unseenCards();
}

void Shoe::shuffleNewCards() {
    const int oneDeck = sizeOf(m_stock.deck);
    m_cards.clear();
    for (int position = 0; position < size(); ++position) {
        m_cards.push_back(position < oneDeck ? cardOfNewDeck(position, m_stock.deck) : m_cards[position - oneDeck]);
    }
    m_random.shuffle(std::span(m_cards));
    m_discarded = 0;
    m_drawn = 0;
    m_refilled = false;
}

void Shoe::moveToTop(std::span<const CardRequest> requests) {
    if (!m_stock.decks) {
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

void Shoe::burnFrom(std::size_t position) {
    m_burned = m_stock.decks ? std::min<std::size_t>(m_stock.burned, m_cards.size() - position) : 0;
    const std::span top = std::span(m_cards).first(position + m_burned);
    std::ranges::rotate(top, top.begin() + static_cast<std::ptrdiff_t>(position));
    m_discarded = m_burned;
    m_drawn = m_burned;
}

} // namespace holecard
