#include "strategy/indices.h"

#include "odds/analysis.h"
#include "odds/fresh_shoe.h"
#include "strategy/count_model.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>

// Averaged over all the shoes that give a count, an action is worth what it is off the top, plus what the count's tilt
// adds. The first part comes from the real number of decks. The second comes from huge shoes at a few tilts.

namespace holecard {
namespace {

/// In Hi-Lo's counts: how far either way an index is looked for, and how far apart the shoes are that are analysed.
constexpr double reach = 10;
constexpr double stride = 4;
constexpr int stridesEachWay = 3;

/// What taking an action gains over not taking it, times the chance of the hand, by tilt.
using Advantage = std::function<double(double)>;

class TiltedGains {
public:
    TiltedGains(const Rules& rules, const CountModel& model) : m_model(&model), m_fresh(analyseFreshShoe(rules)) {
        for (int step = -stridesEachWay; step <= stridesEachWay; ++step) {
            m_huge.push_back(analyseFreshShoe(rules, model.hugeShoeAt(step * stride * model.unit())));
        }
    }

    [[nodiscard]] const std::vector<Opening>& openings(CardKind up) const { return m_fresh.against[up].openings; }

    /// Summed over some openings, by their chances. The lowest number there is, for an action that they may not take.
    [[nodiscard]] double of(Action action, CardKind up, std::span<const std::size_t> hands, double tilt) const {
        double sum = 0;
        for (const std::size_t hand : hands) {
            const Opening& opening = openings(up)[hand];
            const std::optional<double> gain = opening.gains.of(action);
            if (!gain) {
                return std::numeric_limits<double>::lowest();
            }
            const double ofItsOwnCards =
                m_model->tiltWithout(std::array{opening.cards[0], opening.cards[1], cardOfKind(up)});
            sum += opening.chance *
                   (*gain + inHugeShoe(action, up, hand, tilt) - inHugeShoe(action, up, hand, ofItsOwnCards));
        }
        return sum * kindsInDeck[up] / cardsInDeck;
    }

private:
    [[nodiscard]] double inHugeShoe(Action action, CardKind up, std::size_t hand, double tilt) const {
        const double position = (tilt / (stride * m_model->unit())) + stridesEachWay;
        const double below = std::clamp(std::floor(position), 0.0, (2.0 * stridesEachWay) - 1);
        const auto gainAt = [&](double step) {
            return m_huge[static_cast<std::size_t>(step)].against[up].openings[hand].gains.of(action).value_or(0);
        };
        return std::lerp(gainAt(below), gainAt(below + 1), position - below);
    }

    const CountModel* m_model;
    FreshShoe m_fresh;
    std::vector<FreshShoe> m_huge;
};

class Finder {
public:
    explicit Finder(const CountModel& model) : m_model(&model) {
        for (int count = -largestCount; count <= largestCount; ++count) {
            if (std::abs(model.tiltAt(count)) <= reach * model.unit()) {
                m_counts.push_back(count);
            }
        }
    }

    /// Keeps the play if its answer changes within reach.
    void consider(IndexPlay play, bool chartTakesIt, const Advantage& advantage) {
        std::map<int, double> weighted;
        for (const int count : m_counts) {
            const double tilt = m_model->tiltAt(count);
            weighted[count] = advantage(tilt) * m_model->densityAt(tilt) * typicalBet(tilt);
        }
        if (weighted.empty() || (weighted.begin()->second > 0) == (weighted.rbegin()->second > 0)) {
            return;
        }
        play.rising = weighted.rbegin()->second > 0;
        const auto turned =
            std::ranges::find_if(weighted, [&](const auto& at) { return (at.second > 0) == play.rising; });
        play.index = turned->first;
        double worth = 0;
        for (const auto& [count, gain] : weighted) {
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
    /// A play matters more at the counts where more is bet.
    [[nodiscard]] double typicalBet(double tilt) const {
        return std::clamp(2 * ((tilt / m_model->unit()) - 1), 1.0, 8.0);
    }

    const CountModel* m_model;
    std::vector<int> m_counts;
    std::multimap<double, IndexPlay, std::greater<>> m_byWorth;
};

/// The positions of the openings that each cell is for.
std::map<ChartCell, std::vector<std::size_t>> handsByCell(const TiltedGains& gains, const Rules& rules) {
    std::map<ChartCell, std::vector<std::size_t>> cells;
    for (CardKind up = 0; up < kindCount; ++up) {
        for (std::size_t hand = 0; hand < gains.openings(up).size(); ++hand) {
            if (const Opening& opening = gains.openings(up)[hand]; opening.gains.of(Action::Hit)) {
                cells[chartCellOf(opening.cards, cardOfKind(up), rules)].push_back(hand);
            }
        }
    }
    return cells;
}

void considerCell(Finder& finder, const TiltedGains& gains, const Chart& chart, ChartCell cell,
                  std::span<const std::size_t> hands) {
    std::vector plainer{Action::Hit};
    for (const Action action : {Action::Stand, Action::Double, Action::Split, Action::Surrender}) {
        if (!gains.openings(cell.up)[hands.front()].gains.of(action)) {
            continue;
        }
        const auto advantage = [&](double tilt) {
            double rival = std::numeric_limits<double>::lowest();
            for (const Action other : plainer) {
                rival = std::max(rival, gains.of(other, cell.up, hands, tilt));
            }
            return gains.of(action, cell.up, hands, tilt) - rival;
        };
        // How to play a pair unsplit, when the chart splits it, comes up too seldom to be worth learning.
        if (action == Action::Split || action == Action::Surrender || chart.actionsAt(cell).front() != Action::Split) {
            std::vector legal = plainer;
            legal.push_back(action);
            finder.consider({.cell = cell, .action = action}, chart.choose(cell, legal) == action, advantage);
        }
        plainer.push_back(action);
    }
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
    for (const auto& [cell, hands] : handsByCell(gains, rules)) {
        considerCell(finder, gains, chart, cell, hands);
    }
    if (hasInsurance(rules)) {
        const auto valueIn = [](const Unseen& shoe) { return valuesOfInsurance(shoe).of(Action::Insure).value_or(0); };
        const double offset = valueIn(Unseen::fullShoe(rules.decks).without(aceKind)) -
                              valueIn(model.hugeShoeAt(model.tiltWithout(std::array{cardOfKind(aceKind)})));
        finder.consider({.action = Action::Insure}, chart.answerToInsurance() == Action::Insure,
                        [&](double tilt) { return (valueIn(model.hugeShoeAt(tilt)) + offset) / rankCount; });
    }
    std::vector<IndexPlay> plays = finder.plays();
    plays.resize(std::min(plays.size(), most));
    return plays;
}

} // namespace holecard
