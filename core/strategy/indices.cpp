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

/// An opening against one start of the dealer's, by their positions.
struct Deal {
    std::size_t start = 0;
    std::size_t opening = 0;
};

class TiltedGains {
public:
    TiltedGains(const Rules& rules, const CountModel& model)
        : m_model(&model), m_fresh(analyseFirstRound(rules, Unseen::fullShoe(stockOf(rules)))) {
        for (int step = -stridesEachWay; step <= stridesEachWay; ++step) {
            m_huge.push_back(analyseFirstRound(rules, model.hugeShoeAt(step * stride * model.unit())));
        }
    }

    [[nodiscard]] const std::vector<AgainstDealer>& starts() const { return m_fresh; }
    [[nodiscard]] const Opening& openingOf(Deal deal) const { return m_fresh[deal.start].openings[deal.opening]; }

    /// Summed over some deals, by their chances. The lowest number there is, for an action that they may not take.
    [[nodiscard]] double of(Action action, std::span<const Deal> deals, double tilt) const {
        double sum = 0;
        for (const Deal deal : deals) {
            const Opening& opening = openingOf(deal);
            const std::optional<double> gain = opening.gains.of(action);
            if (!gain) {
                return std::numeric_limits<double>::lowest();
            }
            std::vector<Card> seen = m_fresh[deal.start].shown;
            seen.insert(seen.begin(), opening.cards.begin(), opening.cards.end());
            sum += m_fresh[deal.start].chance * opening.chance *
                   (*gain + inHugeShoe(action, deal, tilt) - inHugeShoe(action, deal, m_model->tiltWithout(seen)));
        }
        return sum;
    }

private:
    [[nodiscard]] double inHugeShoe(Action action, Deal deal, double tilt) const {
        const double position = (tilt / (stride * m_model->unit())) + stridesEachWay;
        const double below = std::clamp(std::floor(position), 0.0, (2.0 * stridesEachWay) - 1);
        const auto gainAt = [&](double step) {
            return m_huge[static_cast<std::size_t>(step)][deal.start].openings[deal.opening].gains.of(action).value_or(
                0);
        };
        return std::lerp(gainAt(below), gainAt(below + 1), position - below);
    }

    const CountModel* m_model;
    std::vector<AgainstDealer> m_fresh;
    std::vector<std::vector<AgainstDealer>> m_huge;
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

/// Those that each cell of the main page is for.
std::map<ChartCell, std::vector<Deal>> dealsByCell(const TiltedGains& gains, const Rules& rules) {
    std::map<ChartCell, std::vector<Deal>> cells;
    for (Deal deal; deal.start < gains.starts().size(); ++deal.start) {
        const AgainstDealer& against = gains.starts()[deal.start];
        for (deal.opening = 0; deal.opening < against.openings.size(); ++deal.opening) {
            const ChartCell cell = chartCellOf(gains.openingOf(deal).cards, against.shown, rules);
            if (against.chanceOfPlay > 0 && gains.openingOf(deal).gains.of(Action::Hit) &&
                cell.row.page == ChartPage::Main) {
                cells[cell].push_back(deal);
            }
        }
    }
    return cells;
}

void considerCell(Finder& finder, const TiltedGains& gains, const Chart& chart, ChartCell cell,
                  std::span<const Deal> hands) {
    std::vector plainer{Action::Hit};
    for (const Action action : {Action::Stand, Action::Double, Action::Split, Action::Surrender}) {
        if (!gains.openingOf(hands.front()).gains.of(action)) {
            continue;
        }
        const auto advantage = [&](double tilt) {
            double rival = std::numeric_limits<double>::lowest();
            for (const Action other : plainer) {
                rival = std::max(rival, gains.of(other, hands, tilt));
            }
            return gains.of(action, hands, tilt) - rival;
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
    for (const auto& [cell, hands] : dealsByCell(gains, rules)) {
        considerCell(finder, gains, chart, cell, hands);
    }
    if (hasInsurance(rules)) {
        const auto valueIn = [](const Unseen& shoe) { return valuesOfInsurance(shoe).of(Action::Insure).value_or(0); };
        const double offset = valueIn(Unseen::fullShoe(stockOf(rules)).without(aceKind)) -
                              valueIn(model.hugeShoeAt(model.tiltWithout(std::array{cardOfKind(aceKind)})));
        finder.consider({.action = Action::Insure}, chart.answerToInsurance() == Action::Insure,
                        [&](double tilt) { return (valueIn(model.hugeShoeAt(tilt)) + offset) / rankCount; });
    }
    std::vector<IndexPlay> plays = finder.plays();
    plays.resize(std::min(plays.size(), most));
    return plays;
}

} // namespace holecard
