#include "strategy/indices.h"

#include "odds/analysis.h"
#include "strategy/cell_hands.h"
#include "strategy/count_model.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>

// Averaged over all the shoes that give a count, an action is worth what it is off the top, plus what the count's tilt
// adds. The first part comes from the hand's own cards and the real number of decks. The second comes from huge shoes
// at a few tilts. The model says how often each count is met, and what tilt it then stands for.

namespace holecard {
namespace {

/// In Hi-Lo's counts: how far either way an index is looked for, and how far apart the shoes are that are analysed.
constexpr double reach = 10;
constexpr double stride = 4;
constexpr int stridesEachWay = 3;

/// What an action gains in a round, at typical bets, by the count that the player has.
using GainByCount = std::map<int, double>;

/// A play matters more at the counts where more is bet.
double weightOf(CountModel::Occurrence occurrence, const CountModel& model) {
    return occurrence.share * std::clamp(2 * ((occurrence.tilt / model.unit()) - 1), 1.0, 8.0);
}

class TiltedGains {
public:
    TiltedGains(const Rules& rules, const CountModel& model) : m_model(&model) {
        for (int step = -stridesEachWay; step <= stridesEachWay; ++step) {
            m_huge.push_back(analyseFirstRound(rules, model.hugeShoeAt(step * stride * model.unit())));
        }
    }

    /// Over hands that may all take it.
    [[nodiscard]] GainByCount of(Action action, std::span<const CellHand> hands) const {
        GainByCount gains;
        for (const CellHand& hand : hands) {
            const std::map<int, CountModel::Occurrence>& occurrences = m_model->occurrencesWith(hand.seen);
            // Over all counts together, a hand is worth just what it is off the top.
            double untilted = 0;
            double shares = 0;
            for (const auto& [count, occurrence] : occurrences) {
                untilted += occurrence.share *
                            (hand.gains.of(action).value_or(0) - inHugeShoe(action, hand.like, occurrence.tilt));
                shares += occurrence.share;
            }
            untilted /= shares;
            for (const auto& [count, occurrence] : occurrences) {
                gains[count] += hand.chance * weightOf(occurrence, *m_model) *
                                (untilted + inHugeShoe(action, hand.like, occurrence.tilt));
            }
        }
        return gains;
    }

private:
    [[nodiscard]] double inHugeShoe(Action action, OpeningAt opening, double tilt) const {
        const double position = (tilt / (stride * m_model->unit())) + stridesEachWay;
        const double below = std::clamp(std::floor(position), 0.0, (2.0 * stridesEachWay) - 1);
        const auto gainAt = [&](double step) {
            return opening.in(m_huge[static_cast<std::size_t>(step)]).gains.of(action).value_or(0);
        };
        return std::lerp(gainAt(below), gainAt(below + 1), position - below);
    }

    const CountModel* m_model;
    std::vector<std::vector<AgainstDealer>> m_huge;
};

class Finder {
public:
    explicit Finder(const CountModel& model) : m_model(&model) {}

    /// Keeps the play if its answer changes within reach.
    void consider(IndexPlay play, bool chartTakesIt, GainByCount advantage) {
        std::erase_if(advantage,
                      [&](const auto& at) { return std::abs(m_model->tiltAt(at.first)) > reach * m_model->unit(); });
        if (advantage.empty() || (advantage.begin()->second > 0) == (advantage.rbegin()->second > 0)) {
            return;
        }
        play.rising = advantage.rbegin()->second > 0;
        play.index =
            std::ranges::find_if(advantage, [&](const auto& at) { return (at.second > 0) == play.rising; })->first;
        double worth = 0;
        for (const auto& [count, gain] : advantage) {
            worth += play.isTakenAt(count) == chartTakesIt ? 0 : std::abs(gain);
        }
        m_byWorth.emplace(worth, play);
    }

