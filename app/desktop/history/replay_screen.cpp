#include "desktop/history/replay_screen.h"

#include "common/computer_seats.h"
#include "common/round_words.h"
#include "desktop/felt/felt_view.h"
#include "desktop/look/theme.h"
#include "game/replay.h"

namespace holecard {

ReplayScreen::ReplayScreen(const PastRound& round, QWidget* parent)
    : Screen(tr("Round %L1").arg(round.id), parent),
      // Should a later correction to the rules make it play out differently, it is shown as it ended.
      m_events(replay(withComputersMarked(round.record))
                   .value_or(std::vector<Event>{{{.kind = EventKind::GameStarted}, round.record.table}})),
      m_felt(new FeltView(m_player, this)),
      m_caption(makeLabel({}, theme::cream, this)) {
    m_caption->setObjectName("decision");
    setType(*m_caption, Type::Section);
    headingRow().addWidget(m_caption);
    removeMargins();
    body().addWidget(m_felt, 1);
    addTool("again", tr("From the Start"), [this] { restart(); });
    m_skip = addTool("next", tr("Next Move"), [this] { skip(); });
    m_skip->setFocus();

    connect(&m_pause, &Pause::finished, this, &ReplayScreen::playToNextDecision);
    connect(&m_player, &EventPlayer::stepChanged, this, &ReplayScreen::announceDecision);
    restart();
}

ReplayScreen::~ReplayScreen() {
    // Before the player that it points to.
    delete m_felt;
}

void ReplayScreen::restart() {
    m_next = 0;
    m_caption->clear();
    playToNextDecision();
}

void ReplayScreen::playToNextDecision() {
    const std::size_t first = m_next;
    for (; m_next < m_events.size() && (m_next == first || !m_events[m_next].action); ++m_next) {
        m_player.play(m_events[m_next]);
    }
    m_pause.stop();
    announceDecision();
}

void ReplayScreen::announceDecision() {
    const bool isOver = m_next == m_events.size() && !m_player.isMoving();
    if (isOver) {
        passFocus(*m_skip, *m_felt);
    }
    m_skip->setDisabled(isOver);
    if (m_player.isMoving()) {
        return;
    }
    if (m_next == m_events.size()) {
        m_caption->clear();
    } else if (const Event& event = m_events[m_next]; event.action && event.hand) {
        const QString name =
            m_caption->fontMetrics().elidedText(nameOf(event.view.playerAt(event.hand->seat)), Qt::ElideRight, px(130));
        const QString move = nameOf(*event.action, m_player.moment().view);
        m_caption->setText(tr("%1: %2", "a player, and their move").arg(name, move));
        m_pause.start();
    }
}

void ReplayScreen::skip() {
    if (m_player.isMoving()) {
        m_player.finish();
    } else {
        playToNextDecision();
    }
}

} // namespace holecard
