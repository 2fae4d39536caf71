#include "practice/practice.h"

#include "game/betting.h"
#include "game/legality.h"
#include "practice/pitch.h"
#include "strategy/basic_player.h"
#include "table/entropy.h"
#include <QRandomGenerator>

namespace holecard {
namespace {

PracticeReport headingFor(const PracticeSetup& setup) {
    const Rules rules = withPlainBetting(setup.rules);
    return {.began = QDateTime::currentDateTimeUtc(),
            .rules = rules,
            .plan = setup.training.inForceAt(rules),
            .seats = std::min(mostSeats, static_cast<int>(setup.others.size()) + 1),
            .isPitch = setup.isPitch};
}

} // namespace

Practice::Practice(PracticeSetup setup, Game game, SharedChart chart, Store* store)
    : m_setup(std::move(setup)),
      m_game(std::move(game)),
      m_chart(std::move(chart)),
      m_log(headingFor(m_setup), m_setup.person, store) {
    chooseWhenToAsk();
    carryOn();
}

std::optional<Refusal> Practice::deal(const std::vector<Money>& bets) {
    if (m_stage != Stage::Betting) {
        return Refusal{.reason = RefusalReason::GameOver};
    }
    std::optional<Refusal> refusal = m_game.deal(withComputersBets(m_table, bets));
    m_stage = refusal ? m_stage : Stage::Playing;
    carryOn();
    return refusal;
}

std::optional<Refusal> Practice::act(Action action) {
    return play({.action = action});
}

void Practice::passOver() {
    play({.action = quietestOf(m_table.legal), .wasLate = true});
}

std::optional<DealerSlip> Practice::review(bool disputed) {
    if (m_slip || disputed) {
        m_log.noteCall({.shortBy = m_slip ? m_slip->shortBy : Money(), .wasMade = disputed});
    }
    if (m_slip) {
        // The event that changes a bankroll and moves nothing else.
        show({{.kind = EventKind::ChipsBought}, m_settled});
    }
    return std::exchange(m_slip, std::nullopt);
}

void Practice::sweep() {
    TableView table = m_settled;
    table.dealer = {};
    for (SeatView& seat : table.seats) {
        seat = {.player = seat.player, .spot = seat.spot};
    }
    table.shoe.discards = table.shoe.size - table.shoe.cardsLeft;
    show({{.kind = EventKind::CardsSwept}, table});
    if (m_setup.asksEvery > 0 && roundsSettled() >= std::min(m_roundToAskAfter, rounds())) {
        m_stage = Stage::Asking;
    } else {
        prepareNextRound();
    }
}

void Practice::answer(const std::optional<CountAnswer>& answer) {
    if (answer) {
        m_log.noteCount(*answer);
    }
    chooseWhenToAsk();
    prepareNextRound();
}

std::optional<Refusal> Practice::play(Note::Play play) {
    if (m_stage != Stage::Playing || play.action == Action::Deal) {
        return Refusal{.reason = pendingIn(m_table.phase)};
    }
    m_log.notePlay(play);
    std::optional<Refusal> refusal = m_game.act(play.action);
    carryOn();
    return refusal;
}

void Practice::carryOn() {
    do {
        for (const Event& event : m_game.takeEvents()) {
            hear(event);
        }
    } while (isComputersTurn(m_table) && !m_game.act(basicAction(m_table, *m_chart)));
}

void Practice::hear(const Event& event) {
    m_log.hear(event);
    const TableView before = std::exchange(m_table, event.view);
    if (m_stage == Stage::Settled) {
        m_nextShoe = event.view.shoe;
        return;
    }
    std::vector<Event> seen = m_setup.isPitch ? asSeenInAPitchGame(event, before) : std::vector{event};
    if (event.kind == EventKind::RoundSettled) {
        m_stage = Stage::Settled;
        m_settled = event.view;
        m_slip = m_setup.dealerSlips ? slipOfTheDealerIn(m_settled) : std::nullopt;
        seen.back().view = m_slip ? m_slip->shown : m_settled;
    }
    for (Event& each : seen) {
        show(std::move(each));
    }
}

void Practice::show(Event event) {
    m_seen = event.view;
    m_events.push_back(std::move(event));
}

void Practice::prepareNextRound() {
    m_stage = roundsSettled() >= rounds() || m_table.phase == Phase::Over ? Stage::Over : Stage::Betting;
    if (const std::optional<ShoeView> shoe = std::exchange(m_nextShoe, std::nullopt); shoe && m_stage != Stage::Over) {
        TableView table = m_seen;
        table.shoe = *shoe;
        show({{.kind = EventKind::Shuffled}, table});
    }
}

void Practice::chooseWhenToAsk() {
    const int every = m_setup.asksEvery;
    m_roundToAskAfter =
        m_setup.again ? rounds() : roundsSettled() + every - (every / 2) + entropy().bounded((2 * (every / 2)) + 1);
}

} // namespace holecard
