#include "desktop/history/retry_screen.h"

#include "coach/chart_cache.h"
#include "common/chart_words.h"
#include "common/choice_words.h"
#include "common/computer_seats.h"
#include "common/round_words.h"
#include "desktop/coach/coach_note.h"
#include "desktop/controls/action_bar.h"
#include "desktop/controls/status_strip.h"
#include "desktop/felt/felt_view.h"
#include "strategy/basic_player.h"
#include "table/entropy.h"

#include <QRandomGenerator>

#include <algorithm>
#include <numeric>

namespace holecard {
namespace {

/// For a play that takes more cards than the round did. The record does not say which suits were left.
Card anyCardOf(const RankCounts& left) {
    QRandomGenerator& random = entropy();
    RankCounts upTo{};
    std::partial_sum(left.begin(), left.end(), upTo.begin());
    const auto rank = std::ranges::upper_bound(upTo, random.bounded(upTo.back())) - upTo.begin();
    return {.rank = static_cast<Rank>(rank), .suit = static_cast<Suit>(random.bounded(suitCount))};
}

} // namespace

RetryScreen::RetryScreen(const PastRound& round, const Mistake& mistake, Standard standard, const Store& store,
                         QWidget* parent)
    : FeltScreen(tr("Round %L1 Again").arg(round.id), store, parent),
      m_record(withComputersMarked(round.record)),
      m_decision(mistake.decision),
      m_status(new StatusStrip(this)) {
    addCaption()->setText(tr("Last time: %1. No chips are at stake now.").arg(nameIn(mistake.cell, mistake.chosen)));
    auto* controls = new QVBoxLayout;
    controls->addWidget(&bar());
    placeFelt(*m_status, *controls);
    addTool("again", tr("Try Again"), [this] { restart(); });

    m_coach.setSettings({.explains = true, .standard = standard});
    m_coach.setTraining(round.plan ? *round.plan : Training());
    m_coach.confirmRightPlays();
    connect(this, &FeltScreen::progressed, this, &RetryScreen::follow);
    connect(this, &FeltScreen::actionChosen, &m_coach, [this](Action action) {
        if (isPlayersTurn(shown())) {
            m_coach.request(action);
        }
    });
    connect(&bar(), &ActionBar::explained, m_status, &StatusStrip::showExplanation);
    connect(this, &FeltScreen::hintWanted, &m_coach, &Coach::giveHint);
    connect(&m_coach, &Coach::passed, this, &RetryScreen::play);
    connect(&m_coach, &Coach::remarked, new CoachNote(felt()), &CoachNote::present);
    connect(&m_coach, &Coach::remarked, &bar(), [this](const Remark& remark) { bar().pointAt(remark.advised); });
    restart();
}

void RetryScreen::restart() {
    m_otherSeat.drop();
    m_coach.see({});
    Redeal& round = m_round.emplace(m_record, anyCardOf);
    for (int decision = 0; decision < m_decision; ++decision) {
        round.playAsRecorded();
    }
    round.takeEvents();
    m_seat = round.view().turn.value_or(HandPosition()).seat;
    playEvents({{{.kind = EventKind::GameStarted}, round.view()}});
    felt().setFocus();
}

void RetryScreen::play(Action action) {
    if (!m_round || !m_round->play(action)) {
        return;
    }
    const TableView view = m_round->view();
    playEvents(m_round->takeEvents());
    if (view.turn && !isPlayersTurn(view)) {
        m_otherSeat.start([view] { return basicAction(view, *chartFor(view.rules)); },
                          [this](Action theirs) { play(theirs); });
    }
}

void RetryScreen::follow() {
    const bool waits = isCaughtUp() && isPlayersTurn(shown());
    bar().setEnabled(waits);
    m_status->ask(waits ? choiceQuestion(shown()) : QString());
    if (waits) {
        offerActions(true);
        TableView view = shown();
        view.players.at(view.seats.at(m_seat).player).computer = false;
        m_coach.see(view);
    }
}

bool RetryScreen::isPlayersTurn(const TableView& view) const {
    return handToPlay(view) != nullptr && view.turn && view.turn->seat == m_seat;
}

} // namespace holecard
