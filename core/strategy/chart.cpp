#include "strategy/chart.h"

#include "game/legality.h"
#include "odds/analysis.h"
#include "odds/fresh_shoe.h"
#include "strategy/chart_votes.h"

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

constexpr int lowestSoftTotal = 12;

struct WeightedMean {
    double sum = 0;
    double weight = 0;

    void add(double value, double times) {
        sum += times * value;
        weight += times;
    }
    [[nodiscard]] double mean() const { return weight > 0 ? sum / weight : 0; }
};

ChartRow onMainPage(ChartRow row) {
    return {.part = row.part, .number = row.number};
}

bool hasPage(const Rules& rules, ChartPage page) {
    if (isForSuits(page)) {
        return hasSuitBonuses(rules);
    }
    if (page == ChartPage::HalfFree || page == ChartPage::AllFree) {
        return asksAfterDouble(rules) && rules.freeBets;
    }
    if (isForDoubled(page)) {
        return asksAfterDouble(rules) &&
               static_cast<int>(page) - static_cast<int>(ChartPage::Doubled) <= rules.redoubles;
    }
    return page == ChartPage::Free ? rules.freeBets && isEverAllowed(rules, Action::Split) : goesByCards(rules);
}

/// What a hand of that row may do, with the first actions of a dealt hand for those of two cards.
std::vector<Action> choicesOn(const Rules& rules, ChartRow row) {
    if (isForSuits(row.page)) {
        return {allActions.begin(), allActions.end()};
    }
    const bool isPairs = row.part == ChartPart::Pairs;
    const bool hasNoChips = row.page == ChartPage::Free;
    const Card card = cardOfKind(isPairs ? row.number - 1 : 0);
    const Total total = isPairs ? totalOf(std::array{card, card}, rules.softAces)
                                : Total{.value = row.number, .soft = row.part == ChartPart::Soft};
    return choicesFor(rules, {.total = total,
                              .cards = hasNoChips ? 2 : 3,
                              .pair = isPairs ? std::optional(card.rank) : std::nullopt,
                              .hands = hasNoChips ? 2 : 1});
}

} // namespace

Chart::Chart(const Rules& rules)
    : m_rules(rules),
      m_columns(chartColumnsOf(rules)),
      m_insurance(valuesOfInsurance(Unseen::fullShoe(stockOf(rules)).without(aceKind)).best().action) {
    std::vector<AgainstDealer> analysed = analyseFirstRound(rules, Unseen::fullShoe(stockOf(rules)), Detail::EveryHand);
    m_houseEdge = -valueOfFreshShoe(rules, analysed);
    std::erase_if(analysed, [](const AgainstDealer& against) { return against.chanceOfPlay == 0; });
    noteDealersBusts(analysed);

    const ChartVotes votes(rules, analysed);
    for (const ChartPart part : allChartParts) {
        for (const ChartRow row : rows(part)) {
            for (const ChartColumn up : m_columns) {
                std::vector<Action> actions = votes.actionsAt({.row = row, .up = up});
                const Action unlessVoted = row.number <= highestSafeTotal ? Action::Hit : Action::Stand;
                m_cells[{.row = row, .up = up}] = actions.empty() ? std::vector{unlessVoted} : std::move(actions);
            }
        }
    }
    for (const ChartPage page : exceptionPages) {
        for (const ChartPart part : {ChartPart::Hard, ChartPart::Soft, ChartPart::Pairs}) {
            for (const ChartRow row : hasPage(rules, page) ? rows(part) : std::vector<ChartRow>()) {
                fillException({.part = part, .number = row.number, .page = page}, votes);
            }
        }
    }
    if (rules.swap) {
        noteWorths(analysed);
    }
}

std::vector<ChartRow> Chart::rows(ChartPart part) const {
    std::vector<ChartRow> rows;
    if (part == ChartPart::Pairs) {
        for (const CardKind kind : kindsInChartOrder) {
            rows.push_back({.part = part, .number = pointsOfKind(kind)});
        }
    } else if (part == ChartPart::Long) {
        for (int total = highestSafeTotal; total <= bestTotal && m_rules.charlie > 0; ++total) {
            rows.push_back({.part = part, .number = total});
        }
    } else if (part == ChartPart::Hard || m_rules.softAces) {
        const int lowestHardTotal = m_rules.softAces ? 4 : 2;
        for (int total = part == ChartPart::Hard ? lowestHardTotal : lowestSoftTotal; total <= bestTotal; ++total) {
            rows.push_back({.part = part, .number = total});
        }
    }
    return rows;
}

std::vector<ChartRow> Chart::rows(ChartPage page) const {
    std::vector<ChartRow> rows;
    std::ranges::copy_if(m_exceptions, std::back_inserter(rows), [page](ChartRow row) { return row.page == page; });
    return rows;
}

std::optional<ChartCell> Chart::shownAs(ChartCell cell) const {
    if (cell.row.page == ChartPage::Main || cell.row.page == ChartPage::Swap || m_cells.contains(cell)) {
        return cell;
    }
    return isForDoubled(cell.row.page) ? std::nullopt
                                       : std::optional(ChartCell{.row = onMainPage(cell.row), .up = cell.up});
}

