#include "support/enumeration.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace holecard::test {
namespace {

constexpr Money bet = Money::chips(10);

} // namespace

Enumeration::Enumeration(const Situation& situation, bool beforeThePeek) : m_rules(situation.rules) {
    const std::array entries{Round::Entry{.bet = bet}};
    const World before{.round = Round(m_rules, {Money::chips(1000)}, entries), .shoe = situation.unseen};
    std::vector cards{situation.hand.at(0), situation.up, situation.hand.at(1)};
    if (situation.exposed) {
        cards.push_back(*situation.exposed);
    }
    const auto deal = [beforeThePeek](Round& round, const Round::Dealing& dealing) {
        round.deal(dealing);
        if (!beforeThePeek && !round.check(Action::Decline)) {
            round.play(Action::Decline, dealing);
        }
    };
    branch(before, deal, cards, m_start);
    std::erase_if(m_start, [](const World& world) { return world.round.isSettled(); });
}

double Enumeration::valueOf(Action action, const Policy& policy) const {
    double chance = 0;
    for (const World& world : m_start) {
        chance += world.chance;
    }
    return gainOf(m_start, action, policy) / chance;
}

void Enumeration::branch(const World& world, const Step& step, std::vector<Card> cards,
                         std::vector<World>& results) const {
    World after = world;
    std::size_t drawn = 0;
    step(after.round, {.draw = [&] { return drawn++ < cards.size() ? cards[drawn - 1] : Card{.rank = Rank::King}; }});
    if (drawn <= cards.size()) {
        results.push_back(std::move(after));
        return;
    }
    const Unseen shoe = m_rules.decks ? world.shoe : Unseen::fullShoe(stockOf(m_rules).orOneDeck());
    ASSERT_GT(shoe.size(), 0) << "the test's shoe is too short";
    cards.emplace_back();
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        if (shoe.counts.at(kind) > 0) {
            cards.back() = cardOfKind(kind);
            branch({.round = world.round,
                    .shoe = shoe.without(kind),
                    .chance = world.chance * shoe.counts.at(kind) / shoe.size()},
                   step, cards, results);
        }
    }
}

double Enumeration::gainOf(const std::vector<World>& alike, Action action, const Policy& policy) const {
    std::vector<World> results;
    for (const World& world : alike) {
        branch(
            world, [action](Round& round, const Round::Dealing& dealing) { round.play(action, dealing); }, {}, results);
    }
    double gain = 0;
    std::map<std::vector<std::vector<Card>>, std::vector<World>> byCardsShown;
    for (World& world : results) {
        const SeatView seat = viewOf(world).seats.front();
        if (seat.net) {
            gain += world.chance * seat.net->inChips() / bet.inChips();
        } else {
            std::vector<std::vector<Card>> shown(seat.hands.size());
            std::ranges::transform(seat.hands, shown.begin(), &HandView::cards);
            byCardsShown[shown].push_back(std::move(world));
        }
    }
    for (const auto& [shown, worlds] : byCardsShown) {
        const TableView view = viewOf(worlds.front());
        const std::optional<Action> fixed = policy ? policy(view) : std::nullopt;
        double best = -1e9;
        for (const Action next : fixed ? std::vector{*fixed} : view.legal) {
            best = std::max(best, gainOf(worlds, next, policy));
        }
        gain += best;
    }
    return gain;
}

TableView Enumeration::viewOf(const World& world) const {
    TableView view{.rules = m_rules};
    world.round.showOn(view);
    return view;
}

} // namespace holecard::test
