#include "support/test_table.h"

#include "formats/card_text.h"
#include "formats/rule_file.h"
#include "formats/rule_keys.h"
#include "game/legality.h"
#include "game/side_betting.h"

#include <algorithm>
#include <cmath>

namespace holecard::test {

Money chips(double amount) {
    return Money::cents(std::llround(amount * Money::centsInChip));
}

std::vector<Money> chips(const std::vector<double>& amounts) {
    std::vector<Money> converted(amounts.size());
    std::ranges::transform(amounts, converted.begin(), [](double amount) { return chips(amount); });
    return converted;
}

GameSetup setupFor(const QString& cards, const Scenario& scenario) {
    GameSetup setup{.rules = loadRules(scenario.preset), .seed = "tests", .topCards = parseCards(cards)};
    for (const QString& change : scenario.set.split(u' ', Qt::SkipEmptyParts)) {
        setRule(setup.rules, change.section(u'=', 0, 0), change.section(u'=', 1));
    }
    for (const double bankroll : scenario.bankrolls) {
        setup.players.push_back({.name = QString("P%1").arg(setup.players.size() + 1),
                                 .bankroll = chips(bankroll),
                                 .seats = scenario.seats});
    }
    return setup;
}

std::string ranksOf(const std::vector<Card>& cards) {
    QStringList ranks;
    for (const Card card : cards) {
        ranks << codeOf(card).left(1);
    }
    return ranks.join(u' ').toStdString();
}

TestTable::TestTable() {
    State* state = m_state.get();
    QObject::connect(&table(), &Table::happened, &table(),
                     [state](const Event& event) { state->events.push_back(event); });
    QObject::connect(&table(), &Table::refused, &table(),
                     [state](const Refusal& refusal) { state->refusals.push_back(refusal); });
}

TestTable::TestTable(const GameSetup& setup) : TestTable() {
    EXPECT_EQ(attempt([&] { table().startGame(setup); }), std::nullopt);
}

void TestTable::deal(const std::vector<double>& bets) {
    EXPECT_EQ(tryDeal(chips(bets)), std::nullopt);
}

void TestTable::play(std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        EXPECT_EQ(tryAction(action), std::nullopt) << testing::PrintToString(action);
    }
}

void TestTable::stake(const SideStakes& wanted) {
    for (const SideBet kind : allSideBets()) {
        std::vector<Money> stakes;
        bool differs = false;
        for (SideSpot spot{.kind = kind}; spot.seat < view().seats.size(); ++spot.seat) {
            stakes.push_back(stakeAt(wanted, spot));
            differs = differs || stakes.back() != stakeAt(view().sideStakes, spot);
        }
        if (differs) {
            EXPECT_EQ(attempt([&] { table().placeSideBets(kind, stakes); }), std::nullopt);
        }
    }
}

void TestTable::standRound() {
    if (!view().isInRound()) {
        play({Action::Deal});
    }
    while (view().turn) {
        play({quietestOf(legal())});
    }
}

void TestTable::repeat(const Event& event) {
    if (event.kind == EventKind::RoundStarted) {
        EXPECT_EQ(tryDeal(event.view.lastBets), std::nullopt);
    } else if (event.kind == EventKind::SideStakesChanged) {
        stake(event.view.sideStakes);
    } else if (event.action) {
        play({*event.action});
    }
}

std::optional<RefusalReason> TestTable::tryDeal(const std::vector<Money>& bets) {
    return attempt([&] { table().deal(bets); });
}

std::optional<RefusalReason> TestTable::tryAction(Action action) {
    return attempt([&] { table().act(action); });
}

std::optional<RefusalReason> TestTable::attempt(const std::function<void()>& request) {
    const TableView before = view();
    const std::size_t eventsBefore = events().size();
    m_state->refusals.clear();
    request();
    if (m_state->refusals.empty()) {
        EXPECT_GT(events().size(), eventsBefore) << "a request got no answer";
        return std::nullopt;
    }
    EXPECT_EQ(m_state->refusals.size(), 1U);
    EXPECT_EQ(events().size(), eventsBefore);
    EXPECT_EQ(view(), before);
    return m_state->refusals.front().reason;
}

std::vector<EventKind> TestTable::eventKinds() const {
    std::vector<EventKind> kinds(events().size());
    std::ranges::transform(events(), kinds.begin(), &Event::kind);
    return kinds;
}

std::vector<std::string> TestTable::hands(std::size_t seat) const {
    std::vector<std::string> texts;
    for (const HandView& hand : view().seats.at(seat).hands) {
        texts.push_back(ranksOf(hand.cards));
    }
    return texts;
}

std::vector<Outcome> TestTable::outcomes(std::size_t seat) const {
    std::vector<Outcome> found;
    for (const HandView& hand : view().seats.at(seat).hands) {
        if (hand.result) {
            found.push_back(hand.result->outcome);
        }
    }
    return found;
}

double TestTable::net(std::size_t seat) const {
    return view().seats.at(seat).net.value().inChips();
}

TestTable seated(const QString& cards, const Scenario& scenario) {
    return TestTable(setupFor(cards, scenario));
}

TestTable dealt(const QString& cards, const Scenario& scenario) {
    TestTable table = seated(cards, scenario);
    table.deal(scenario.bets);
    return table;
}

} // namespace holecard::test
