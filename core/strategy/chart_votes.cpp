#include "strategy/chart_votes.h"

#include <cmath>

namespace holecard {

ChartVotes::ChartVotes(const Rules& rules, const std::vector<AgainstDealer>& analysed) : m_rules(&rules) {
    for (const AgainstDealer& against : analysed) {
        const ChartColumn column = chartColumnOf(against.shown, rules);
        for (const Opening& opening : against.openings) {
            add(opening, column, against.chance * opening.chance);
        }
        for (const LaterHand& hand : against.later) {
            add(hand, column, against.chance * hand.chance);
        }
    }
}

std::vector<Action> ChartVotes::actionsAt(ChartCell cell) const {
    const auto found = m_votes.find(cell);
    if (found == m_votes.end()) {
        return {};
    }
    const Votes& votes = found->second;
    const bool isSafe = cell.row == ChartRow{.part = ChartPart::Long, .number = highestSafeTotal};
    const bool hits = isSafe || votes.hitting > 0;
    ActionValues ranking;
    ranking.add(hits ? Action::Hit : Action::Stand, 0);
    const auto& leads = votes.leads.empty() && m_pairs.contains(cell) ? m_pairs.at(cell).leads : votes.leads;
    for (const Action action : {Action::Surrender, Action::Double, Action::Split}) {
        if (const auto lead = leads.find(action); lead != leads.end()) {
            ranking.add(action, hits ? lead->second.overHitting : lead->second.overStanding);
        }
    }
    std::vector<Action> actions;
    while (actions.empty() || (actions.back() != Action::Hit && actions.back() != Action::Stand)) {
        actions.push_back(ranking.ranked()[actions.size()].action);
    }
    return actions;
}

void ChartVotes::Votes::add(Action action, double chance, double gain, double hit, double stand) {
    leads[action].overHitting += chance * (gain - hit);
    leads[action].overStanding += chance * (gain - stand);
}

// A pair has a say in whether its total hits, but in nothing else.
void ChartVotes::add(const Opening& opening, ChartColumn column, double chance) {
    const std::optional<double> hit = opening.gains.of(Action::Hit);
    if (!hit || chance == 0) {
        return;
    }
    const double stand = opening.gains.of(Action::Stand).value_or(0);
    const double hitting = std::abs(*hit - stand) > roundingSlack ? chance * (*hit - stand) : 0;
    const ChartCell cell{.row = chartRowOf(opening.cards, *m_rules), .up = column};
    const ChartCell ofTotal{.row = chartRowOf(totalOf(opening.cards, m_rules->softAces), 2, *m_rules), .up = column};
    const bool isPairsRow = cell.row.part == ChartPart::Pairs && cell.row.page == ChartPage::Main;
    m_votes[cell].hitting += hitting;
    if (isPairsRow) {
        m_votes[ofTotal].hitting += hitting;
    }
    for (const auto [action, gain] : opening.gains.ranked()) {
        if (action != Action::Hit && action != Action::Stand) {
            m_votes[cell].add(action, chance, gain, *hit, stand);
            if (isPairsRow && action != Action::Split) {
                m_pairs[ofTotal].add(action, chance, gain, *hit, stand);
            }
        }
    }
}

void ChartVotes::add(const LaterHand& hand, ChartColumn column, double chance) {
    const ChartRow row = chartRowOf(hand.total, hand.cards, *m_rules, hand.stake);
    // A redoubled hand goes by the page of those that are all chips.
    if (hand.stake.free > 0 && row.page != ChartPage::Free && hand.stake.doubles() != 1) {
        return;
    }
    Votes& votes = m_votes[{.row = row, .up = column}];
    const double hit = hand.hitting.value_or(hand.standing);
    votes.hitting += chance * (hit - hand.standing);
    if (hand.doubling) {
        votes.add(Action::Double, chance, *hand.doubling, hit, hand.standing);
    }
    if (hand.rescuing) {
        votes.add(Action::Surrender, chance, *hand.rescuing, hit, hand.standing);
    }
}

} // namespace holecard
