#include "odds/dealer.h"

#include "game/legality.h"
#include "game/payoff.h"

#include <algorithm>
#include <numeric>

namespace holecard {
namespace {

std::optional<CardKind> completingKind(const Rules& rules, std::span<const Card> shown) {
    const CardKind other = shown.front().rank == Rank::Ace ? tenKind : aceKind;
    return shown.size() == 1 && isBlackjack(rules, std::array{shown.front(), cardOfKind(other)}) ? std::optional(other)
                                                                                                 : std::nullopt;
}

int highestTotalThatMatters(const Rules& rules) {
    const FinalHand hand{.total = bestTotal - 1};
    const bool differs = payoffOf(rules, hand, {.total = bestTotal + 1}).tenths !=
                         payoffOf(rules, hand, {.total = bestTotal + 2}).tenths;
    return differs ? bestTotal + 1 : bestTotal;
}

/// The dealer's totals below this one pay every higher hand as a bust does.
int lowestTotalUnlikeABust(const Rules& rules) {
    for (int dealers = lowestStandingTotal; dealers < bestTotal; ++dealers) {
        for (FinalHand hand{.total = dealers + 1}; hand.total <= bestTotal; ++hand.total) {
            if (payoffOf(rules, hand, {.total = dealers}).tenths !=
                payoffOf(rules, hand, {.total = bestTotal + 2}).tenths) {
                return dealers;
            }
        }
    }
    return bestTotal;
}

double& chanceOfTotal(DealerOdds& odds, std::size_t aboveLowest) {
    return aboveLowest < standingTotals ? odds.totals[aboveLowest] : odds.twentyTwo;
}

std::optional<DealerOdds> oddsIfFinished(const Rules& rules, std::span<const Card> shown) {
    const Total total = totalOf(shown, rules.softAces);
    if (dealerMustDraw(rules, total)) {
        return std::nullopt;
    }
    DealerOdds odds;
    (isBlackjack(rules, shown) ? odds.blackjack : chanceOfTotal(odds, total.value - lowestStandingTotal)) = 1;
    return odds;
}

void bustOtherwise(DealerOdds& odds) {
    odds.bust = std::max(0.0, 1 - std::accumulate(odds.totals.begin(), odds.totals.end(), odds.blackjack));
}

/// Gives each factor and stem its place in the sums when it is first asked for.
class SumsBuilder {
public:
    SumsBuilder(const HandGraph& hands, DealerSums& sums) : m_hands(&hands), m_sums(&sums), m_stems(hands.size()) {}

    /// The totals must come from the highest down.
    void addTotal(std::size_t total, std::span<const HandGraph::Index> endings, std::span<const float> orders) {
        // A counting sort by factor, since a general one would take as long as a small analysis.
        std::array<std::size_t, (kindCount * bestTotal) + 1> places{};
        for (const HandGraph::Index index : endings) {
            ++places[lastFactorOf((*m_hands)[index]) + 1];
        }
        std::partial_sum(places.begin(), places.end(), places.begin());
        DealerSums::Sum& sum = m_sums->totals[total];
        sum.terms.resize(endings.size());
        for (const HandGraph::Index index : endings) {
            const HandGraph::Hand& hand = (*m_hands)[index];
            const std::uint8_t factor = lastFactorOf(hand);
            sum.terms[places[factor]++] = {.orders = orders[index], .stem = stemOf(hand.parent), .factor = factor};
        }
        sum.stemsNeeded = m_sums->stems.size();
    }

private:
    std::uint8_t lastFactorOf(const HandGraph::Hand& hand) {
        const auto drawn = static_cast<std::uint8_t>(hand.drawn[hand.highest] - 1);
        std::optional<std::uint8_t>& place = m_factors[hand.highest][drawn];
        if (!place) {
            place = static_cast<std::uint8_t>(m_sums->factors.size());
            m_sums->factors.push_back({.kind = hand.highest, .drawn = drawn});
        }
        return *place;
    }

    std::uint16_t stemOf(HandGraph::Index index) {
        if (index != HandGraph::first && m_stems[index] == 0) {
            const HandGraph::Hand& hand = (*m_hands)[index];
            const DealerSums::Stem stem{.parent = stemOf(hand.parent),
                                        .factor = lastFactorOf(hand),
                                        .cards =
                                            static_cast<std::uint8_t>(hand.cards - (*m_hands)[HandGraph::first].cards)};
            m_sums->stems.push_back(stem);
            m_sums->longestStem = std::max<std::size_t>(m_sums->longestStem, stem.cards);
            m_stems[index] = static_cast<std::uint16_t>(m_sums->stems.size());
        }
        return m_stems[index];
    }

