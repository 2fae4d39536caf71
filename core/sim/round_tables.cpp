#include "sim/round_tables.h"

#include "game/legality.h"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

namespace holecard {
namespace {

using State = DrawTable::State;

template <typename Visit>
void forTwoCards(Visit visit) {
    for (CardKind first = 0; first < kindCount; ++first) {
        for (CardKind second = 0; second < kindCount; ++second) {
            visit(first, second, std::vector{cardOfKind(first), cardOfKind(second)});
        }
    }
}

std::vector<Card> with(std::vector<Card> cards, CardKind kind) {
    cards.push_back(cardOfKind(kind));
    return cards;
}

/// All that any rule asks of a hand that has drawn: its number of cards, its points, and whether it has an ace.
using Shape = std::tuple<std::size_t, int, bool>;

Shape shapeOf(std::span<const Card> cards) {
    return {cards.size(), totalOf(cards, false).value, std::ranges::count(cards, Rank::Ace, &Card::rank) > 0};
}

State stateOfDealer(const Rules& rules, const std::vector<Card>& cards, DrawTable& draws,
                    std::map<Shape, State>& known) {
    if (const auto found = known.find(shapeOf(cards)); found != known.end()) {
        return found->second;
    }
    const Total total = totalOf(cards, rules.softAces);
    if (!dealerMustDraw(rules, total)) {
        const auto highest = static_cast<int>(blackjackEnding) - 1;
        const auto ending =
            isBlackjack(rules, cards) ? highest + 1 : std::min(total.value - dealerEndings.front().total, highest);
        return known[shapeOf(cards)] = draws.addStopped({.ending = static_cast<std::uint32_t>(ending),
                                                         .cardsDrawn = static_cast<std::uint32_t>(cards.size() - 2)});
    }
    const State state = known[shapeOf(cards)] = draws.addDrawing();
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        draws.link(state, kind, stateOfDealer(rules, with(cards, kind), draws, known));
    }
    return state;
}

/// A hand at the moment of a decision.
struct Spot {
    std::size_t column = 0;
    std::vector<Card> cards;
    Stake stake;
    int hands = 1;
    bool swapped = false;
};

/// Finds the states that any count leads to, and gives each a row in every count's table.
class PlayerTablesBuilder {
public:
    PlayerTablesBuilder(const Playbook& playbook, Range counts, PlayerTables& tables)
        : m_playbook(&playbook),
          m_rules(playbook.rules()),
          m_columns(playbook.chart().columns()),
          m_lowestCount(counts.lowest),
          m_tables(&tables) {
        for (int count = counts.lowest; count <= counts.highest; ++count) {
            PlayTables& plays = tables.byCount.emplace_back();
            plays.openings.resize(m_columns.size());
            plays.insures = hasInsurance(m_rules) && playbook.answerToInsurance(count) == Action::Insure;
        }
    }

    void build() {
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            for (std::size_t seat = 0; seat < seatStateCount; ++seat) {
                if (comesUp(static_cast<SeatState>(seat))) {
                    addOpenings(column, static_cast<SeatState>(seat));
                }
            }
        }
        for (; !m_unlinked.empty(); m_unlinked.pop_front()) {
            const auto& [state, from] = m_unlinked.front();
            for (CardKind kind = 0; kind < kindCount; ++kind) {
                Spot spot = from;
                spot.cards = with(from.cards, kind);
                const auto [entry, isNew] = m_decisions.try_emplace(keyOf(spot));
                entry->second = isNew ? decide(spot) : entry->second;
                for (std::size_t count = 0; count < entry->second.size(); ++count) {
                    m_tables->byCount[count].draws.link(state, kind, entry->second[count]);
                }
            }
        }
    }

private:
    using Key = std::tuple<std::size_t, Shape, Stake, int, bool>;
    using Nets = std::array<int, dealerEndings.size()>;

    [[nodiscard]] bool comesUp(SeatState seat) const {
        return seat >= SeatState::FreeSplit ? m_rules.freeBets : seat != SeatState::Swapped || m_rules.swap;
    }

