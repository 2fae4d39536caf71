#include "drills/hand_drill.h"

#include "game/legality.h"
#include "game/round.h"
#include "strategy/count_model.h"
#include "table/game_setup.h"

#include <algorithm>

namespace holecard {
namespace {

/// Insurance does not depend on the hand.
constexpr ChartCell cellForInsurance{.row = {.number = 15}, .up = aceKind};

std::string keyOf(ChartCell cell, std::optional<Action> action) {
    const auto number = [](auto value) { return std::to_string(static_cast<int>(value)); };
    return number(cell.row.part) + ' ' + number(cell.row.number) + ' ' + number(cell.up) +
           (action ? ' ' + number(*action) : "");
}

Card dressed(Rank rank, Deck deck, const Dice& dice) {
    const int courts = pointsOf(rank) == pointsOf(Rank::King) ? dice(holds(deck, Rank::Ten) ? 4 : 3) : 0;
    return {.rank = static_cast<Rank>(static_cast<int>(rank) - courts), .suit = static_cast<Suit>(dice(suitCount))};
}

/// The dealer's cards for that column, with a 6 for a hole card, so that no peek ends the round.
std::array<Rank, 2> dealersRanksFor(ChartColumn column, const Rules& rules, const Dice& dice) {
    std::vector<std::array<Rank, 2>> fitting;
    for (CardKind up = 0; up < kindCount; ++up) {
        for (CardKind other = 0; other < kindCount; ++other) {
            const std::array cards{cardOfKind(up), cardOfKind(other)};
            if (chartColumnOf(cards, rules) == column && (totalOfColumn(column) || cards[1].rank == Rank::Six)) {
                fitting.push_back({cards[0].rank, cards[1].rank});
            }
        }
    }
    return fitting.at(fitting.size() > 1 ? dice(static_cast<int>(fitting.size())) : 0);
}

/// It has one hand, and declines whatever is asked before that phase.
TableView tableWith(Rules rules, std::array<Card, 4> cards, Phase phase) {
    rules.swap = false;
    const Money bet = rules.betting ? Money::chips(10) : Money();
    TableView table{.rules = rules,
                    .players = {{.bankroll = defaultBankroll}},
                    .seats = {{.spot = mostSeats / 2}},
                    .lastBets = {bet}};
    std::size_t drawn = 0;
    const Round::Dealing dealing{
        .draw = [&] { return drawn < cards.size() ? cards.at(drawn++) : Card{.rank = Rank::Six}; }};
    Round round(table);
    round.deal(dealing);
    for (round.showOn(table); table.phase != phase && table.allows(Action::Decline); round.showOn(table)) {
        round.play(Action::Decline, dealing);
    }
    table.shoe.size = stockOf(rules).size();
    table.shoe.cardsLeft = table.shoe.size;
    return table;
}

RankCounts asRanks(const Unseen& unseen) {
    RankCounts ranks{};
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        ranks.at(static_cast<std::size_t>(cardOfKind(kind).rank)) = unseen.counts[kind];
    }
    return ranks;
}

} // namespace

HandDrill::HandDrill(Drill drill, const Playbook& playbook, const CountingMethod& method)
    : m_playbook(playbook), m_method(method) {
    const Rules& rules = playbook.rules();
    for (CardKind lower = 0; lower < kindCount; ++lower) {
        for (CardKind higher = lower; higher < kindCount; ++higher) {
            if (const std::array hand{cardOfKind(lower), cardOfKind(higher)};
                totalOf(hand, rules.softAces).value < bestTotal) {
                const ChartRow row = chartRowOf(hand, rules);
                m_hands[{.part = row.part, .number = row.number}].push_back({hand[0].rank, hand[1].rank});
            }
        }
    }
    const auto add = [this](ChartCell cell, const std::optional<IndexPlay>& play) {
        if (m_hands.contains(cell.row)) {
            m_items.push_back({.cell = cell, .play = play});
            m_keys.push_back(keyOf(cell, play ? std::optional(play->action) : std::nullopt));
        }
    };
    if (drill == Drill::Indices) {
        for (const IndexPlay& play : playbook.plays()) {
            add(play.cell.value_or(cellForInsurance), play);
        }
        return;
    }
    const ChartPart unlessHard = drill == Drill::Soft ? ChartPart::Soft : ChartPart::Pairs;
    for (const ChartRow row : playbook.chart().rows(drill == Drill::Hard ? ChartPart::Hard : unlessHard)) {
        for (const ChartColumn up : playbook.chart().columns()) {
            add({.row = row, .up = up}, std::nullopt);
        }
    }
}

HandQuestion HandDrill::ask(const Repetition& repetition, const Dice& dice) const {
    const std::size_t position = repetition.next(m_keys, dice);
    const auto& [cell, play] = m_items[position];
    const Rules& rules = m_playbook.rules();
    const auto& hands = m_hands.at(cell.row);
    const std::array<Rank, 2> ranks = hands[dice(static_cast<int>(hands.size()))];
    const std::size_t first = dice(2);
    const auto [up, other] = dealersRanksFor(cell.up, rules, dice);
    const bool surrenders =
        play ? play->action == Action::Surrender : m_playbook.chart().actionsAt(cell).front() == Action::Surrender;
    const Phase unlessInsuring = surrenders ? Phase::Surrender : Phase::Playing;
    TableView table = tableWith(rules,
                                {dressed(ranks.at(first), rules.deck, dice), dressed(up, rules.deck, dice),
                                 dressed(ranks.at(1 - first), rules.deck, dice), dressed(other, rules.deck, dice)},
                                play && play->action == Action::Insure ? Phase::Insurance : unlessInsuring);
    if (!play) {
        table.shoe.unseen =
            asRanks(unseenOffTheTop(rules, table.seats.front().hands.front().cards, table.dealer.cards));
        return {.key = m_keys[position], .table = table, .advice = adviseOn(table, m_playbook.chart())};
    }
    // A surrender would hide the play that is being asked about.
    if (play->action != Action::Surrender) {
        std::erase(table.legal, Action::Surrender);
    }
    // As often just under the index as at it or just over.
    const int count = play->index - 2 + dice(4);
    const CountModel model(rules, m_method);
    table.shoe.unseen = asRanks(model.hugeShoeAt(model.tiltAt(count)));
    Advice advice = adviseOn(table, m_playbook, count);
    advice.indexPlay = play;
    return {.key = m_keys[position], .table = table, .advice = advice};
}

} // namespace holecard