    const HandGraph* m_hands;
    DealerSums* m_sums;
    std::vector<std::uint16_t> m_stems;
    std::array<std::array<std::optional<std::uint8_t>, bestTotal>, kindCount> m_factors{};
};

} // namespace

Dealer::Dealer(const Rules& rules, std::span<const Card> shown, Instructions instructions)
    : m_rules(rules),
      m_up(shown.front().rank),
      m_hands(shown, rules.softAces, 0, highestTotalThatMatters(rules)),
      m_completing(completingKind(rules, shown)),
      m_finished(oddsIfFinished(rules, shown)),
      m_peeks(peeksUnder(rules, shown.front().rank) || holecard::isBlackjack(rules, shown)),
      m_pointsNeeded(lowestStandingTotal - totalOf(shown, false).value),
      m_lowestUnlikeABust(lowestTotalUnlikeABust(rules)),
      m_instructions(instructions) {
    if (!m_finished) {
        listSums();
    }
}

DealerOdds Dealer::oddsFor(const Unseen& shoe) {
    return oddsAgainst(std::array{Standing{.shoe = shoe}}).front();
}

std::vector<DealerOdds> Dealer::oddsAgainst(std::span<const Standing> hands) {
    std::vector odds(hands.size(), m_finished.value_or(DealerOdds()));
    if (m_finished) {
        return odds;
    }
    std::array<std::size_t, laneCount> batch{};
    std::size_t filled = 0;
    for (std::size_t index = 0; index < hands.size(); ++index) {
        const Unseen& shoe = hands[index].shoe;
        if (shoe.points() >= std::max(1, m_pointsNeeded)) {
            batch[filled++] = index;
        } else if (shoe.size() > 0) {
            odds[index] = followEachDraw(shoe);
        } else {
            if (!m_fromNewDecks) {
                m_fromNewDecks = followEachDraw(shoe);
            }
            odds[index] = *m_fromNewDecks;
        }
        if (filled == laneCount || (filled > 0 && index + 1 == hands.size())) {
            addUpBatch(hands, std::span(batch).first(filled), odds);
            filled = 0;
        }
    }
    return odds;
}

double Dealer::blackjackChance(const Unseen& shoe) const {
    if (!m_completing) {
        return m_finished ? m_finished->blackjack : 0;
    }
    // A true division, so that a certainty is exactly 1.
    const int size = shoe.size();
    return size > 0 ? static_cast<double>(shoe.counts[*m_completing]) / size : shoe.chances()[*m_completing];
}

bool Dealer::draws(const HandGraph::Hand& hand) const {
    return dealerMustDraw(m_rules, hand.total());
}

bool Dealer::isBlackjack(const HandGraph::Hand& hand) const {
    return m_completing && hand.cards == 2 && hand.highest == *m_completing;
}

// No count of orders comes near 2^24, so a float holds each exactly.
void Dealer::listSums() {
    std::array<std::vector<HandGraph::Index>, summedTotals> endings;
    std::vector<float> orders(m_hands.size());
    orders[HandGraph::first] = 1;
    for (std::size_t index = HandGraph::first; index < m_hands.size(); ++index) {
        const HandGraph::Hand& hand = m_hands[index];
        if (orders[index] == 0 || isBlackjack(hand)) {
            continue;
        }
        if (draws(hand)) {
            for (const HandGraph::Index next : hand.next) {
                orders[next] += orders[index];
            }
        } else {
            endings[hand.total().value - lowestStandingTotal].push_back(static_cast<HandGraph::Index>(index));
        }
    }
    SumsBuilder builder(m_hands, m_sums);
    for (std::size_t total = summedTotals; total-- > 0;) {
        builder.addTotal(total, endings[total], orders);
    }
}

void Dealer::addUpBatch(std::span<const Standing> hands, std::span<const std::size_t> batch,
                        std::span<DealerOdds> odds) {
    ShoeLanes lanes{};
    int lowest = m_lowestUnlikeABust;
    for (std::size_t lane = 0; lane < batch.size(); ++lane) {
        lowest = std::min(lowest, hands[batch[lane]].total);
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            lanes[kind].of[lane] = hands[batch[lane]].shoe.counts[kind];
        }
    }
    const TotalLanes totals =
        addUp(m_sums, lanes, std::max(0, lowest - lowestStandingTotal), m_scratch, m_instructions);
    for (std::size_t lane = 0; lane < batch.size(); ++lane) {
        DealerOdds& result = odds[batch[lane]];
        for (std::size_t total = 0; total < summedTotals; ++total) {
            chanceOfTotal(result, total) = totals[total].of[lane];
        }
        result.blackjack = blackjackChance(hands[batch[lane]].shoe);
        bustOtherwise(result);
    }
}

// Where a shoe runs out, the orders of one set of cards are no longer equally likely.
DealerOdds Dealer::followEachDraw(const Unseen& shoe) const {
    DealerOdds odds{.blackjack = blackjackChance(shoe)};
    std::vector<double> reached(m_hands.size());
    reached[HandGraph::first] = 1;
    for (std::size_t index = HandGraph::first; index < m_hands.size(); ++index) {
        const HandGraph::Hand& hand = m_hands[index];
        if (reached[index] == 0 || isBlackjack(hand)) {
            continue;
        }
        if (draws(hand)) {
            const KindChances chances = shoe.without(hand.drawn).chances();
            for (CardKind kind = 0; kind < kindCount; ++kind) {
                reached[hand.next[kind]] += reached[index] * chances[kind];
            }
        } else {
            chanceOfTotal(odds, hand.total().value - lowestStandingTotal) += reached[index];
        }
    }
    bustOtherwise(odds);
    return odds;
}

} // namespace holecard