    [[nodiscard]] std::vector<IndexPlay> plays() const {
        std::vector<IndexPlay> plays;
        for (const auto& [worth, play] : m_byWorth) {
            plays.push_back(play);
        }
        return plays;
    }

private:
    const CountModel* m_model;
    std::multimap<double, IndexPlay, std::greater<>> m_byWorth;
};

/// Those that get as far as the question. Where two cards surrender or double, only longer hands ask whether to stand.
std::vector<CellHand> handsAsked(std::vector<CellHand> hands, Action question, Action chartsFirst) {
    std::erase_if(hands, [&](const CellHand& hand) { return !hand.gains.of(question); });
    if (question == Action::Stand && chartsFirst != Action::Hit && chartsFirst != Action::Stand &&
        !std::ranges::all_of(hands, &CellHand::isOpening)) {
        std::erase_if(hands, [](const CellHand& hand) { return hand.isOpening; });
    }
    return hands;
}

GainByCount advantageOf(Action action, std::span<const Action> rivals, std::span<const CellHand> hands,
                        const TiltedGains& gains) {
    const GainByCount own = gains.of(action, hands);
    GainByCount advantage;
    for (const Action rival : rivals) {
        if (!std::ranges::all_of(hands, [&](const CellHand& hand) { return hand.gains.of(rival).has_value(); })) {
            continue;
        }
        for (const auto& [count, gain] : gains.of(rival, hands)) {
            double& lead = advantage.try_emplace(count, std::numeric_limits<double>::max()).first->second;
            lead = std::min(lead, own.at(count) - gain);
        }
    }
    return advantage;
}

void considerCell(Finder& finder, const TiltedGains& gains, const Chart& chart, ChartCell cell,
                  const std::vector<CellHand>& hands) {
    const Action chartsFirst = chart.actionsAt(cell).front();
    std::vector plainer{Action::Hit};
    for (const Action action : {Action::Stand, Action::Double, Action::Split, Action::Surrender}) {
        if (!hands.front().gains.of(action)) {
            continue;
        }
        // How to play a pair unsplit, when the chart splits it, comes up too seldom to be worth learning.
        if (action == Action::Split || action == Action::Surrender || chartsFirst != Action::Split) {
            std::vector legal = plainer;
            legal.push_back(action);
            finder.consider({.cell = cell, .action = action}, chart.choose(cell, legal) == action,
                            advantageOf(action, plainer, handsAsked(hands, action, chartsFirst), gains));
        }
        plainer.push_back(action);
    }
}

GainByCount advantageOfInsurance(const Rules& rules, const CountModel& model) {
    const auto valueIn = [](const Unseen& shoe) { return valuesOfInsurance(shoe).of(Action::Insure).value_or(0); };
    KindCounts seen{};
    seen[aceKind] = 1;
    const Unseen full = Unseen::fullShoe(stockOf(rules));
    const double untilted = valueIn(full.without(aceKind)) - valueIn(model.hugeShoeAt(model.tiltWithout(seen)));
    GainByCount advantage;
    for (const auto& [count, occurrence] : model.occurrencesWith(seen)) {
        advantage[count] = full.chances()[aceKind] * weightOf(occurrence, model) *
                           (untilted + valueIn(model.hugeShoeAt(occurrence.tilt)));
    }
    return advantage;
}

} // namespace

std::vector<IndexPlay> deriveIndexPlays(const Chart& chart, const CountingMethod& method, std::size_t most) {
    const Rules& rules = chart.rules();
    if (!rules.decks || most == 0) {
        return {};
    }
    const CountModel model(rules, method);
    const TiltedGains gains(rules, model);
    Finder finder(model);
    for (const auto& [cell, hands] :
         handsByCell(chart, analyseFirstRound(rules, Unseen::fullShoe(stockOf(rules)), Detail::EveryHand))) {
        considerCell(finder, gains, chart, cell, hands);
    }
    if (hasInsurance(rules)) {
        finder.consider({.action = Action::Insure}, chart.answerToInsurance() == Action::Insure,
                        advantageOfInsurance(rules, model));
    }
    std::vector<IndexPlay> plays = finder.plays();
    plays.resize(std::min(plays.size(), most));
    return plays;
}

} // namespace holecard