    void addOpenings(std::size_t column, SeatState seat) {
        const bool isFull = seat == SeatState::Full || seat == SeatState::FreeFull;
        const int unlessFull = seat >= SeatState::Split ? 2 : 1;
        Spot spot{.column = column,
                  .stake = seat >= SeatState::FreeSplit ? Stake{.chips = 0, .free = 1} : Stake(),
                  .hands = isFull ? std::max(2, m_rules.maxHands) : unlessFull,
                  .swapped = seat == SeatState::Swapped};
        constexpr std::array<std::array<Suit, 2>, suitCases> suits{
            {{Suit::Spades, Suit::Hearts}, {Suit::Hearts, Suit::Hearts}, {Suit::Spades, Suit::Spades}}};
        for (std::size_t inSuits = 0; inSuits < (hasSuitBonuses(m_rules) ? suitCases : 1); ++inSuits) {
            forTwoCards([&](CardKind first, CardKind second, const std::vector<Card>& cards) {
                spot.cards = {{.rank = cards[0].rank, .suit = suits[inSuits][0]},
                              {.rank = cards[1].rank, .suit = suits[inSuits][1]}};
                const std::vector<State> states = seat == SeatState::BeforePeek ? decideBeforePeek(spot) : decide(spot);
                for (std::size_t count = 0; count < states.size(); ++count) {
                    m_tables->byCount[count].openings[column][static_cast<std::size_t>(seat)][inSuits][first][second] =
                        states[count];
                }
            });
        }
    }

    /// Where both cards are shown, no rule goes by the first.
    [[nodiscard]] Rank upCardOf(const Spot& spot) const {
        const ChartColumn column = m_columns[spot.column];
        return totalOfColumn(column) ? Rank::Two : cardOfKind(column).rank;
    }

    [[nodiscard]] bool hasBlackjack(const Spot& spot) const {
        return spot.hands == 1 && !spot.swapped && isBlackjack(m_rules, spot.cards);
    }

    /// For each count.
    std::vector<State> statesFor(const Spot& spot, const std::vector<Action>& choices) {
        const ChartCell cell{.row = chartRowOf(spot.cards, m_rules, spot.stake), .up = m_columns[spot.column]};
        std::map<Action, State> known;
        std::vector<State> states;
        for (int count = m_lowestCount; states.size() < m_tables->byCount.size(); ++count) {
            const Action action = choices.size() == 1 ? Action::Stand : m_playbook->choose(cell, count, choices);
            const auto [entry, isNew] = known.try_emplace(action);
            states.push_back(entry->second = isNew ? stateAfter(spot, action) : entry->second);
        }
        return states;
    }

    std::vector<State> decide(const Spot& spot) { return statesFor(spot, choicesFor(m_rules, stateAt(spot))); }

    std::vector<State> decideBeforePeek(const Spot& spot) {
        const bool isAsked = asksSurrenderFirst(m_rules, upCardOf(spot)) && !hasBlackjack(spot);
        return statesFor(spot, isAsked ? std::vector{Action::Surrender, Action::Decline} : std::vector{Action::Stand});
    }

    [[nodiscard]] HandState stateAt(const Spot& spot) const {
        return stateOf(m_rules, spot.cards, upCardOf(spot), spot.hands, spot.stake);
    }

    State stateAfter(Spot spot, Action action) {
        if (action == Action::Split) {
            return PlayTables::splitting;
        }
        if (action != Action::Hit && action != Action::Double) {
            return stopped(spot, action == Action::Surrender);
        }
        if (action == Action::Double) {
            spot.stake = spot.stake.doubled(isFree(m_rules, stateAt(spot), action));
            spot.column = asksAfterDouble(m_rules) ? spot.column : 0;
        }
        spot.hands = splitHandsPlayOnAlike(m_rules) ? 1 : std::min(spot.hands, 2);
        const auto [entry, isNew] = m_drawing.try_emplace(keyOf(spot));
        if (isNew) {
            for (PlayTables& plays : m_tables->byCount) {
                entry->second = plays.draws.addDrawing();
            }
            m_unlinked.emplace_back(entry->second, spot);
        }
        return entry->second;
    }

