#include "strategy/removal.h"

#include "odds/analysis.h"
#include "strategy/cell_hands.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <optional>

namespace holecard {

// The method is Peter Griffin's, from The Theory of Blackjack.

namespace {

/// Playing efficiency is taken with so many cards left, as its published values are.
constexpr double cardsLeft = 20;

/// The decisions that it is taken over: hard 10 and 11 double or hit, and hard 12 to 16 stand or hit.
std::optional<Action> rivalOfHitting(ChartRow row) {
    if (row.part != ChartPart::Hard || row.number < 10 || row.number > 16) {
        return std::nullopt;
    }
    return row.number <= 11 ? Action::Double : Action::Stand;
}

double leadOverHitting(Action action, const ActionValues& gains) {
    return gains.of(action).value_or(0) - gains.of(Action::Hit).value_or(0);
}

double valueOfInsurance(const Unseen& cards) {
    return valuesOfInsurance(cards.without(aceKind)).of(Action::Insure).value_or(0);
}

} // namespace

RemovalEffects::RemovalEffects(Rules rules) {
    rules.decks = 1;
    rules.swap = false;
    m_deck = Unseen::fullShoe(stockOf(rules));
    std::vector<std::vector<AgainstDealer>> without;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        without.push_back(analyseFirstRound(rules, m_deck.without(kind)));
        m_onTheGain[kind] = valueOfFreshShoe(rules, without.back());
        m_onInsurance[kind] = valueOfInsurance(m_deck.without(kind));
    }
    m_onTheGain = centred(m_onTheGain);
    m_onInsurance = centred(m_onInsurance);
    if (hasInsurance(rules)) {
        m_decisions.push_back(
            {.chance = m_deck.chances()[aceKind], .lead = valueOfInsurance(m_deck), .effects = m_onInsurance});
    }
    for (const auto& [cell, hands] : handsByCell(Chart(rules), analyseFirstRound(rules, m_deck, Detail::EveryHand))) {
        const std::optional<Action> action = rivalOfHitting(cell.row);
        if (!action || !hands.front().gains.of(*action)) {
            continue;
        }
        Decision decision;
        for (const CellHand& hand : hands) {
            const double chance = hand.gains.of(*action) ? hand.chance : 0;
            decision.chance += chance;
            const double weight = chance / decision.chance;
            decision.lead = std::lerp(decision.lead, leadOverHitting(*action, hand.gains), weight);
            for (CardKind kind = 0; kind < kindCount; ++kind) {
                decision.effects[kind] = std::lerp(decision.effects[kind],
                                                   leadOverHitting(*action, hand.like.in(without[kind]).gains), weight);
            }
        }
        decision.effects = centred(decision.effects);
        m_decisions.push_back(decision);
    }
}

SystemMeasures RemovalEffects::measure(const Tags& tags) const {
    KindChances counted{};
    std::ranges::copy(tags.halves, counted.begin());
    counted = centred(counted);
    double byCount = 0;
    double atBest = 0;
    for (const Decision& decision : m_decisions) {
        byCount += gainFromVarying(decision, std::abs(correlation(counted, decision.effects)));
        atBest += gainFromVarying(decision, 1);
    }
    return {.bettingCorrelation = correlation(counted, m_onTheGain),
            .playingEfficiency = atBest > 0 ? byCount / atBest : 0,
            .insuranceCorrelation = correlation(counted, m_onInsurance)};
}

KindChances RemovalEffects::centred(KindChances values) const {
    const double mean = std::inner_product(values.begin(), values.end(), m_deck.chances().begin(), 0.0);
    for (double& value : values) {
        value -= mean;
    }
    return values;
}

double RemovalEffects::covariance(const KindChances& one, const KindChances& other) const {
    double sum = 0;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        sum += m_deck.counts[kind] * one[kind] * other[kind];
    }
    return sum / m_deck.size();
}

double RemovalEffects::correlation(const KindChances& one, const KindChances& other) const {
    const double spreads = std::sqrt(covariance(one, one) * covariance(other, other));
    return spreads > 0 ? covariance(one, other) / spreads : 0;
}

// The lead is close to normal, and the gain is the mean of that part of it which has changed its sign.
double RemovalEffects::gainFromVarying(const Decision& decision, double known) const {
    const double size = m_deck.size();
    const double swing =
        known * std::sqrt(covariance(decision.effects, decision.effects) * (size - 1) * (size - cardsLeft) / cardsLeft);
    if (swing == 0) {
        return 0;
    }
    const double distance = std::abs(decision.lead) / swing;
    const double density = std::exp(-distance * distance / 2) / std::sqrt(2 * std::numbers::pi);
    return decision.chance * swing * (density - (distance * std::erfc(distance / std::numbers::sqrt2) / 2));
}

} // namespace holecard
