#include "sim/luck_meter.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace holecard {

// Unseen cards are all alike to chance, so they may be reckoned in any order. The hole card comes after the player's
// draws. If the worths knew it sooner, each index play would differ from them by much, and bring its noise back.

class LuckMeter::Reckoning {
public:
    Reckoning(const LuckMeter& meter, const RoundTrace& trace, std::span<const FastCard> cards, std::size_t lastFair,
              const CardsLeft& left)
        : m_meter(&meter),
          m_tables(&meter.m_tables),
          m_trace(&trace),
          m_cards(cards),
          m_lastFair(lastFair),
          m_left(left),
          m_hands(meter.m_handsInASeat * static_cast<std::size_t>(trace.seating.seats)),
          m_dealt((2 * m_hands) + (meter.m_holeCard == HoleCard::None ? 1 : 2)),
          m_up(cards[m_hands]),
          m_second(cards[meter.m_holeCard == HoleCard::None ? trace.afterDraws : m_dealt - 1]) {}

    /// Each part gives false if nothing more can be reckoned.
    void reckon() {
        if (m_dealt < m_lastFair && deal() && playersDraws() && holeCard()) {
            dealersDraws();
        }
    }

    [[nodiscard]] float luck() const { return m_drawn - std::accumulate(m_expected.begin(), m_expected.end(), 0.0F); }
    [[nodiscard]] const CardsLeft& left() const { return m_left; }

private:
    /// A place in `LuckTables::deal`.
    struct DealNode {
        std::size_t cards = 0;
        std::size_t digits = 0;
    };

    void take(CardKind card) {
        const CardsLeft& one = m_meter->m_oneOf[card];
        for (std::size_t kind = 0; kind < m_left.counts.size(); ++kind) {
            m_left.counts[kind] -= one.counts[kind];
        }
    }

    /// `chance` is that of each single card that is left.
    void weigh(const WorthRow& worths, CardKind card, float chance) {
        m_drawn += worths[card];
        for (std::size_t kind = 0; kind < worths.size(); ++kind) {
            m_expected[kind] += worths[kind] * m_left.counts[kind] * chance;
        }
    }

    /// Of a kind of card that makes the dealer's blackjack.
    void weighSwing(float swing, CardKind kind) {
        m_drawn += swing * (static_cast<float>(m_second == kind) - (m_left.counts[kind] / m_left.size()));
    }

    [[nodiscard]] float countRuledOut() const { return m_left.counts[m_tables->ruledOut[m_up]]; }

    bool deal() {
        const std::size_t inASeat = m_meter->m_handsInASeat;
        const std::size_t firstOwn = m_hands - (inASeat * static_cast<std::size_t>(m_trace->seating.own));
        for (std::size_t hand = 0; hand < firstOwn; ++hand) {
            take(m_cards[hand]);
            take(m_cards[m_hands + 1 + hand]);
        }
        // Each of the player's seats is worth what it would be alone.
        const auto show = [&](DealNode& node, CardKind card, int seats) {
            for (int seat = 0; seat < seats; ++seat) {
                weigh(m_tables->deal[node.cards][node.digits], card, 1 / m_left.size());
            }
            take(card);
            node = {.cards = node.cards + 1, .digits = (node.digits * kindCount) + card};
        };
        DealNode dealers;
        show(dealers, m_up, m_trace->seating.own);
        if (m_meter->m_holeCard == HoleCard::Exposed) {
            show(dealers, m_second, m_trace->seating.own);
        }
        auto swing = static_cast<float>(m_trace->insuranceSwing);
        for (std::size_t first = firstOwn; first < m_hands; first += inASeat) {
            DealNode node = dealers;
            for (std::size_t hand = first; hand < first + inASeat; ++hand) {
                show(node, m_cards[hand], 1);
                show(node, m_cards[m_hands + 1 + hand], 1);
            }
            swing += m_tables->peekSwings[node.digits];
        }
        const CardKind ruledOut = m_tables->ruledOut[m_up];
        weighSwing(swing, ruledOut);
        if (m_second == ruledOut) {
            take(m_second);
        }
        return m_second != ruledOut;
    }

