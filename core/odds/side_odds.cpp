#include "odds/side_odds.h"

#include "game/legality.h"
#include "game/payoff.h"
#include "odds/unseen.h"

namespace holecard {
namespace {

/// Deals every case of the cards that a side bet reads.
class SideEnumerator {
public:
    SideEnumerator(const Rules& rules, SideBet bet, const CardCounts& unseen)
        : m_rules(&rules), m_bet(bet), m_shoe(unseen), m_taken(rules.decks ? 1 : 0) {
        constexpr int enoughCards = 20;
        if (Unseen::ofRanks(m_shoe.ranks()).size() < enoughCards) {
            m_shoe = stockOf(rules).orOneDeck().cards();
        }
        m_size = Unseen::ofRanks(m_shoe.ranks()).size();
    }

    double tenthsWon() {
        const SideBetRule& rule = ruleOf(m_bet);
        return overCards(m_cards.first, rule.readsOwnCards, [&] {
            return overCards(m_cards.second, rule.readsOwnCards, [&] {
                m_cards.total = totalOf(std::array{m_cards.first, m_cards.second}, m_rules->softAces);
                return overCards(m_cards.up, rule.readsUpCard, [&] { return overFinishes(); });
            });
        });
    }

private:
    template <typename Value>
    double overCards(Card& card, bool isRead, Value value) {
        if (!isRead) {
            return value();
        }
        double sum = 0;
        m_size -= m_taken;
        for (int position = 0; position < cardsInDeck; ++position) {
            card = cardOfNewDeck(position);
            if (const int copies = m_shoe[card]; copies > 0) {
                m_shoe[card] -= m_taken;
                sum += copies * value();
                m_shoe[card] += m_taken;
            }
        }
        m_size += m_taken;
        return sum / m_size;
    }

    double overFinishes() {
        if (const std::optional<Hits> hits = certainHits(m_bet, m_cards, allFinishes())) {
            return tenthsWonBy(*hits, m_rules->sideBets[m_bet].pays);
        }
        const Unseen shoe = Unseen::ofRanks(m_shoe.ranks(), m_rules->deck);
        const Rank up = m_cards.up.rank;
        return ruleOf(m_bet).readsUpCard ? overDraws(shoe, pointsOf(up), up == Rank::Ace, 1)
                                         : overDraws(shoe, 0, false, 0);
    }

    double overDraws(const Unseen& shoe, int points, bool hasAce, int cards) {
        const Total total = totalOf(points, hasAce && m_rules->softAces);
        if (!dealerMustDraw(*m_rules, total)) {
            m_cards.dealer = {.cards = cards,
                              .bust = total.isBust(),
                              .blackjack = cards == 2 && total.value == bestTotal && hasBlackjacks(*m_rules)};
            return tenthsWonBy(ruleOf(m_bet).hitsFor(m_cards), m_rules->sideBets[m_bet].pays);
        }
        const KindChances chances = shoe.chances();
        double mean = 0;
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            if (chances[kind] > 0) {
                mean += chances[kind] * overDraws(m_taken > 0 ? shoe.without(kind) : shoe, points + pointsOfKind(kind),
                                                  hasAce || kind == aceKind, cards + 1);
            }
        }
        return mean;
    }

    const Rules* m_rules;
    SideBet m_bet;
    CardCounts m_shoe;
    /// What a draw takes from the shoe, which is nothing from infinite decks.
    int m_taken;
    int m_size = 0;
    SideCards m_cards;
};

} // namespace

double valueOfSideBet(const Rules& rules, SideBet bet, const CardCounts& unseen) {
    return SideEnumerator(rules, bet, unseen).tenthsWon() / tenthsInABet;
}

std::map<SideBet, double> valuesOfSideBets(const Rules& rules, const CardCounts& unseen) {
    std::map<SideBet, double> values;
    for (const SideBet bet : sideBetsOnOffer(rules)) {
        values[bet] = valueOfSideBet(rules, bet, unseen);
    }
    return values;
}

} // namespace holecard