    [[nodiscard]] Key keyOf(const Spot& spot) const {
        const bool nearsTrio =
            hasSuitBonuses(m_rules) && (trioWithinReach(spot.cards) != Trio::None || trioOf(spot.cards) != Trio::None);
        return {spot.column, shapeOf(spot.cards), spot.stake, spot.hands, nearsTrio};
    }

    State stopped(const Spot& spot, bool surrendered) {
        FinalHand hand{.total = totalOf(spot.cards, m_rules.softAces).value,
                       .cards = static_cast<int>(spot.cards.size()),
                       .blackjack = hasBlackjack(spot),
                       .doubled = spot.stake.doubles() > 0,
                       .surrendered = surrendered};
        const bool isTrio = hasSuitBonuses(m_rules) && trioOf(spot.cards) != Trio::None;
        std::vector<Nets> nets;
        for (const Trio trio :
             isTrio ? std::vector{Trio::Mixed, Trio::Suited, Trio::Spades} : std::vector{Trio::None}) {
            hand.trio = trio;
            std::ranges::transform(dealerEndings, nets.emplace_back().begin(),
                                   [&](FinalDealer dealer) { return payoffOf(m_rules, hand, dealer).on(spot.stake); });
        }
        const auto [ending, isNewEnding] =
            m_endings.try_emplace(nets, static_cast<std::uint32_t>(m_tables->nets.size()));
        if (isNewEnding) {
            m_tables->nets.insert(m_tables->nets.end(), nets.begin(), nets.end());
        }
        const DrawTable::Stop stop{.ending = ending->second,
                                   .cardsDrawn = static_cast<std::uint32_t>(hand.cards - 2),
                                   .waitsForDealer = waitsForDealer(m_rules, hand),
                                   .isTrio = isTrio};
        const auto [entry, isNew] = m_stopped.try_emplace(stop);
        for (std::size_t count = 0; isNew && count < m_tables->byCount.size(); ++count) {
            entry->second = m_tables->byCount[count].draws.addStopped(stop);
        }
        return entry->second;
    }

    const Playbook* m_playbook;
    Rules m_rules;
    std::vector<ChartColumn> m_columns;
    int m_lowestCount;
    PlayerTables* m_tables;
    std::map<Key, State> m_drawing;
    std::map<Key, std::vector<State>> m_decisions;
    std::map<DrawTable::Stop, State> m_stopped;
    std::map<std::vector<Nets>, std::uint32_t> m_endings;
    std::deque<std::pair<State, Spot>> m_unlinked;
};

} // namespace

DealerTables::DealerTables(const Rules& rules) {
    const std::vector<ChartColumn> all = chartColumnsOf(rules);
    std::map<Shape, State> known;
    forTwoCards([&](CardKind first, CardKind second, const std::vector<Card>& cards) {
        openings[first][second] = stateOfDealer(rules, cards, draws, known);
        // A blackjack that is shown has no column, and needs none.
        columns[first][second] = static_cast<std::uint8_t>(
            (std::ranges::find(all, chartColumnOf(cards, rules)) - all.begin()) % std::ssize(all));
    });
    if (blackjackEndsRound(rules)) {
        endsRound = openings[aceKind][tenKind];
    }
}

PlayerTables::PlayerTables(const Playbook& playbook, Range counts) {
    const Rules& rules = playbook.rules();
    PlayerTablesBuilder(playbook, counts, *this).build();
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        splitsForFree.at(kind) =
            isFree(rules, stateOf(rules, std::array{cardOfKind(kind), cardOfKind(kind)}, {}), Action::Split);
    }
    for (const ChartColumn column : rules.swap ? playbook.chart().columns() : std::vector<ChartColumn>()) {
        auto& [dealt, swapped] = worths.emplace_back();
        forTwoCards(
            [&, &kept = dealt, &changed = swapped](CardKind first, CardKind second, const std::vector<Card>& cards) {
                kept[first][second] = playbook.chart().worthAt({.row = swapRowOf(cards, rules, false), .up = column});
                changed[first][second] = playbook.chart().worthAt({.row = swapRowOf(cards, rules, true), .up = column});
            });
    }
}

} // namespace holecard