    bool playersDraws() {
        const std::vector<WorthRow>& rows = m_tables->draws[m_meter->m_dealer->columns[m_up][m_second]];
        for (std::size_t position = m_dealt; position < m_trace->afterDraws; ++position) {
            if (position >= m_lastFair) {
                return false;
            }
            if (position >= m_trace->firstDraw) {
                // The hole card is among those left, and is of some other kind than the one that is ruled out.
                const float drawable = m_left.size() - m_meter->m_oneOf.front().size();
                const float ruledOut = countRuledOut();
                weigh(rows[m_trace->drawnTo[position]], m_cards[position],
                      (drawable - ruledOut) / ((m_left.size() - ruledOut) * drawable));
            }
            take(m_cards[position]);
        }
        return m_trace->afterDraws < m_lastFair;
    }

    bool holeCard() {
        if (m_meter->m_holeCard == HoleCard::Exposed) {
            return true;
        }
        for (std::size_t hand = 0; hand < m_trace->hands; ++hand) {
            weigh(m_tables->holes[m_trace->endings[hand]][m_up], m_second, 1 / (m_left.size() - countRuledOut()));
        }
        if (m_trace->insuranceSwing != 0 && m_tables->ruledOut[m_up] == noKind) {
            weighSwing(static_cast<float>(m_trace->insuranceSwing), tenKind);
        }
        take(m_second);
        return true;
    }

    void dealersDraws() {
        const DealerTables& dealer = *m_meter->m_dealer;
        std::size_t state = dealer.openings[m_up][m_second];
        const std::size_t first = m_trace->afterDraws + (m_meter->m_holeCard == HoleCard::None ? 1 : 0);
        for (std::size_t position = first; position < std::min(m_cards.size(), m_lastFair); ++position) {
            const CardKind card = m_cards[position];
            for (std::size_t hand = 0; hand < m_trace->hands; ++hand) {
                weigh(m_tables->dealersDraws[m_trace->endings[hand]][DrawTable::rowOf(state)], card, 1 / m_left.size());
            }
            take(card);
            state = dealer.draws.after(state, card);
        }
    }

    const LuckMeter* m_meter;
    const LuckTables* m_tables;
    const RoundTrace* m_trace;
    std::span<const FastCard> m_cards;
    /// From here on a card may come from a refill, whose chances are not those of the cards left.
    std::size_t m_lastFair;
    CardsLeft m_left;
    std::size_t m_hands;
    std::size_t m_dealt;
    CardKind m_up;
    CardKind m_second;
    float m_drawn = 0;
    WorthRow m_expected{};
};

LuckMeter::LuckMeter(const Rules& rules, const DealerTables& dealer, LuckTables tables)
    : m_dealer(&dealer),
      m_tables(std::move(tables)),
      m_holeCard(rules.holeCard),
      m_isInfinite(!rules.decks),
      m_handsInASeat(handsDealt(rules)) {
    const Unseen full = Unseen::fullShoe(stockOf(rules).orOneDeck());
    m_fullShoe.counts.back() = static_cast<float>(full.size());
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        m_fullShoe.counts[kind] = static_cast<float>(full.counts[kind]);
        m_oneOf[kind].counts[kind] = m_oneOf[kind].counts.back() = m_isInfinite ? 0 : 1;
    }
}

float LuckMeter::measure(const RoundTrace& trace, const LaidOutShoe& shoe, std::size_t start, std::size_t end,
                         CardsLeft& left) const {
    const std::size_t lastFair = m_isInfinite ? mostCardsInARound : static_cast<std::size_t>(shoe.size) - 1 - start;
    Reckoning reckoning(*this, trace, {shoe.cards.data() + start, end - start}, lastFair, left);
    reckoning.reckon();
    left = reckoning.left();
    return reckoning.luck();
}

} // namespace holecard