const std::vector<Action>& Chart::actionsAt(ChartCell cell) const {
    static const std::vector standing{Action::Stand};
    const auto found = m_cells.find(shownAs(cell).value_or(cell));
    return found != m_cells.end() ? found->second : standing;
}

Action Chart::choose(ChartCell cell, std::span<const Action> legal) const {
    const std::vector<Action>& actions = actionsAt(cell);
    const auto first = std::ranges::find_first_of(actions, legal);
    return first == actions.end() ? quietestOf(legal) : *first;
}

Chart::SwapWorths Chart::worthsOfSwap(std::span<const Card> first, std::span<const Card> second,
                                      ChartColumn column) const {
    const auto worthOf = [&](Card one, Card other, bool swapped) {
        return worthAt({.row = swapRowOf(std::array{one, other}, m_rules, swapped), .up = column});
    };
    return {.kept = {worthOf(first[0], first[1], false), worthOf(second[0], second[1], false)},
            .swapped = {worthOf(first[0], second[1], true), worthOf(second[0], first[1], true)}};
}

Action Chart::answerToSwap(std::span<const Card> first, std::span<const Card> second, ChartColumn column) const {
    const auto [kept, swapped] = worthsOfSwap(first, second, column);
    return swapped[0] + swapped[1] > kept[0] + kept[1] ? Action::Swap : Action::Keep;
}

void Chart::noteDealersBusts(const std::vector<AgainstDealer>& analysed) {
    std::map<ChartColumn, WeightedMean> byColumn;
    std::array<WeightedMean, kindCount> byUpCard;
    for (const AgainstDealer& against : analysed) {
        byColumn[chartColumnOf(against.shown, m_rules)].add(against.busts, against.chance);
        for (const Card card : against.shown) {
            byUpCard.at(kindOf(card.rank)).add(against.busts, against.chance);
        }
    }
    for (const auto& [column, busts] : byColumn) {
        m_bustsByColumn[column] = busts.mean();
    }
    std::ranges::transform(byUpCard, m_dealerBusts.begin(), &WeightedMean::mean);
}

void Chart::fillException(ChartRow row, const ChartVotes& votes) {
    const std::vector<Action> legal = isForDoubled(row.page) ? std::vector{Action::Stand} : choicesOn(m_rules, row);
    std::map<ChartCell, std::vector<Action>> cells;
    bool departs = false;
    for (const ChartColumn up : m_columns) {
        const ChartCell cell{.row = row, .up = up};
        std::vector<Action> usual = isForDoubled(row.page) ? legal : actionsAt({.row = onMainPage(row), .up = up});
        std::erase_if(usual, [&](Action action) { return std::ranges::count(legal, action) == 0; });
        std::vector<Action> actions = exceptionAt(cell, votes);
        departs = departs || (!actions.empty() && !usual.empty() && actions.front() != usual.front());
        cells[cell] = actions.empty() ? std::move(usual) : std::move(actions);
    }
    if (departs) {
        m_exceptions.push_back(row);
        m_cells.merge(cells);
    }
}

// A free pair is split as one with chips is, and is otherwise played by its total.
std::vector<Action> Chart::exceptionAt(ChartCell cell, const ChartVotes& votes) const {
    if (cell.row.page != ChartPage::Free || cell.row.part != ChartPart::Pairs) {
        return votes.actionsAt(cell);
    }
    const Card card = cardOfKind(static_cast<CardKind>(cell.row.number - 1));
    const ChartRow ofTotal =
        chartRowOf(totalOf(std::array{card, card}, m_rules.softAces), 2, m_rules, {.chips = 0, .free = 1});
    const bool splits = actionsAt({.row = onMainPage(cell.row), .up = cell.up}).front() == Action::Split;
    std::vector<Action> actions = isFree(m_rules, stateOf(m_rules, std::array{card, card}, {}), Action::Split)
                                      ? votes.actionsAt({.row = ofTotal, .up = cell.up})
                                      : std::vector<Action>();
    if (splits && !actions.empty() && m_rules.maxHands > 2) {
        actions.insert(actions.begin(), Action::Split);
    }
    return actions;
}

void Chart::noteWorths(const std::vector<AgainstDealer>& analysed) {
    std::map<ChartCell, WeightedMean> means;
    for (const AgainstDealer& against : analysed) {
        for (const Opening& opening : against.openings) {
            for (const bool swapped : {false, true}) {
                means[{.row = swapRowOf(opening.cards, m_rules, swapped), .up = chartColumnOf(against.shown, m_rules)}]
                    .add((swapped ? opening.swapped : opening.played) / against.chanceOfPlay,
                         against.chance * opening.chance);
            }
        }
    }
    for (const auto& [cell, worth] : means) {
        m_worths[cell] = static_cast<int>(std::lround(100 * worth.mean()));
        if (cell.up == m_columns.front()) {
            m_exceptions.push_back(cell.row);
        }
    }
}

} // namespace holecard
